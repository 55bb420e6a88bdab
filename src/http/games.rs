//! `/games`: its request bodies, its handlers and its view.

use std::convert::Infallible;
use std::num::NonZeroU16;

use axum::extract::{Extension, FromRequestParts, RawPathParams, Request, State};
use axum::http::request::Parts;
use axum::response::Response;

use super::request::{self, Fields, FromFields, Json, NoFields};
use super::{AppState, Peer, reply};
use crate::api::{GameView, GuessResult, Problem, TurnView};
use crate::ids::GameId;
use crate::records::StoredGame;
use crate::rules::{Draft, MAX_GUESSES, Rules};
use crate::service::{NewGame, game_not_found};

pub async fn create(
    State(app): AppState,
    Extension(peer): Extension<Peer>,
    request: Request,
) -> Result<Response, Problem> {
    let (head, body) = request.into_parts();
    let new_game = request::read(body).await?;
    app.rate_limit.admit(peer, &head.headers)?;
    let (id, game) = app.service.create_game(new_game).await?;
    Ok(reply::created(format!("/games/{}", id.expose()), &view(id, &game)))
}

pub async fn read(State(app): AppState, id: PathId) -> Result<Response, Problem> {
    let id = id.get()?;
    Ok(reply::json(&view(id, &app.service.game(id).await?)))
}

pub async fn delete(State(app): AppState, id: PathId) -> Result<Response, Problem> {
    app.service.delete_game(id.get()?).await?;
    Ok(reply::no_content())
}

pub async fn guess(
    State(app): AppState,
    id: PathId,
    Json(body): Json<GuessRequest>,
) -> Result<Response, Problem> {
    let verdict = app.service.guess(id.get()?, body.guess, body.attempt).await?;
    Ok(reply::mark_replayed(reply::json(&GuessResult::from(verdict)), verdict.replayed))
}

pub async fn give_up(
    State(app): AppState,
    id: PathId,
    _: Json<NoFields>,
) -> Result<Response, Problem> {
    let id = id.get()?;
    Ok(reply::json(&view(id, &app.service.give_up(id).await?)))
}

fn view(id: GameId, StoredGame { game, created_at, expires_at }: &StoredGame) -> GameView {
    let board = game.board();
    let Rules { length, zero, repeats } = board.rules();
    GameView {
        id: id.expose().to_string(),
        status: board.status(),
        length,
        zero,
        repeats,
        max_attempts: board.max_attempts(),
        attempts: board.attempts(),
        hints_used: game.hints_used(),
        history: (1..).zip(board.history()).map(|(n, turn)| TurnView::new(n, turn)).collect(),
        created_at: created_at.to_string(),
        expires_at: expires_at.to_string(),
        secret: game.revealed_secret().map(|secret| secret.to_string()),
    }
}

/// The id in the path. A bad one is refused only by `get`, since the body is judged first.
pub struct PathId(Option<GameId>);

impl<S: Send + Sync> FromRequestParts<S> for PathId {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Infallible> {
        let params = RawPathParams::from_request_parts(parts, state).await.ok();
        Ok(Self(params.iter().flatten().find_map(|(_, text)| GameId::parse(text))))
    }
}

impl PathId {
    pub fn get(self) -> Result<GameId, Problem> {
        self.0.ok_or_else(game_not_found)
    }
}

impl FromFields for NewGame {
    const FIELDS: &[&str] = &["length", "zero", "repeats", "max_attempts", "secret"];
    const EXAMPLE: &str = r#"{"length":4}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        let rules = request::rules_in(fields)?;
        let max_attempts = fields.integer("max_attempts", 1..=MAX_GUESSES.into())?;
        let max_attempts = max_attempts.and_then(|limit| NonZeroU16::new(limit as u16));
        let bad_code = |fault| Problem::bad_code("secret", fault, rules);
        let secret = fields.code("secret")?.map(|draft| rules.read(&draft).map_err(bad_code));
        Ok(Self { rules, max_attempts, secret: secret.transpose()? })
    }
}

pub struct GuessRequest {
    pub guess: Draft,
    pub attempt: Option<u64>,
}

impl FromFields for GuessRequest {
    const FIELDS: &[&str] = &["guess", "attempt"];
    const EXAMPLE: &str = r#"{"guess":"123"}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        Ok(Self {
            guess: fields.required("guess", fields.code("guess")?)?,
            attempt: fields.integer("attempt", 1..=u64::MAX)?,
        })
    }
}
