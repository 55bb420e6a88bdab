//! Counts requests, and serves the page that Prometheus reads.

use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;

use super::{App, AppState};
use crate::metrics::RequestLabels;

/// A client can make up a method, so any other is counted as `other`.
const METHODS: [&str; 5] = ["GET", "POST", "DELETE", "HEAD", "OPTIONS"];

/// What is known of a request before its reply.
pub struct TimedRequest {
    method: &'static str,
    route: String,
    started: Instant,
}

impl TimedRequest {
    pub fn start(request: &Request) -> Self {
        let method =
            METHODS.into_iter().find(|&known| request.method() == known).unwrap_or("other");
        let route = match request.extensions().get::<MatchedPath>().map(MatchedPath::as_str) {
            None => "unmatched",
            Some("/") => "/",
            // A route is the same with or without its final slash.
            Some(template) => template.trim_end_matches('/'),
        };
        Self { method, route: route.to_owned(), started: Instant::now() }
    }

    pub fn count(self, app: &App, status: StatusCode) {
        let labels =
            RequestLabels { method: self.method, route: self.route, status: status.as_u16() };
        app.service.metrics().request(&labels, self.started.elapsed());
    }
}

pub async fn page(State(app): AppState) -> impl IntoResponse {
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    (
        [(header::CONTENT_TYPE, format)],
        app.service.render_metrics(app.stream_limit.open_streams()).await,
    )
}
