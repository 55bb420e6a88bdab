//! The two layers that tell the operator of each request: the metrics and the access log.

use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::Extensions;
use axum::middleware::Next;
use axum::response::Response;
use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::family::Family;

use crate::metrics::{Counter, Histogram, Registry, register};

/// A client can make up a method, so any that is not here is called `other`.
const SERVED_METHODS: [&str; 7] = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];
const MAX_REQUEST_ID_BYTES: usize = 128;
const SECONDS: [f64; 10] = [0.0001, 0.0005, 0.001, 0.005, 0.025, 0.1, 0.5, 1.0, 2.5, 10.0];

#[derive(Clone)]
pub struct RequestMetrics {
    count: Family<Labels, Counter>,
    duration: Family<Labels, Histogram>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Labels {
    method: &'static str,
    route: String,
    status: u16,
}

impl RequestMetrics {
    pub fn new(registry: &mut Registry) -> Self {
        let duration = Family::<_, _>::new_with_constructor(|| Histogram::new(SECONDS));
        Self {
            count: register(registry, "requests", "Requests answered", Family::default()),
            duration: register(registry, "request_duration_seconds", "Time to answer", duration),
        }
    }
}

pub async fn count_request(
    State(metrics): State<RequestMetrics>,
    request: Request,
    next: Next,
) -> Response {
    let (method, route) = (method_of(&request), route_in(request.extensions()));
    let started = Instant::now();
    let response = next.run(request).await;
    let labels = Labels { method, route, status: response.status().as_u16() };
    metrics.count.get_or_create(&labels).inc();
    metrics.duration.get_or_create(&labels).observe(started.elapsed().as_secs_f64());
    response
}

pub async fn log_request(request: Request, next: Next) -> Response {
    let (method, route, request_id) =
        (method_of(&request), route_in(request.extensions()), id_of(&request));
    let started = Instant::now();
    let response = next.run(request).await;
    let (status, ms) = (response.status().as_u16(), started.elapsed().as_micros() as f64 / 1e3);
    tracing::info!(method, route, status, ms, request_id, "request");
    response
}

fn method_of(request: &Request) -> &'static str {
    SERVED_METHODS.into_iter().find(|&served| request.method() == served).unwrap_or("other")
}

/// The path may hold a game's id or a room's code, so this is the route's template instead.
pub fn route_in(extensions: &Extensions) -> String {
    let route = match extensions.get::<MatchedPath>().map(MatchedPath::as_str) {
        None => "unmatched",
        Some("/") => "/",
        // A route is the same with or without its final slash.
        Some(template) => template.trim_end_matches('/'),
    };
    route.to_owned()
}

/// Only printable ASCII gets this far, and the logger puts it in quotes.
fn id_of(request: &Request) -> Option<String> {
    let id = request.headers().get("x-request-id")?.to_str().ok()?;
    Some(id[..id.len().min(MAX_REQUEST_ID_BYTES)].to_owned())
}
