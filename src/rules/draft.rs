//! Finds the digits in a code as people type it.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::CodeError;

/// A code as somebody wrote it, before any rules have checked it.
#[derive(Clone)]
pub enum Draft {
    Text(String),
    /// A number as it was written. It is told from text so that an error can explain that a
    /// number loses its leading zero.
    Number(String),
    /// One digit per item.
    List(Vec<String>),
}

impl Draft {
    pub fn digits(&self) -> Result<Vec<u8>, CodeError> {
        match self {
            Self::Text(text) | Self::Number(text) => digits_in(text),
            Self::List(items) => items
                .iter()
                .map(|item| match digits_in(item)?[..] {
                    [digit] => Ok(digit),
                    _ => Err(CodeError::NotDigits),
                })
                .collect(),
        }
    }
}

impl From<&str> for Draft {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

/// The page reads typed text in the same way, with `codeOf` in `web/src/game/notation.ts`.
fn digits_in(text: &str) -> Result<Vec<u8>, CodeError> {
    let mut characters = text.chars().filter(|&character| !is_blank(character)).peekable();
    let (mut digits, mut follows_digit) = (Vec::new(), false);
    while let Some(character) = characters.next() {
        if is_digit(character) {
            digits.push(value_of(character));
        } else if !is_comma(character) {
            // Anywhere but between digits, a hyphen could be a minus sign.
            let is_between_digits =
                follows_digit && characters.peek().is_some_and(|&c| is_digit(c));
            if !(is_hyphen(character) && is_between_digits) {
                return Err(CodeError::NotDigits);
            }
        }
        follows_digit = is_digit(character);
    }
    Ok(digits)
}

/// A decimal digit of any script. Superscripts, fractions and circled numbers are not.
fn is_digit(character: char) -> bool {
    character.is_ascii_digit() || character.general_category() == GeneralCategory::DecimalNumber
}

/// Unicode promises to encode decimal digits in runs from 0 to 9. Some runs adjoin each other.
fn value_of(digit: char) -> u8 {
    if digit.is_ascii() {
        return digit as u8 - b'0';
    }
    let digits_before = ('0'..digit).rev().take_while(|&earlier| is_digit(earlier)).count();
    (digits_before % 10) as u8
}

fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || !character.is_ascii() && character.general_category() == GeneralCategory::Format
}

/// What the comma key types on Latin, Chinese, Japanese and Arabic keyboards.
fn is_comma(character: char) -> bool {
    matches!(character, ',' | '，' | '、' | '\u{60c}')
}

/// Phones and word processors turn a hyphen into a dash or a minus sign, and a Japanese keyboard
/// types the long vowel mark for it, in full or half width.
fn is_hyphen(character: char) -> bool {
    character.general_category() == GeneralCategory::DashPunctuation
        || matches!(character, '\u{2212}' | '\u{30fc}' | '\u{ff70}')
}
