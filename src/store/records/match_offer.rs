//! The records by which a request for a quick match finds its room.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::{Deserialize, Serialize};

use super::{Record, read_json, write_json};
use crate::clock::Moment;
use crate::ids::RoomCode;
use crate::rules::Length;
use crate::store::{Quota, StoreError};

const VERSION: u64 = 1;

/// The room in which someone is waiting for an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchOffer {
    pub room: RoomCode,
    pub expires_at: Moment,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum OfferFor {
    /// Anyone who asks for this length. The record names the latest offer.
    Length(Length),
    /// The request whose `Idempotency-Key` has a SHA-256 that begins so. The record names its last try.
    Request([u8; 16]),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MatchOfferFormat {
    version: u64,
    room: RoomCode,
    expires_at_ms: Moment,
}

impl Record for MatchOffer {
    type Key = OfferFor;

    fn key_text(key: OfferFor) -> String {
        match key {
            OfferFor::Length(length) => format!("match:{length}"),
            OfferFor::Request(digest) => {
                format!("match:{}", BASE64_URL_SAFE_NO_PAD.encode(digest))
            }
        }
    }

    /// Its room counts as a game, and limits how many requests can point to it.
    fn quota(&self) -> Option<Quota> {
        None
    }

    fn expires_at(&self) -> Moment {
        self.expires_at
    }

    fn encode(&self) -> String {
        let (room, expires_at_ms) = (self.room, self.expires_at);
        write_json(&MatchOfferFormat { version: VERSION, room, expires_at_ms })
    }

    fn decode(bytes: &[u8]) -> Result<Self, StoreError> {
        read_json(bytes, VERSION, |MatchOfferFormat { version, room, expires_at_ms }| {
            (1..=VERSION).contains(&version).then_some(Self { room, expires_at: expires_at_ms })
        })
    }
}
