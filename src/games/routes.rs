//! The routes of `/games`, and their handlers.

use std::sync::Arc;

use axum::extract::{FromRef, State};
use axum::routing::{get, post};

use super::Games;
use super::bodies::{GuessRequest, NewGame};
use crate::allowance::ClientAddress;
use crate::api::{GameView, GuessResult, Problem};
use crate::http::body::NoFields;
use crate::http::{BodyThen, Caller, Created, HttpState, Json, NoContent, Repeatable, Routes};
use crate::ids::GameId;

pub fn routes<S: HttpState>() -> Routes<S>
where
    Arc<Games>: FromRef<S>,
{
    vec![
        ("/games", post(create)),
        ("/games/{id}", get(read).delete(delete)),
        ("/games/{id}/guesses", post(guess)),
        ("/games/{id}/give-up", post(give_up)),
    ]
}

async fn create(
    State(games): State<Arc<Games>>,
    client: ClientAddress,
    BodyThen(new_game, caller): BodyThen<NewGame, Option<Caller>>,
) -> Result<Created<GameView>, Problem> {
    Ok(Created(games.create(new_game, caller, client).await?))
}

async fn read(State(games): State<Arc<Games>>, id: GameId) -> Result<Json<GameView>, Problem> {
    Ok(Json(games.view(id).await?))
}

async fn delete(State(games): State<Arc<Games>>, id: GameId) -> Result<NoContent, Problem> {
    games.delete(id).await?;
    Ok(NoContent)
}

async fn guess(
    State(games): State<Arc<Games>>,
    BodyThen(request, id): BodyThen<GuessRequest, GameId>,
) -> Result<Repeatable<Json<GuessResult>>, Problem> {
    let verdict = games.guess(id, request.guess.0, request.attempt.map(|number| number.0)).await?;
    Ok(Repeatable { reply: Json(verdict.into()), replayed: verdict.replayed })
}

async fn give_up(
    State(games): State<Arc<Games>>,
    BodyThen(_, id): BodyThen<NoFields, GameId>,
) -> Result<Json<GameView>, Problem> {
    Ok(Json(games.give_up(id).await?))
}
