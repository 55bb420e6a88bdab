//! Counts the guesses left under a game's attempt limit.

use std::num::NonZeroU16;

/// How many guesses are left. `None` means no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Attempts(Option<u16>);

impl Attempts {
    pub const UNLIMITED: Self = Self(None);

    pub fn at_start(max_attempts: Option<NonZeroU16>) -> Self {
        Self(max_attempts.map(NonZeroU16::get))
    }

    pub fn limit(self) -> Option<u16> {
        self.0
    }

    pub fn after_a_guess(self) -> Self {
        Self(self.0.map(|left| left.saturating_sub(1)))
    }

    pub fn allow(self, guesses: u16) -> bool {
        self.0.is_none_or(|left| guesses <= left)
    }

    /// A search with three attempts or fewer is shallow, so it can be quick even for many secrets.
    pub fn are_few(self) -> bool {
        !self.allow(4)
    }
}
