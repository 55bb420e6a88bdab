//! The parts of a board, as every format stores them.

use std::num::NonZeroU16;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Code, MAX_GUESSES, Rules, Zero};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RulesFormat {
    length: u8,
    zero: ZeroFormat,
    repeats: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    hard: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ZeroFormat {
    Anywhere,
    NotFirst,
    Never,
}

impl RulesFormat {
    pub fn of(rules: Rules) -> Self {
        let zero = match rules.zero {
            Zero::Anywhere => ZeroFormat::Anywhere,
            Zero::NotFirst => ZeroFormat::NotFirst,
            Zero::Never => ZeroFormat::Never,
        };
        Self { length: rules.length.into(), zero, repeats: rules.repeats, hard: rules.hard }
    }

    pub fn restore(&self) -> Option<Rules> {
        let zero = match self.zero {
            ZeroFormat::Anywhere => Zero::Anywhere,
            ZeroFormat::NotFirst => Zero::NotFirst,
            ZeroFormat::Never => Zero::Never,
        };
        let length = self.length.try_into().ok()?;
        Some(Rules { length, zero, repeats: self.repeats, hard: self.hard })
    }
}

pub fn texts_of(codes: &[Code]) -> Vec<String> {
    codes.iter().map(Code::to_string).collect()
}

pub fn restore_code(rules: Rules, text: &str) -> Option<Code> {
    rules.read(&text.into()).ok()
}

/// An absent field is restored as absent. The outer `None` means that a present one is damaged.
pub fn restore_optional<Stored, T>(
    field: Option<Stored>,
    restore: impl FnOnce(Stored) -> Option<T>,
) -> Option<Option<T>> {
    match field {
        None => Some(None),
        Some(stored) => restore(stored).map(Some),
    }
}

/// Plays the guesses through the rules, so only a board that could have happened comes out.
pub fn restore_board(
    rules: Rules,
    max_attempts: Option<NonZeroU16>,
    secret: &str,
    guesses: &[String],
    gave_up: bool,
) -> Option<Board> {
    if max_attempts.is_some_and(|limit| limit.get() > MAX_GUESSES) {
        return None;
    }
    let mut board = Board::new(rules, max_attempts, restore_code(rules, secret)?);
    for guess in guesses {
        board.guess(&guess.as_str().into(), None).ok()?;
    }
    if gave_up {
        board.give_up().ok()?;
    }
    Some(board)
}
