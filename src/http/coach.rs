//! Hints, reviews and `/solver`: their request bodies and handlers.

use std::num::NonZeroU16;

use axum::extract::State;

use super::AppState;
use super::games::GuessRequest;
use super::request::{self, AfterBody, Fields, FromFields, Json, NoFields};
use crate::api::{ErrorCode, HintView, Problem, ReviewView};
use crate::ids::GameId;
use crate::rules::{Board, CodeError, Draft, Refusal, Rules, Score, Turn};
use crate::service::ClientAddress;

const MAX_HISTORY: usize = 100;

pub async fn hint(
    State(app): AppState,
    client: ClientAddress,
    id: AfterBody<GameId>,
    _: Json<NoFields>,
) -> Result<Json<HintView>, Problem> {
    Ok(Json(app.service.hint(id?, client).await?))
}

pub async fn review(
    State(app): AppState,
    client: ClientAddress,
    id: GameId,
) -> Result<Json<ReviewView>, Problem> {
    Ok(Json(app.service.review(id, client).await?))
}

pub async fn solve(
    State(app): AppState,
    client: ClientAddress,
    Json(body): Json<SolverRequest>,
) -> Result<Json<HintView>, Problem> {
    let SolverRequest { rules, max_attempts, history } = body;
    Ok(Json(app.service.solve(rules, max_attempts, history, client).await?))
}

pub async fn review_past_game(
    State(app): AppState,
    client: ClientAddress,
    Json(PastGame(board)): Json<PastGame>,
) -> Result<Json<ReviewView>, Problem> {
    Ok(Json(app.service.review_board(&board, client).await?))
}

pub struct PastGame(pub Board);

impl FromFields for PastGame {
    const FIELDS: &[&str] =
        &["length", "zero", "repeats", "hard", "max_attempts", "secret", "guesses"];
    const EXAMPLE: &str = r#"{"secret":"280","guesses":["238","280"]}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        let rules = request::rules_in(fields)?;
        let max_attempts = request::max_attempts_in(fields)?;
        let secret = fields.required("secret", request::secret_in(fields, rules)?)?;
        let mut board = Board::new(rules, max_attempts, secret);
        for guess in fields.required("guesses", fields.codes("guesses")?)? {
            let field = format!("guesses[{}]", board.attempts());
            board.guess(&guess, None).map_err(|refusal| match refusal {
                Refusal::BadGuess(fault, _) => Problem::bad_code(&field, fault, rules),
                Refusal::RuledOut { .. } => Problem::from(refusal).in_field(&field),
                _ => fields
                    .invalid(&field, "comes after the secret was found or the attempts ran out"),
            })?;
        }
        Ok(Self(board))
    }
}

pub struct SolverRequest {
    pub rules: Rules,
    pub max_attempts: Option<NonZeroU16>,
    pub history: Vec<Turn>,
}

impl FromFields for SolverRequest {
    const FIELDS: &[&str] = &["length", "zero", "repeats", "hard", "max_attempts", "history"];
    const EXAMPLE: &str = r#"{"history":[{"guess":"123","ball":1,"strike":0}]}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        let rules = request::rules_in(fields)?;
        let mut history = Vec::new();
        for HistoryEntry { guess, score } in fields.list("history", MAX_HISTORY)? {
            let guess = rules.read(&guess).map_err(|fault| {
                let field = format!("history[{}].guess", history.len());
                let problem = Problem::bad_code(&field, fault, rules);
                match fault {
                    // Another length would not fit the entries before this one.
                    CodeError::WrongLength { .. } if !history.is_empty() => problem,
                    _ => problem.suggesting_option(fault),
                }
            })?;
            history.push(Turn { guess, score });
        }
        let max_attempts = request::max_attempts_in(fields)?;
        if let Some(limit) = max_attempts.filter(|limit| usize::from(limit.get()) <= history.len())
        {
            let detail = format!(
                "The history leaves no attempt for a next guess: max_attempts is {limit}, \
                 and counts the history's turns too. Send at least {}, or leave it out.",
                history.len() + 1
            );
            return Err(Problem::new(ErrorCode::InvalidRequest, detail).in_field("max_attempts"));
        }
        Ok(Self { rules, max_attempts, history })
    }
}

struct HistoryEntry {
    guess: Draft,
    score: Score,
}

impl FromFields for HistoryEntry {
    const FIELDS: &[&str] = &["guess", "ball", "strike", "attempt"];
    const EXAMPLE: &str = r#"{"guess":"123","ball":1,"strike":0}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        // A count too high for any code is left for the solver to call a contradiction.
        let count = |name| -> Result<u8, Problem> {
            let count = fields.required(name, fields.integer(name, 0..=u64::MAX)?)?;
            Ok(count.try_into().unwrap_or(u8::MAX))
        };
        let GuessRequest { guess, .. } = GuessRequest::from_fields(fields)?;
        Ok(Self { guess, score: Score { ball: count("ball")?, strike: count("strike")? } })
    }
}
