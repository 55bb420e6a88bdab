//! A league's code.

use rand::CryptoRng;

use super::RoomCode;

/// The invitation to a league. It is written and read as a room's code is.
#[derive(Clone, Copy, PartialEq, Eq, Hash, derive_more::From)]
pub struct LeagueCode(RoomCode);

impl LeagueCode {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        Self(RoomCode::random(rng))
    }

    pub fn parse(text: &str) -> Option<Self> {
        RoomCode::parse(text).map(Self)
    }

    pub fn expose(self) -> String {
        self.0.expose()
    }
}
