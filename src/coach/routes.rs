//! The routes of hints, reviews, riddles and `/solver`, and their handlers.

use std::sync::Arc;

use axum::extract::{FromRef, State};
use axum::routing::{get, post};

use super::bodies::{HintRequest, NewRiddles, PastGame};
use super::{Coach, Question};
use crate::allowance::ClientAddress;
use crate::api::{HintView, Problem, ReviewView, RiddlesView};
use crate::http::{BodyThen, HttpState, Json, Routes};
use crate::ids::GameId;
use crate::rules::Explanation;

pub fn routes<S: HttpState>() -> Routes<S>
where
    Arc<Coach>: FromRef<S>,
{
    vec![
        ("/games/{id}/hints", post(hint)),
        ("/games/{id}/review", get(review)),
        ("/solver", post(solve)),
        ("/solver/review", post(review_past_game)),
        ("/solver/explain", post(explain)),
        ("/riddles", post(make_riddles)),
    ]
}

async fn hint(
    State(coach): State<Arc<Coach>>,
    client: ClientAddress,
    BodyThen(request, id): BodyThen<HintRequest, GameId>,
) -> Result<Json<HintView>, Problem> {
    let explained = request.explain.is_some_and(|flag| flag.0);
    Ok(Json(coach.hint(id, explained, client).await?))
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

async fn explain(
    State(coach): State<Arc<Coach>>,
    client: ClientAddress,
    Json(question): Json<Question>,
) -> Result<Json<Explanation>, Problem> {
    Ok(Json(coach.explain(question, client).await?))
}

async fn make_riddles(
    State(coach): State<Arc<Coach>>,
    client: ClientAddress,
    Json(order): Json<NewRiddles>,
) -> Result<Json<RiddlesView>, Problem> {
    Ok(Json(coach.riddles(order, client).await?))
}
