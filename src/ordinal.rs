//! Names a guess or a place by its number, in English.

const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

pub fn ordinal(number: usize) -> Option<&'static str> {
    ORDINALS.get(number.checked_sub(1)?).copied()
}

/// "second guess", or beyond the tenth "guess 11".
pub fn nth_guess(attempt: u16) -> String {
    match ordinal(attempt.into()) {
        Some(ordinal) => format!("{ordinal} guess"),
        None => format!("guess {attempt}"),
    }
}
