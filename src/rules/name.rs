//! Checks the names that people choose, and tells when two look the same.

use std::sync::Arc;

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::CodePointSetData;
use icu_properties::props::{BidiControl, DefaultIgnorableCodePoint};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use crate::as_text::serde_as_text;

pub const MAX_NAME_LENGTH: usize = 20;

/// What a player or a league is called. `Debug` hides it, so that it reaches no log.
#[derive(Clone, PartialEq, Eq, Hash, derive_more::Debug)]
#[debug("Name(hidden)")]
pub struct Name(Arc<str>);
serde_as_text!(Name, as_str, |text| Some(Name::trusted(text)));

/// Why text is no name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameError {
    NothingVisible,
    TooLong { found: usize, limit: usize },
    Forbidden(char),
}

impl Name {
    /// Trims and normalises what somebody typed.
    pub fn read_up_to(typed: &str, limit: usize) -> Result<Self, NameError> {
        let text = nfc(typed.trim_matches(|c: char| c.is_whitespace() || comes_with_a_paste(c)));
        let found = text.chars().count();
        if let Some(character) = text.chars().find(|&c| can_disturb_text(c)) {
            Err(NameError::Forbidden(character))
        } else if text.chars().all(|c| is_blank(c) || takes_no_space(c)) {
            Err(NameError::NothingVisible)
        } else if found > limit {
            Err(NameError::TooLong { found, limit })
        } else {
            Ok(Self(text.into()))
        }
    }

    /// For a name that was accepted before. It is not judged again, because a later version of
    /// Unicode must not make a stored room unreadable.
    pub fn trusted(text: &str) -> Self {
        Self(text.into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name without its letter case, its characters' width and its invisible characters. Two
    /// names with the same appearance count as the same name.
    pub fn appearance(&self) -> String {
        let visible: String = nfkc(&self.0).chars().filter(|&c| !takes_no_space(c)).collect();
        let words: Vec<_> = visible.split(is_blank).filter(|word| !word.is_empty()).collect();
        // Going down and then up joins the letters that have two small forms, such as σ and ς.
        nfkc(&words.join(" ").to_lowercase().to_uppercase())
    }
}

/// Joins a letter with its marks, and Korean letters into their syllables.
pub fn nfc(text: &str) -> String {
    ComposingNormalizerBorrowed::new_nfc().normalize(text).into_owned()
}

/// This also makes the wide, narrow and styled forms of a character the plain one.
fn nfkc(text: &str) -> String {
    ComposingNormalizerBorrowed::new_nfkc().normalize(text).into_owned()
}

/// A file begins with a byte order mark, and phones put direction marks around what is copied.
fn comes_with_a_paste(character: char) -> bool {
    matches!(character, '\u{feff}' | '\u{200e}' | '\u{200f}' | '\u{61c}')
}

/// These could break a line, drive a terminal, or reverse the text that follows the name.
pub fn can_disturb_text(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}' | '\u{2029}')
        || CodePointSetData::new::<BidiControl>().contains(character)
}

/// The empty Braille pattern and the null notehead are no spaces to Unicode, but look like them.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{2800}' | '\u{1d159}')
}

/// Joiners, variation selectors, the Hangul fillers and the like. Emoji need some of them.
fn takes_no_space(character: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
        || character.general_category() == GeneralCategory::Format
}
