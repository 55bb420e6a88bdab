//! Lets each feature register its own Prometheus metrics. The server chooses every label value from
//! a fixed set, so no client can make a new one.

pub use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
pub use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Metric;
pub use prometheus_client::registry::Registry;

/// A counter for each combination of so many labels.
pub type Counters<const LABELS: usize> = Family<[(&'static str, &'static str); LABELS], Counter>;

/// Adds the metric to the registry, and returns a handle to it.
pub fn register<M: Metric + Clone>(
    registry: &mut Registry,
    name: &str,
    help: &str,
    metric: M,
) -> M {
    registry.register(name, help, metric.clone());
    metric
}
