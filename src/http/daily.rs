//! `/daily`: its handlers.

use axum::extract::State;
use axum::response::Response;

use super::request::{Json, NoFields, PathParams};
use super::{AppState, ClientAddress, games, reply};
use crate::api::Problem;

pub async fn read(State(app): AppState, path: PathParams) -> Result<Response, Problem> {
    Ok(reply::json(&app.service.puzzle(path.get("date")).await?))
}

pub async fn create_game(
    State(app): AppState,
    path: PathParams,
    client: ClientAddress,
    _: Json<NoFields>,
) -> Result<Response, Problem> {
    let admit = || app.rate_limit.admit(client);
    Ok(games::created(&app.service.create_daily_game(path.get("date"), admit).await?))
}
