use std::time::Duration;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::{Deserialize, Serialize};

use super::{Quota, Record, Unreadable, read_json, write_json};
use crate::clock::Moment;
use crate::ids::RoomCode;
use crate::rules::Length;

const VERSION: u64 = 1;

/// Leads a request for a quick match to a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchOffer {
    pub room: RoomCode,
    pub expires_at: Moment,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum OfferFor {
    /// Anyone who asks for this length. It leads to the latest offer.
    Length(Length),
    /// The request whose `Idempotency-Key` has this digest. It leads to the offer that was tried last.
    Request([u8; 16]),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct MatchOfferFormat {
    version: u64,
    room: String,
    expires_at_ms: u64,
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

    /// Each leads to a room, which counts as a game and is asked for under only so many keys.
    fn quota(&self) -> Option<Quota> {
        None
    }

    fn expires_at(&self) -> Moment {
        self.expires_at
    }

    /// Whoever changes it sets its expiry, which depends on whom it is for.
    fn renew(&mut self, _: Moment, _: Duration) {}

    fn encode(&self) -> String {
        let (room, expires_at_ms) = (self.room.expose(), self.expires_at.millis());
        write_json(&MatchOfferFormat { version: VERSION, room, expires_at_ms })
    }

    fn decode(bytes: &[u8]) -> Result<Self, Unreadable> {
        read_json(bytes, VERSION, |format: MatchOfferFormat| {
            (format.version == VERSION).then_some(Self {
                room: RoomCode::parse(&format.room)?,
                expires_at: Moment::from_millis(format.expires_at_ms)?,
            })
        })
    }
}
