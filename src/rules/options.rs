//! The rules that a game is made with, and the codes that they allow.

use derive_more::Display;
use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};

use super::{Code, Draft, Refusal};

/// What a code looks like, which goes for the secret and the guesses alike, and what may be guessed.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub length: Length,
    pub zero: Zero,
    pub repeats: bool,
    /// Every guess must still be able to be the secret.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub hard: bool,
}

/// How many digits a code has: 3, 4 or 5.
#[derive(
    Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(try_from = "u8")]
pub struct Length(u8);

/// Where the digit 0 may stand.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Zero {
    #[default]
    Anywhere,
    NotFirst,
    Never,
}

/// Why a draft is no code. Where several apply, the first listed is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    NotDigits,
    WrongLength { found: usize, as_number: bool },
    RepeatedDigit(u8),
    ZeroNotAllowed,
}

impl Rules {
    /// Every rule set there is. The hard ones come last.
    pub fn all() -> impl Iterator<Item = Self> {
        let mut all = Vec::new();
        for hard in [false, true] {
            for length in Length::ALL {
                for zero in [Zero::Anywhere, Zero::NotFirst, Zero::Never] {
                    all.extend([false, true].map(|repeats| Self { length, zero, repeats, hard }));
                }
            }
        }
        all.into_iter()
    }

    pub fn read(self, draft: &Draft) -> Result<Code, CodeError> {
        self.code(&draft.digits()?).map_err(|error| match (error, draft) {
            (CodeError::WrongLength { found, .. }, Draft::Number(_)) => {
                CodeError::WrongLength { found, as_number: true }
            }
            _ => error,
        })
    }

    pub fn read_secret(self, draft: &Draft) -> Result<Code, Refusal> {
        self.read(draft).map_err(|fault| Refusal::BadSecret(fault, self))
    }

    pub fn code(self, digits: &[u8]) -> Result<Code, CodeError> {
        if digits.iter().any(|&digit| digit > 9) {
            return Err(CodeError::NotDigits);
        }
        if digits.len() != self.length.get() {
            return Err(CodeError::WrongLength { found: digits.len(), as_number: false });
        }
        let repeat = (1..digits.len()).find(|&place| digits[..place].contains(&digits[place]));
        if let (false, Some(place)) = (self.repeats, repeat) {
            return Err(CodeError::RepeatedDigit(digits[place]));
        }
        match self.zero {
            Zero::NotFirst if digits[0] == 0 => Err(CodeError::ZeroNotAllowed),
            Zero::Never if digits.contains(&0) => Err(CodeError::ZeroNotAllowed),
            _ => Ok(Code::pack(digits)),
        }
    }

    /// Every code these rules allow, ascending.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        (0..self.spellings()).filter_map(move |number| self.spell(number))
    }

    /// Draws until the code is allowed, which keeps every allowed code equally likely.
    pub fn draw(self, rng: &mut impl CryptoRng) -> Code {
        loop {
            if let Some(code) = self.spell(rng.random_range(0..self.spellings())) {
                return code;
            }
        }
    }

    /// The code that the last decimal digits of `number` spell, if these rules allow it.
    pub(super) fn code_ending(self, number: u64) -> Option<Code> {
        self.spell((number % u64::from(self.spellings())) as u32)
    }

    fn spellings(self) -> u32 {
        10_u32.pow(self.length.0.into())
    }

    fn spell(self, number: u32) -> Option<Code> {
        let digits = [10_000, 1_000, 100, 10, 1].map(|unit| (number / unit % 10) as u8);
        self.code(&digits[Code::MAX_LENGTH - self.length.get()..]).ok()
    }
}

impl Length {
    pub const FOUR: Self = Self(4);
    pub const ALL: [Self; 3] = [Self(3), Self(4), Self(5)];

    pub fn get(self) -> usize {
        self.0.into()
    }
}

impl Default for Length {
    fn default() -> Self {
        Self(3)
    }
}

impl TryFrom<u8> for Length {
    type Error = &'static str;

    fn try_from(digits: u8) -> Result<Self, Self::Error> {
        match digits {
            3..=5 => Ok(Self(digits)),
            _ => Err("a code has 3, 4 or 5 digits"),
        }
    }
}
