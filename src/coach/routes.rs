//! The routes of hints, reviews and `/solver`, and their handlers.

use std::sync::Arc;

use axum::extract::{FromRef, State};
use axum::routing::{get, post};

use super::bodies::PastGame;
use super::{Coach, Question};
use crate::allowance::ClientAddress;
use crate::api::{HintView, Problem, ReviewView};
use crate::http::body::NoFields;
use crate::http::{BodyThen, HttpState, Json, Routes};
use crate::ids::GameId;

pub fn routes<S: HttpState>() -> Routes<S>
where
    Arc<Coach>: FromRef<S>,
{
    vec![
        ("/games/{id}/hints", post(hint)),
        ("/games/{id}/review", get(review)),
        ("/solver", post(solve)),
        ("/solver/review", post(review_past_game)),
    ]
}

async fn hint(
    State(coach): State<Arc<Coach>>,
    client: ClientAddress,
    BodyThen(_, id): BodyThen<NoFields, GameId>,
) -> Result<Json<HintView>, Problem> {
    Ok(Json(coach.hint(id, client).await?))
}

async fn review(
    State(coach): State<Arc<Coach>>,
    client: ClientAddress,
    id: GameId,
) -> Result<Json<ReviewView>, Problem> {
    let game = PastGame { board: coach.revealed_board(id).await?, in_background: false };
    Ok(Json(coach.review(game, client).await?))
}

async fn solve(
    State(coach): State<Arc<Coach>>,
    client: ClientAddress,
    Json(question): Json<Question>,
) -> Result<Json<HintView>, Problem> {
    Ok(Json(coach.solve(question, client).await?))
}

async fn review_past_game(
    State(coach): State<Arc<Coach>>,
    client: ClientAddress,
    Json(game): Json<PastGame>,
) -> Result<Json<ReviewView>, Problem> {
    Ok(Json(coach.review(game, client).await?))
}
