//! The one form in which a request fails.

use std::time::Duration;

use axum::http::StatusCode;
use serde::{Deserialize, Serialize};

use super::none_if_unknown;
use crate::rules::Score;

/// What went wrong with a request. `http` sends it as RFC 9457 describes.
#[derive(Debug, Serialize)]
pub struct Problem {
    pub code: ErrorCode,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
    /// Tells a program which of the causes of `bad_player_key` it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<&'static str>,
    /// Only with `ruled_out`.
    #[serde(flatten)]
    pub ruling: Option<Box<Ruling>>,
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
    #[serde(flatten)]
    pub ruling: Option<Ruling>,
    pub detail: String,
    pub field: Option<String>,
}

/// Why `guess` cannot be the secret, in parts, so that a client can say it in its own words.
#[derive(Debug, Serialize, Deserialize)]
pub struct Ruling {
    pub guess: String,
    /// The first attempt that rules it out. The fields below are about that attempt.
    pub attempt: u16,
    pub earlier_guess: String,
    pub scored: Score,
    pub would_score: Score,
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
    RuledOut,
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
            | ContradictoryHistory | BadName | RuledOut => StatusCode::UNPROCESSABLE_ENTITY,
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
        let (detail, wait) = (detail.into(), Duration::ZERO);
        Self { code, field: None, reason: None, ruling: None, detail, wait }
    }

    pub fn in_field(self, field: impl Into<String>) -> Self {
        Self { field: Some(field.into()), ..self }
    }

    pub fn no_such_route() -> Self {
        let detail =
            "There is no such route. Start a game with POST /games; /docs lists every route.";
        Self::new(ErrorCode::NotFound, detail)
    }
}
