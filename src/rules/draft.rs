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
    pub(super) fn digits(&self) -> Result<Vec<u8>, CodeError> {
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

fn digits_in(text: &str) -> Result<Vec<u8>, CodeError> {
    text.chars()
        .filter_map(|character| match character {
            '0'..='9' => Some(Ok((u32::from(character) - u32::from('0')) as u8)),
            '０'..='９' => Some(Ok((u32::from(character) - u32::from('０')) as u8)),
            _ if is_separator(character) => None,
            _ => Some(Err(CodeError::NotDigits)),
        })
        .collect()
}

fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, ',' | '，')
        || character.general_category() == GeneralCategory::Format
}
