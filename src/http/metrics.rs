//! Counts requests, and serves the page that Prometheus reads.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use tower::{Service, ServiceExt};

use super::{App, AppState};
use crate::metrics::RequestLabels;

/// A client can make up a method, so any other is counted as `other`.
const METHODS: [&str; 5] = ["GET", "POST", "DELETE", "HEAD", "OPTIONS"];

/// Passes a request on to `inner`, and counts it with its reply.
pub async fn count_request(
    app: Arc<App>,
    inner: impl Service<Request, Response = Response, Error = Infallible>,
    request: Request,
) -> Result<Response, Infallible> {
    let started = Instant::now();
    let method = METHODS.into_iter().find(|&known| request.method() == known).unwrap_or("other");
    let route = match request.extensions().get::<MatchedPath>().map(MatchedPath::as_str) {
        None => "unmatched",
        Some("/") => "/",
        // A route is the same with or without its final slash.
        Some(template) => template.trim_end_matches('/'),
    };
    let route = route.to_owned();
    let response = inner.oneshot(request).await?;
    let labels = RequestLabels { method, route, status: response.status().as_u16() };
    app.service.metrics().request(&labels, started.elapsed());
    Ok(response)
}

pub async fn page(State(app): AppState) -> impl IntoResponse {
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    (
        [(header::CONTENT_TYPE, format)],
        app.service.render_metrics(app.stream_limit.open_streams()).await,
    )
}
