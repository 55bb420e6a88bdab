//! Tokens, which are good once and are stored only as hashes.

use rand::{CryptoRng, RngExt};

use super::player_key::read_hex;
use super::{HostKey, KeyHash, PlayerId, PlayerKey, digest_of};

/// 128 random bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Token(u128);

/// What a further device exchanges for a player's key. It is written as a key is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DeviceToken(PlayerKey);

impl Token {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        Self(rng.random())
    }

    pub fn parse(text: &str) -> Option<Self> {
        read_hex(text, 32).map(Self)
    }

    /// A token that follows from this one and the key together.
    pub fn under(self, key: HostKey) -> Self {
        Self(u128::from_be_bytes(digest_of(&[&self.0.to_be_bytes(), key.expose().as_bytes()])))
    }

    pub fn hash(self) -> KeyHash {
        KeyHash::of(&self.0.to_be_bytes())
    }

    pub fn expose(self) -> String {
        format!("{:032x}", self.0)
    }
}

impl DeviceToken {
    pub fn random(player: PlayerId, rng: &mut impl CryptoRng) -> Self {
        Self(PlayerKey::random(player, rng))
    }

    pub fn parse(text: &str) -> Option<Self> {
        PlayerKey::parse(text).map(Self)
    }

    pub fn player(self) -> PlayerId {
        self.0.player
    }

    pub fn hash(self) -> KeyHash {
        self.0.hash()
    }

    /// Encrypts the key's secret. A token seals only one key, so this is a one-time pad.
    pub fn seal(self, key: PlayerKey) -> Token {
        Token(key.secret ^ self.pad())
    }

    pub fn unseal(self, sealed: Token) -> PlayerKey {
        PlayerKey { player: self.player(), secret: sealed.0 ^ self.pad() }
    }

    /// The label keeps the pad from following from the stored hash.
    fn pad(self) -> u128 {
        u128::from_be_bytes(digest_of(&[b"seal", &self.0.secret.to_be_bytes()]))
    }

    pub fn expose(self) -> String {
        self.0.expose()
    }
}
