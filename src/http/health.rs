//! The health checks.

use axum::extract::State;
use axum::response::Response;
use serde_json::json;

use super::{AppState, reply};
use crate::api::Problem;

pub async fn healthz() -> Response {
    reply::json(&json!({"status": "ok"}))
}

pub async fn readyz(State(app): AppState) -> Result<Response, Problem> {
    app.service.check_store().await?;
    Ok(healthz().await)
}
