use serde::{Deserialize, Serialize};

/// An error reply, after RFC 9457.
#[derive(Debug, Serialize, Deserialize)]
pub struct Problem {
    pub title: String,
    pub status: u16,
    pub code: ErrorCode,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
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
}
