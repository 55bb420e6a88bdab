//! Codes and boards, as every format stores them.

use std::num::NonZeroU16;

use crate::rules::{Board, Code, MAX_GUESSES, Rules};

pub fn texts_of(codes: &[Code]) -> Vec<String> {
    codes.iter().map(Code::to_string).collect()
}

pub fn restore_code(rules: Rules, text: &str) -> Option<Code> {
    rules.read(&text.into()).ok()
}

pub fn restore_codes(rules: Rules, texts: &[String]) -> Option<Vec<Code>> {
    texts.iter().map(|text| restore_code(rules, text)).collect()
}

/// An absent field is restored as absent. The outer `None` means that a present one is damaged.
pub fn restore_optional<Stored, T>(
    field: Option<Stored>,
    restore: impl FnOnce(Stored) -> Option<T>,
) -> Option<Option<T>> {
    field.map_or(Some(None), |stored| restore(stored).map(Some))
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
