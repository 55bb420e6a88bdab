//! The record by which a repeated request finds the player, league or room that it has made.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::{Deserialize, Serialize};

use super::{Record, read_json, write_json};
use crate::clock::Moment;
use crate::store::{Quota, StoreError};

const VERSION: u64 = 1;

/// It holds no id and no key. Those follow from its salt and the request's `Idempotency-Key`.
/// It lasts a day, and holds only within a release.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Receipt {
    pub salt: [u8; 16],
    /// This tells a repeat from another request with the same key.
    pub fingerprint: u64,
    pub expires_at: Moment,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ReceiptFormat {
    version: u64,
    salt: [u8; 16],
    fingerprint: u64,
    expires_at_ms: Moment,
}

impl Record for Receipt {
    /// A digest of the route and the `Idempotency-Key`.
    type Key = [u8; 16];

    fn key_text(digest: Self::Key) -> String {
        format!("receipt:{}", BASE64_URL_SAFE_NO_PAD.encode(digest))
    }

    /// The hourly allowance for what it makes limits it.
    fn quota(&self) -> Option<Quota> {
        None
    }

    fn expires_at(&self) -> Moment {
        self.expires_at
    }

    fn encode(&self) -> String {
        let Self { salt, fingerprint, expires_at } = *self;
        write_json(&ReceiptFormat {
            version: VERSION,
            salt,
            fingerprint,
            expires_at_ms: expires_at,
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self, StoreError> {
        read_json(bytes, VERSION, |ReceiptFormat { version, salt, fingerprint, expires_at_ms }| {
            (version == VERSION).then_some(Self { salt, fingerprint, expires_at: expires_at_ms })
        })
    }
}
