//! What a store keeps, and the JSON that it is kept as.
//!
//! Every later release must read each version that is written here. The small parts of a record
//! derive their format in `rules/`, and `tests.rs` fails if a released sample reads differently.
//! A field that ends in `_ms` holds milliseconds, and a time counts them from the Unix epoch.

mod board;
mod entry;
mod game;
mod hosted;
mod key;
mod league;
mod marks;
mod match_offer;
mod player;
mod puzzle;
mod receipt;
mod result;
mod room;
mod scorecard;
mod scoresheet;
#[cfg(test)]
mod tests;

use std::hash::Hash;
use std::time::Duration;

pub use entry::{decode_entry, encode_entry, entry_to_change};
pub use game::StoredGame;
pub use hosted::Hosted;
pub use key::RecordKey;
pub use match_offer::{MatchOffer, OfferFor};
pub use player::PlayerV1;
pub use receipt::Receipt;
pub use room::StoredRoom;
pub use scorecard::ScorecardV1;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Quota, StoreError};
use crate::clock::Moment;
use crate::ids::PlayerId;

/// One kind of thing that a store keeps. `store/memory/tables.rs` lists the kinds.
pub trait Record: Clone + PartialEq + Send + Sync + 'static {
    type Key: Copy + Eq + Hash + Send + Sync + 'static;

    /// Whether other replicas have to be told when a record changes.
    const IS_WATCHED: bool = false;

    /// The key as text, which no record of another kind can have.
    fn key_text(key: Self::Key) -> String;

    /// The player whose entries are deleted with the record under `key`.
    fn entries_under(_key: Self::Key) -> Option<PlayerId> {
        None
    }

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

    /// What has to linger if this record is deleted `now`, because it still owes a result.
    fn remains(&self, _now: Moment) -> Option<Self> {
        None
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
    // Checking the UTF-8 once is quicker than letting the parser check each string.
    let text = str::from_utf8(bytes).map_err(|_| StoreError::Damaged)?;
    if let Some(record) = serde_json::from_str(text).ok().and_then(restore) {
        return Ok(record);
    }
    match version_of(bytes) {
        Some(version) if version > newest_version => Err(StoreError::TooNew),
        _ => Err(StoreError::Damaged),
    }
}

/// As [`read_json`], for a kind whose older versions take more than the one record to migrate.
fn read_newest_json<Format: DeserializeOwned, R>(
    bytes: &[u8],
    newest_version: u64,
    restore: impl FnOnce(Format) -> Option<R>,
) -> Result<R, StoreError> {
    read_json(bytes, newest_version, restore).map_err(|error| match version_of(bytes) {
        Some(version) if (1..newest_version).contains(&version) => StoreError::Outdated,
        _ => error,
    })
}

fn version_of(bytes: &[u8]) -> Option<u64> {
    #[derive(Deserialize)]
    struct AnyVersion {
        version: u64,
    }

    serde_json::from_slice(bytes).ok().map(|AnyVersion { version }| version)
}
