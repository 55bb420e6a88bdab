//! Counts the balls and strikes of a guess.

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::Code;

#[derive(
    Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[display("{ball}B{strike}S")]
pub struct Score {
    /// Right digits in the wrong place.
    pub ball: u8,
    /// Right digits in the right place.
    pub strike: u8,
}

/// A guess and what it scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    pub guess: Code,
    pub score: Score,
}

impl Score {
    /// Each digit of the secret is matched at most once, and strikes come first.
    pub fn of(guess: Code, secret: Code) -> Self {
        let mut unmatched = [0_u8; 10];
        for digit in secret.digits() {
            unmatched[usize::from(digit)] += 1;
        }
        let (mut shared, mut strike) = (0, 0);
        for (guessed, hidden) in guess.digits().zip(secret.digits()) {
            strike += u8::from(guessed == hidden);
            let left = &mut unmatched[usize::from(guessed)];
            shared += u8::from(*left > 0);
            *left = left.saturating_sub(1);
        }
        Self { ball: shared - strike, strike }
    }
}

impl Turn {
    pub fn played(guess: Code, secret: Code) -> Self {
        Self { guess, score: Score::of(guess, secret) }
    }

    pub fn wins(self) -> bool {
        usize::from(self.score.strike) == self.guess.length()
    }

    pub fn fits(self, secret: Code) -> bool {
        Score::of(self.guess, secret) == self.score
    }
}
