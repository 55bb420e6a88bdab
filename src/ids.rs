use std::fmt;

use rand::{CryptoRng, RngExt};
use uuid::Uuid;
use uuid::fmt::Hyphenated;

/// A game's id, which is also its only credential. It has no `Display` and its `Debug` shows
/// nothing, so it reaches a log only by a call to [`expose`](Self::expose).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GameId(Uuid);

impl GameId {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        Self(uuid::Builder::from_random_bytes(rng.random()).into_uuid())
    }

    pub fn parse(text: &str) -> Option<Self> {
        text.parse::<Hyphenated>().ok().map(|id| Self(id.into_uuid()))
    }

    /// For a reply or a storage key.
    pub fn expose(self) -> Hyphenated {
        self.0.hyphenated()
    }
}

impl fmt::Debug for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("GameId(hidden)")
    }
}
