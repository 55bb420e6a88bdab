//! `/daily`: its handlers.

use axum::extract::State;

use super::AppState;
use super::request::{AfterBody, Json, NoFields, PuzzleDate};
use crate::api::{GameView, Problem, PuzzleView};
use crate::service::{ClientAddress, Identity, Obtained};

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
    player: AfterBody<Option<Identity>>,
    _: Json<NoFields>,
) -> Result<Obtained<GameView>, Problem> {
    Ok(app.service.create_daily_game(&date, player?.as_ref(), client).await?)
}
