//! Names a guess by its number, in English.

const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// "second guess", or beyond the tenth "guess 11".
pub fn nth_guess(attempt: u16) -> String {
    match (1..).zip(ORDINALS).find(|&(number, _)| number == attempt) {
        Some((_, ordinal)) => format!("{ordinal} guess"),
        None => format!("guess {attempt}"),
    }
}
