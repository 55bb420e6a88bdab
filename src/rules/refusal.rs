use super::{CodeError, Rules, Status};

/// Why the rules do not allow a move. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    BadGuess(CodeError, Rules),
    GameOver(Status),
    GameInProgress,
    AttemptMismatch { next: u16 },
    TooManyGuesses,
}
