//! The keys that give rights in a room or a league.

use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::{CryptoRng, RngExt};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;
use uuid::Uuid;
use uuid::fmt::Simple;

use super::{GameId, KeyHash, digest_of};

/// What a client sends as `Room-Key` or `Authorization: Bearer …` to act in a room or a league.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Host(HostKey),
    Seat(GameId),
    /// The operator's key, which has been checked. It counts as every host's.
    Admin,
}

/// The digest of `--admin-key`. Comparing digests takes the same time whatever length was sent.
pub struct AdminKey([u8; 32]);

/// The credential of whoever made a room or a league: 128 random bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct HostKey(Uuid);

/// An `Idempotency-Key`. It leads to a seat, or to the key of what it has made, so it is as secret as those.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct JoinKey(Arc<str>);

impl Key {
    /// The two kinds are told apart by their spelling: only a game's id has hyphens.
    pub fn parse(text: &str) -> Option<Self> {
        GameId::parse(text).map(Self::Seat).or_else(|| HostKey::parse(text).map(Self::Host))
    }

    pub fn hosts(self, host_key: HostKey) -> bool {
        self == Self::Host(host_key) || self == Self::Admin
    }
}

impl AdminKey {
    pub const MIN_LENGTH: usize = 20;

    /// It has to be able to stand in a header.
    pub fn parse(text: &str) -> Option<Self> {
        let is_visible_ascii = text.bytes().all(|byte| byte.is_ascii_graphic());
        (is_visible_ascii && text.len() >= Self::MIN_LENGTH)
            .then(|| Self(Sha256::digest(text).into()))
    }

    pub fn matches(&self, sent: &str) -> bool {
        Sha256::digest(sent).as_slice().ct_eq(&self.0).into()
    }
}

impl HostKey {
    pub fn random(rng: &mut impl CryptoRng) -> Self {
        Self(Uuid::from_u128(rng.random()))
    }

    pub fn parse(text: &str) -> Option<Self> {
        text.parse::<Simple>().ok().map(|key| Self(key.into_uuid()))
    }

    /// The key that takes this one's place while its maker's key has this hash. It is the first 16 bytes
    /// of the SHA-256 of both. Players hold such keys, so this must never change.
    pub fn under(self, key_hash: KeyHash) -> Self {
        Self(Uuid::from_bytes(digest_of(&[self.0.as_bytes(), &key_hash.0])))
    }

    pub fn expose(self) -> String {
        self.0.simple().to_string()
    }
}

impl JoinKey {
    const LENGTHS: RangeInclusive<usize> = 16..=128;

    pub fn parse(text: &str) -> Option<Self> {
        let is_visible_ascii = text.bytes().all(|byte| byte.is_ascii_graphic());
        (is_visible_ascii && Self::LENGTHS.contains(&text.len())).then(|| Self(text.into()))
    }

    /// Stands for the key where a short value of fixed size is needed.
    pub fn digest(&self) -> [u8; 16] {
        digest_of(&[self.0.as_bytes()])
    }

    pub fn hash(&self) -> KeyHash {
        KeyHash::of(self.0.as_bytes())
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}
