//! Three to five digits, packed into one integer.

use std::fmt;

/// A secret or a guess. Only [`Rules`](super::Rules) make one, so it is always valid.
///
/// One digit per nibble behind a leading 1, which keeps the length: `028` is `0x1028`.
/// Codes of one length therefore sort as they read. `Debug` hides it, since it may be a secret.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Debug)]
#[debug("Code(hidden)")]
pub struct Code(u32);

impl Code {
    pub const MAX_LENGTH: usize = 5;

    pub(super) fn pack(digits: &[u8]) -> Self {
        Self(digits.iter().fold(1, |bits, &digit| bits << 4 | u32::from(digit)))
    }

    pub fn length(self) -> usize {
        (self.0.ilog2() / 4) as usize
    }

    pub fn digit(self, place: usize) -> u8 {
        (self.0 >> (4 * (self.length() - 1 - place)) & 0xF) as u8
    }

    pub fn digits(self) -> impl Iterator<Item = u8> {
        (0..self.length()).map(move |place| self.digit(place))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.length();
        let without_leading_one = self.0 - (1 << (4 * width));
        write!(f, "{without_leading_one:0width$x}")
    }
}
