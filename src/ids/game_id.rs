//! A game's id, which is a UUID.

use rand::{CryptoRng, RngExt};
use uuid::fmt::Hyphenated;
use uuid::{Builder, Uuid, Version};

use super::RoomCode;

/// The id is also the game's only credential.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GameId(Uuid);

impl GameId {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        Self(Builder::from_random_bytes(rng.random()).into_uuid())
    }

    /// An id that holds the room's code, so that the game is found with no record of its own.
    ///
    /// It is a UUID of version 8. The code takes the lowest 50 bits, and 72 others are random.
    pub fn random_in(room: RoomCode, rng: &mut impl CryptoRng) -> Self {
        let bits = rng.random::<u128>() << RoomCode::BITS | u128::from(room.bits());
        Self(Builder::from_custom_bytes(bits.to_be_bytes()).into_uuid())
    }

    /// The room that this game is played in, if any.
    pub fn room(self) -> Option<RoomCode> {
        let is_in_a_room = self.0.get_version() == Some(Version::Custom);
        is_in_a_room.then(|| RoomCode::from_lowest_bits(self.0.as_u128() as u64))
    }

    pub fn parse(text: &str) -> Option<Self> {
        text.parse::<Hyphenated>().ok().map(|id| Self(id.into_uuid()))
    }

    pub fn expose(self) -> Hyphenated {
        self.0.hyphenated()
    }
}
