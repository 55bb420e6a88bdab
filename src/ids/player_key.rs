//! A player's key, with its id and its stored hash.

use std::num::NonZeroU64;

use base64::prelude::{BASE64_STANDARD, Engine};
use rand::{CryptoRng, RngExt};
use sha2::{Digest, Sha256};

const ID_DIGITS: usize = 16;
const SECRET_DIGITS: usize = 32;

/// What a client sends as `Player-Key`: the player's id and 128 random bits, in hexadecimal.
/// Replacing a key keeps the id, so games and rooms go on naming the same player.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PlayerKey {
    pub player: PlayerId,
    pub(super) secret: u128,
}

/// It is never zero, so an `Option` of it takes no extra space.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PlayerId(NonZeroU64);

/// All that is stored of a key or a token. A fast hash will do, since nobody can try 128 random bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct KeyHash(pub(super) [u8; 32]);

impl PlayerKey {
    pub fn random(player: PlayerId, rng: &mut impl CryptoRng) -> Self {
        Self { player, secret: rng.random() }
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (id, secret) = text.split_at_checked(ID_DIGITS)?;
        Some(Self { player: PlayerId::parse(id)?, secret: read_hex(secret, SECRET_DIGITS)? })
    }

    pub fn hash(self) -> KeyHash {
        KeyHash::of(&self.secret.to_be_bytes())
    }

    pub fn expose(self) -> String {
        format!("{}{:0SECRET_DIGITS$x}", self.player.expose(), self.secret)
    }
}

impl PlayerId {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        Self(rng.random())
    }

    pub fn parse(text: &str) -> Option<Self> {
        NonZeroU64::new(read_hex(text, ID_DIGITS)?.try_into().ok()?).map(Self)
    }

    pub fn expose(self) -> String {
        format!("{:0ID_DIGITS$x}", self.0)
    }
}

impl KeyHash {
    pub(super) fn of(secret: &[u8]) -> Self {
        Self(Sha256::digest(secret).into())
    }

    pub fn parse(text: &str) -> Option<Self> {
        BASE64_STANDARD.decode(text).ok()?.try_into().ok().map(Self)
    }

    pub fn expose(self) -> String {
        BASE64_STANDARD.encode(self.0)
    }
}

/// `from_str_radix` alone would take a sign, and fewer digits.
pub(super) fn read_hex(text: &str, digits: usize) -> Option<u128> {
    let is_hex = text.len() == digits && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    u128::from_str_radix(text, 16).ok().filter(|_| is_hex)
}
