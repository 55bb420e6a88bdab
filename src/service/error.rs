//! Every way in which a use case can fail. `http/problem` words them for the client.

use std::time::Duration;

use tokio::task::JoinError;

use crate::clock::Moment;
use crate::rules::Refusal;
use crate::solver::Contradiction;
use crate::store::StoreError;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, PartialEq, Eq)]
pub enum Error {
    Refused(Refusal),
    Store(StoreError),
    NoSuchRoom,
    RematchExpired,
    NoSuchLeague,
    NoSuchPuzzle,
    PuzzleClosed {
        at: Moment,
    },
    AllowanceUsedUp {
        per_hour: u32,
        of: &'static str,
        next_in: Duration,
    },
    UnknownPlayerKey,
    /// The key names a profile, but is not that profile's key.
    ReplacedPlayerKey,
    SolverBusy,
    /// No secret fits a history up to the entry with this index.
    Contradiction(usize),
    /// A task panicked, which has been logged.
    Panicked,
}

impl Error {
    /// For a client who asked for a game in a room: if the room is gone, so is the game.
    pub(super) fn for_game(self) -> Self {
        match self {
            Self::NoSuchRoom => Refusal::NoSuchGame.into(),
            other => other,
        }
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl From<Contradiction> for Error {
    fn from(Contradiction(index): Contradiction) -> Self {
        Self::Contradiction(index)
    }
}

impl From<JoinError> for Error {
    fn from(cause: JoinError) -> Self {
        tracing::error!(%cause, "a request's task failed");
        Self::Panicked
    }
}
