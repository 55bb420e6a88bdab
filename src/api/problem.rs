//! The one form in which a request fails.

use std::time::Duration;

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use super::none_if_unknown;

/// What went wrong with a request. `http` sends it as RFC 9457 describes.
#[derive(Debug, Serialize)]
pub struct Problem {
    pub code: ErrorCode,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// Tells a program which of the causes of `bad_player_key` it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<&'static str>,
    /// Tells a person what was wrong, and what would be right.
    pub detail: String,
    /// How long the client has to wait, where the server knows.
    #[serde(skip)]
    pub wait: Duration,
}

/// A [`Problem`] as a client reads it, from a server that may be of a later release.
#[derive(Deserialize)]
pub struct ReceivedProblem {
    #[serde(deserialize_with = "none_if_unknown")]
    pub code: Option<ErrorCode>,
    pub detail: String,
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
    NotAllowed,
    HintsOff,
    RoomNotFound,
    PuzzleNotFound,
    RoomOver,
    RoomFull,
    NameTaken,
    TooFewPlayers,
    NotStarted,
    WaitingForOpponent,
    RoomInProgress,
    PuzzleClosed,
    BadName,
    TooManyStreams,
    RoomLocked,
    BadPlayerKey,
    AlreadyPlayed,
    LeagueNotFound,
    LeagueLocked,
    LeagueFull,
    LeagueClosed,
    TooManyLeagues,
}

impl ErrorCode {
    /// Whether a guess or a secret broke the rules.
    pub fn is_bad_code(self) -> bool {
        use ErrorCode::*;
        matches!(self, NotDigits | WrongLength | RepeatedDigit | ZeroNotAllowed)
    }

    pub fn status(self) -> StatusCode {
        use ErrorCode::*;
        match self {
            MalformedJson => StatusCode::BAD_REQUEST,
            NotAllowed | HintsOff | BadPlayerKey => StatusCode::FORBIDDEN,
            GameNotFound | NotFound | RoomNotFound | PuzzleNotFound | LeagueNotFound => {
                StatusCode::NOT_FOUND
            }
            MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            RequestTimeout => StatusCode::REQUEST_TIMEOUT,
            GameOver | AttemptMismatch | GameInProgress | TooManyGuesses | RoomOver | RoomFull
            | NameTaken | TooFewPlayers | NotStarted | WaitingForOpponent | RoomInProgress
            | PuzzleClosed | RoomLocked | AlreadyPlayed | LeagueLocked | LeagueFull
            | LeagueClosed | TooManyLeagues => StatusCode::CONFLICT,
            BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            InvalidRequest | NotDigits | WrongLength | RepeatedDigit | ZeroNotAllowed
            | ContradictoryHistory | BadName => StatusCode::UNPROCESSABLE_ENTITY,
            RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Internal => StatusCode::INTERNAL_SERVER_ERROR,
            StoreFull | SolverBusy | StoreUnavailable | TooManyStreams => {
                StatusCode::SERVICE_UNAVAILABLE
            }
        }
    }
}

impl Problem {
    pub fn new(code: ErrorCode, detail: impl Into<String>) -> Self {
        Self { code, field: None, reason: None, detail: detail.into(), wait: Duration::ZERO }
    }

    pub fn in_field(self, field: impl Into<String>) -> Self {
        Self { field: Some(field.into()), ..self }
    }

    pub fn bad_player_key(reason: &'static str, detail: &str) -> Self {
        Self { reason: Some(reason), ..Self::new(ErrorCode::BadPlayerKey, detail) }
    }

    pub fn no_such_route() -> Self {
        let detail =
            "There is no such route. Start a game with POST /games; /docs lists every route.";
        Self::new(ErrorCode::NotFound, detail)
    }

    /// A fault in the server. The caller logs the cause, which is not for the client.
    pub fn internal() -> Self {
        let detail = "The server failed, and has logged why. Try again, or start a new game.";
        Self::new(ErrorCode::Internal, detail)
    }
}
