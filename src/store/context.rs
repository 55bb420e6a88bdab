//! What a store shares with the backend below it.

use std::sync::Arc;

use super::faults::FaultLog;
use super::outage::Outage;
use crate::clock::Clock;
use crate::metrics::Registry;

/// Redis's connection sets the clock, and reports outages and failovers also while no request comes.
#[derive(Clone)]
pub struct Context {
    pub(super) clock: Clock,
    pub(super) outage: Arc<Outage>,
    pub(super) faults: Arc<FaultLog>,
}

impl Context {
    pub fn new(clock: Clock, registry: &mut Registry) -> Self {
        let outage = Arc::new(Outage::until_now(clock.clone()));
        Self { clock, outage, faults: Arc::new(FaultLog::new(registry)) }
    }
}
