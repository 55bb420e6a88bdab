//! The rules of number baseball. No I/O, clock or randomness of their own.

mod code;
mod draft;
mod game;
mod options;
mod score;

pub use code::Code;
pub use draft::Draft;
pub use game::{Game, GuessError, MAX_GUESSES, Refusal, Status, Verdict};
pub use options::{CodeError, Length, Rules, Zero};
pub use score::{Score, Turn};

#[cfg(test)]
mod tests;
