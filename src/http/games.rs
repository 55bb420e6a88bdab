//! `/games`: its request bodies and its handlers.

use axum::extract::State;

use super::AppState;
use super::reply::{Created, NoContent, Repeatable};
use super::request::{self, AfterBody, Fields, FromFields, Json, NoFields};
use crate::api::{GameView, GuessResult, Problem};
use crate::ids::GameId;
use crate::rules::Draft;
use crate::service::{ClientAddress, Identity, NewGame};

pub async fn create(
    State(app): AppState,
    client: ClientAddress,
    player: AfterBody<Option<Identity>>,
    Json(new_game): Json<NewGame>,
) -> Result<Created<GameView>, Problem> {
    Ok(Created(app.service.create_game(new_game, player?.as_ref(), client).await?))
}

pub async fn read(State(app): AppState, id: GameId) -> Result<Json<GameView>, Problem> {
    Ok(Json(app.service.game(id).await?))
}

pub async fn delete(State(app): AppState, id: GameId) -> Result<NoContent, Problem> {
    app.service.delete_game(id).await?;
    Ok(NoContent)
}

pub async fn guess(
    State(app): AppState,
    id: AfterBody<GameId>,
    Json(body): Json<GuessRequest>,
) -> Result<Repeatable<Json<GuessResult>>, Problem> {
    let verdict = app.service.guess(id?, body.guess, body.attempt).await?;
    Ok(Repeatable { reply: Json(verdict.into()), replayed: verdict.replayed })
}

pub async fn give_up(
    State(app): AppState,
    id: AfterBody<GameId>,
    _: Json<NoFields>,
) -> Result<Json<GameView>, Problem> {
    Ok(Json(app.service.give_up(id?).await?))
}

impl FromFields for NewGame {
    const FIELDS: &[&str] = &["length", "zero", "repeats", "hard", "max_attempts", "secret"];
    const EXAMPLE: &str = r#"{"length":4}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        let rules = request::rules_in(fields)?;
        let max_attempts = request::max_attempts_in(fields)?;
        Ok(Self { rules, max_attempts, secret: request::secret_in(fields, rules)? })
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
