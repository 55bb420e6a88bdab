//! A run of results as text. A table reads a hundred such runs, so each result is one character: its
//! attempts in base 36, or `-` for a date that was not played.

use crate::rules::RoomOptions;

const BASE: u32 = 36;
const NOT_PLAYED: char = '-';
const _: () = assert!((RoomOptions::MAX_ATTEMPTS as u32) < BASE, "a result must be one digit");

pub fn text_of_marks(marks: impl IntoIterator<Item = Option<u8>>) -> String {
    let digit = |attempts: u8| char::from_digit(attempts.into(), BASE);
    marks.into_iter().map(|mark| mark.and_then(digit).unwrap_or(NOT_PLAYED)).collect()
}

/// The outer `None` means that a character is damaged.
pub fn marks_in(text: &str) -> Option<Vec<Option<u8>>> {
    let characters = text.bytes().map(char::from);
    let is_intact = characters.clone().all(|it| it == NOT_PLAYED || it.is_digit(BASE));
    is_intact.then(|| characters.map(|it| it.to_digit(BASE).map(|digit| digit as u8)).collect())
}
