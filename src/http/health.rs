//! The health checks.

use axum::extract::State;
use serde::Serialize;

use super::AppState;
use super::request::Json;
use crate::api::Problem;

#[derive(Serialize)]
pub struct Health {
    status: &'static str,
}

pub async fn healthz() -> Json<Health> {
    Json(Health { status: "ok" })
}

pub async fn readyz(State(app): AppState) -> Result<Json<Health>, Problem> {
    app.service.check_store().await?;
    Ok(healthz().await)
}
