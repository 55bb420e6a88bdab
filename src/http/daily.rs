//! `/daily`: its handlers.

use axum::extract::State;

use super::AppState;
use super::reply::Created;
use super::request::{Json, NoFields, PuzzleDate};
use crate::api::{GameView, Problem, PuzzleView};
use crate::service::ClientAddress;

pub async fn read(
    State(app): AppState,
    PuzzleDate(date): PuzzleDate,
) -> Result<Json<PuzzleView>, Problem> {
    Ok(Json(app.service.puzzle(&date).await?))
}

pub async fn create_game(
    State(app): AppState,
    client: ClientAddress,
    PuzzleDate(date): PuzzleDate,
    _: Json<NoFields>,
) -> Result<Created<GameView>, Problem> {
    Ok(Created(app.service.create_daily_game(&date, client).await?))
}
