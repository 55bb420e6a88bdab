//! Tokens, which are good once and are stored only as hashes.

use rand::{CryptoRng, RngExt};

use super::KeyHash;
use super::player_key::read_hex;

/// 128 random bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Token(u128);

impl Token {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        Self(rng.random())
    }

    pub fn parse(text: &str) -> Option<Self> {
        read_hex(text, 32).map(Self)
    }

    pub fn hash(self) -> KeyHash {
        KeyHash::of(&self.0.to_be_bytes())
    }

    pub fn expose(self) -> String {
        format!("{:032x}", self.0)
    }
}
