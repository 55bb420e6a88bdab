//! What a store keeps, and the JSON that it is kept as.
//!
//! Every later release must read each version that is written here. The small parts of a record
//! derive their format in `rules/`, and `tests.rs` fails if a released sample reads differently.

mod board;
mod game;
mod key;
mod league;
mod match_offer;
mod player;
mod puzzle;
mod room;
mod scorecard;
#[cfg(test)]
mod tests;

use std::hash::Hash;
use std::time::Duration;

pub use game::StoredGame;
pub use key::RecordKey;
pub use match_offer::{MatchOffer, OfferFor};
pub use room::StoredRoom;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Quota, StoreError};
use crate::clock::Moment;

/// One kind of thing that a store keeps. `store/memory/tables.rs` lists the kinds.
pub trait Record: Clone + PartialEq + Send + Sync + 'static {
    type Key: Copy + Eq + Hash + Send + Sync + 'static;

    /// Whether other replicas have to be told when a record changes.
    const IS_WATCHED: bool = false;

    /// The key as text, which no record of another kind can have.
    fn key_text(key: Self::Key) -> String;

    /// The limit that this record counts against, if any. It never changes.
    fn quota(&self) -> Option<Quota>;

    fn expires_at(&self) -> Moment;

    fn has_expired(&self, now: Moment) -> bool {
        self.expires_at() <= now
    }

    /// When the server next has work to do on this record. A store keeps a record that has such a
    /// time, also after it has expired.
    fn due_at(&self) -> Option<Moment> {
        None
    }

    /// When a store drops the record by itself. [`Moment::LAST`] means never.
    fn kept_until(&self) -> Moment {
        if self.due_at().is_some() { Moment::LAST } else { self.expires_at() }
    }

    /// Whether it has expired or been deleted, and is stored only until its work is done.
    fn is_lingering(&self, now: Moment) -> bool {
        self.due_at().is_some() && self.has_expired(now)
    }

    /// Sets the expiry after a change, for the kinds of record that a change keeps alive.
    fn renew(&mut self, _now: Moment, _ttl: Duration) {}

    fn encode(&self) -> String;

    /// Fails if a later release wrote the bytes, or no play could have led to them.
    fn decode(bytes: &[u8]) -> Result<Self, StoreError>;
}

#[expect(clippy::expect_used, reason = "strings, numbers and flags always serialize")]
fn write_json(format: &impl Serialize) -> String {
    serde_json::to_string(format).expect("a record is plain JSON")
}

/// Parses a format and hands it to `restore`, which returns `None` for an impossible record.
/// The parser's own message is dropped, because it may quote a secret.
fn read_json<Format: DeserializeOwned, R>(
    bytes: &[u8],
    newest_version: u64,
    restore: impl FnOnce(Format) -> Option<R>,
) -> Result<R, StoreError> {
    #[derive(Deserialize)]
    struct AnyVersion {
        version: u64,
    }

    if let Some(record) = serde_json::from_slice(bytes).ok().and_then(restore) {
        return Ok(record);
    }
    match serde_json::from_slice(bytes) {
        Ok(AnyVersion { version }) if version > newest_version => Err(StoreError::TooNew),
        _ => Err(StoreError::Damaged),
    }
}
