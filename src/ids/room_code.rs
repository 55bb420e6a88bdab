//! A room's code, which is short enough to read aloud.

use rand::{CryptoRng, RngExt};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Crockford's base 32, which leaves out the letters that are mistaken for digits.
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BITS_PER_CHARACTER: u32 = 5;
const LENGTH: u32 = 10;

/// The invitation to a room. Whoever has it can watch and join.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RoomCode(u64);

impl RoomCode {
    pub(super) const BITS: u32 = LENGTH * BITS_PER_CHARACTER;

    pub fn random(rng: &mut impl CryptoRng) -> Self {
        Self::from_lowest_bits(rng.random())
    }

    /// Reads a code as someone might copy it from a screen: in either letter case or width, with
    /// dashes or spaces, and with O for 0 and I or L for 1.
    pub fn parse(text: &str) -> Option<Self> {
        let (mut bits, mut length) = (0, 0);
        for character in text.chars().map(in_half_width).filter(|&c| !is_separator(c)) {
            let character = match character.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            bits = bits << BITS_PER_CHARACTER | ALPHABET.find(character)? as u64;
            length += 1;
        }
        (length == LENGTH).then_some(Self(bits))
    }

    pub fn expose(self) -> String {
        let character = |place: u32| {
            let value = (self.0 >> (place * BITS_PER_CHARACTER)) as usize % ALPHABET.len();
            char::from(ALPHABET.as_bytes()[value])
        };
        (0..LENGTH).rev().map(character).collect()
    }

    pub(super) fn from_lowest_bits(bits: u64) -> Self {
        Self(bits % (1 << Self::BITS))
    }

    pub(super) fn bits(self) -> u64 {
        self.0
    }
}

/// An East Asian keyboard can type all of ASCII in full width, which Unicode keeps in the same order.
pub fn in_half_width(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        other => other,
    }
}

/// Format characters are invisible, and chat programs put them into text that they wrap.
fn is_separator(character: char) -> bool {
    use GeneralCategory::{DashPunctuation, Format};
    character.is_whitespace() || matches!(character.general_category(), DashPunctuation | Format)
}
