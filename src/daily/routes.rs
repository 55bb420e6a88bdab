//! The routes of `/daily`, and their handlers.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{FromRef, FromRequestParts, State};
use axum::http::request::Parts;
use axum::routing::{get, post};
use serde::Deserialize;

use super::Daily;
use crate::allowance::ClientAddress;
use crate::api::{GameView, Problem, PuzzleView};
use crate::http::body::{Body, Flag};
use crate::http::url::path_part;
use crate::http::{BodyThen, Caller, HttpState, Json, Obtained, Routes};

pub fn routes<S: HttpState>() -> Routes<S>
where
    Arc<Daily>: FromRef<S>,
{
    vec![("/daily/{date}", get(read)), ("/daily/{date}/games", post(create_game))]
}

async fn read(
    State(daily): State<Arc<Daily>>,
    DateText(date): DateText,
) -> Result<Json<PuzzleView>, Problem> {
    Ok(Json(daily.view(&date).await?))
}

async fn create_game(
    State(daily): State<Arc<Daily>>,
    client: ClientAddress,
    DateText(date): DateText,
    BodyThen(request, caller): BodyThen<NewPuzzleGame, Option<Caller>>,
) -> Result<Obtained<GameView>, Problem> {
    match request.practice {
        Some(Flag(true)) => {
            daily.create_practice_game(&date, caller, client).await.map(Obtained::New)
        }
        _ => daily.create_game(&date, caller, client).await,
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewPuzzleGame {
    practice: Option<Flag>,
}

impl Body for NewPuzzleGame {
    type Fields = Self;
    const EXAMPLE: &str = r#"{"practice":true}"#;
}

/// A date or `today`, as it was sent. Reading it takes a clock.
struct DateText(String);

impl<S: Sync> FromRequestParts<S> for DateText {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(path_part(parts, "date", |text| Some(text.to_owned())).await.unwrap_or_default()))
    }
}
