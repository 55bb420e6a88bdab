//! The one way in which a request fails. Each layer makes a [`Problem`] where it finds the fault.

use std::time::Duration;

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use crate::rules::{MAX_GUESSES, Refusal, Status};

/// What went wrong with a request. `http` sends it as RFC 9457 describes.
#[derive(Debug, Serialize, Deserialize)]
pub struct Problem {
    pub code: ErrorCode,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// Tells a person what was wrong, and what would be right.
    pub detail: String,
    /// How long the client has to wait, where the server knows.
    #[serde(skip)]
    pub wait: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ErrorCode {
    MalformedJson,
    GameNotFound,
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    GameOver,
    AttemptMismatch,
    GameInProgress,
    TooManyGuesses,
    BodyTooLarge,
    InvalidRequest,
    NotDigits,
    WrongLength,
    RepeatedDigit,
    ZeroNotAllowed,
    ContradictoryHistory,
    RateLimited,
    Internal,
    StoreFull,
    SolverBusy,
    StoreUnavailable,
}

impl ErrorCode {
    pub fn status(self) -> StatusCode {
        use ErrorCode::*;
        match self {
            MalformedJson => StatusCode::BAD_REQUEST,
            GameNotFound | NotFound => StatusCode::NOT_FOUND,
            MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            RequestTimeout => StatusCode::REQUEST_TIMEOUT,
            GameOver | AttemptMismatch | GameInProgress | TooManyGuesses => StatusCode::CONFLICT,
            BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            InvalidRequest | NotDigits | WrongLength | RepeatedDigit | ZeroNotAllowed
            | ContradictoryHistory => StatusCode::UNPROCESSABLE_ENTITY,
            RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Internal => StatusCode::INTERNAL_SERVER_ERROR,
            StoreFull | SolverBusy | StoreUnavailable => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}

impl Problem {
    pub fn new(code: ErrorCode, detail: impl Into<String>) -> Self {
        Self { code, field: None, detail: detail.into(), wait: Duration::ZERO }
    }

    pub fn in_field(self, field: impl Into<String>) -> Self {
        Self { field: Some(field.into()), ..self }
    }

    /// A fault in the server. The caller logs the cause, which is not for the client.
    pub fn internal() -> Self {
        let detail = "The server failed, and has logged why. Try again, or start a new game.";
        Self::new(ErrorCode::Internal, detail)
    }
}

impl From<Refusal> for Problem {
    fn from(refusal: Refusal) -> Self {
        use ErrorCode::*;
        match refusal {
            Refusal::BadGuess(fault, rules) => Self::bad_code("guess", fault, rules),
            Refusal::GameOver(status) => {
                let how = match status {
                    Status::Solved => "has been solved",
                    Status::Lost => "has no attempts left",
                    Status::GaveUp | Status::Playing => "has been given up",
                };
                Self::new(GameOver, format!("This game {how}. Start another with POST /games."))
            }
            Refusal::GameInProgress => Self::new(
                GameInProgress,
                "A review comes after the game. Finish it or give up first.",
            ),
            Refusal::AttemptMismatch { next } => Self::new(
                AttemptMismatch,
                format!(
                    "The next attempt is {next}. Read the game to catch up, and ask again; \
                     a retry must repeat both its guess and its attempt."
                ),
            )
            .in_field("attempt"),
            Refusal::TooManyGuesses => Self::new(
                TooManyGuesses,
                format!("A game holds at most {MAX_GUESSES} guesses. Give up to see the secret."),
            ),
        }
    }
}
