//! One thin function a route: read the request, call the service, shape the reply.

use std::sync::Arc;

use axum::extract::{Extension, FromRequestParts, Path, Request, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::request::{self, GuessRequest, Json, NoFields, SolverRequest};
use super::{App, Peer, reply};
use crate::api::Problem;
use crate::ids::GameId;
use crate::service::game_not_found;

type Shared = State<Arc<App>>;
type Reply = Result<Response, Problem>;

/// The id in the path. It refuses nothing itself, since the body's shape is judged first.
pub struct PathId(Option<GameId>);

impl<S: Send + Sync> FromRequestParts<S> for PathId {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Self::Rejection> {
        let text = Path::<String>::from_request_parts(parts, state).await;
        Ok(Self(text.ok().and_then(|Path(text)| GameId::parse(&text))))
    }
}

impl PathId {
    fn get(self) -> Result<GameId, Problem> {
        self.0.ok_or_else(game_not_found)
    }
}

pub async fn create_game(
    State(app): Shared,
    Extension(peer): Extension<Peer>,
    request: Request,
) -> Reply {
    let (head, body) = request.into_parts();
    let new_game = request::read(body).await?;
    app.rate_limit.admit(peer, &head.headers)?;
    let (id, game) = app.service.create_game(new_game).await?;
    Ok(reply::created(id, &game))
}

pub async fn get_game(State(app): Shared, id: PathId) -> Reply {
    let id = id.get()?;
    Ok(reply::game(id, &app.service.game(id).await?))
}

pub async fn delete_game(State(app): Shared, id: PathId) -> Reply {
    app.service.delete_game(id.get()?).await?;
    Ok((StatusCode::NO_CONTENT, [reply::NO_STORE]).into_response())
}

pub async fn guess(State(app): Shared, id: PathId, Json(body): Json<GuessRequest>) -> Reply {
    Ok(reply::verdict(app.service.guess(id.get()?, body.guess, body.attempt).await?))
}

pub async fn give_up(State(app): Shared, id: PathId, _: Json<NoFields>) -> Reply {
    let id = id.get()?;
    Ok(reply::game(id, &app.service.give_up(id).await?))
}

pub async fn hint(State(app): Shared, id: PathId, _: Json<NoFields>) -> Reply {
    Ok(reply::hint(app.service.hint(id.get()?).await?, None))
}

pub async fn review(State(app): Shared, id: PathId) -> Reply {
    let (secret, turns) = app.service.review(id.get()?).await?;
    Ok(reply::review(secret, &turns))
}

pub async fn solve(State(app): Shared, Json(body): Json<SolverRequest>) -> Reply {
    let (hint, candidates) = app.service.solve(body.rules, body.history).await?;
    Ok(reply::hint(hint, Some(&candidates)))
}

pub async fn healthz() -> Response {
    reply::json(&json!({"status": "ok"}))
}

pub async fn readyz(State(app): Shared) -> Reply {
    app.service.check_store().await?;
    Ok(healthz().await)
}

pub async fn metrics(State(app): Shared) -> impl IntoResponse {
    let format = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    ([(header::CONTENT_TYPE, format)], app.service.render_metrics().await)
}
