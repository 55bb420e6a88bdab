//! The rules of number baseball. They do no I/O, and have no clock or randomness of their own.

mod board;
mod code;
mod date;
mod draft;
mod ending;
mod fact;
mod game;
mod grade;
mod league;
mod maker;
mod month;
mod name;
mod options;
mod player;
mod puzzle;
mod refusal;
mod room;
mod score;
mod step;

pub use board::{Board, MAX_GUESSES, Status, Verdict};
pub use code::Code;
pub use date::Date;
pub use draft::Draft;
pub use ending::{Ending, GameKind, GameResult, KindName, Outcome, Report, Standing};
pub use fact::{Claim, Fact, KnownDigit};
pub use game::{Debt, Game, Ownership, PuzzleTry};
pub use grade::Grade;
pub use league::*;
pub use maker::Maker;
pub use month::Month;
pub use name::{MAX_NAME_LENGTH, Name, NameError, can_disturb_text, nfc};
pub use options::{CodeError, Length, Rules, Zero};
pub use player::*;
pub use puzzle::{FirstPuzzle, Puzzle, PuzzleResults, Ticket};
pub use refusal::{ImportRefusal, LeagueRefusal, Refusal, RoomRefusal};
pub use room::*;
pub use score::{Score, Turn};
pub use step::{Consequence, Explanation, OtherCase, RiddleLevel, Step};

#[cfg(test)]
mod tests;
