//! Records as SQLite and Redis hold them, for the code that goes through a whole store.

use super::records::encode_entry;
use crate::clock::Moment;
use crate::rules::{Entry, EntryList};

/// The most records that are read at once.
pub const BATCH_SIZE: usize = 1_000;
/// A limit that no list of entries reaches.
pub const ALL_ENTRIES: usize = i32::MAX as usize;

/// A record as text, under its key without Redis's prefix.
pub struct RawRecord {
    pub key: String,
    pub text: String,
    pub kept_until: Moment,
}

impl RawRecord {
    /// What comes before the key's first colon, such as `game`.
    pub fn kind(&self) -> &str {
        self.key.split(':').next().unwrap_or_default()
    }
}

/// One of a player's entries as text, with what it is found and ordered by.
pub struct RawEntry {
    pub game: String,
    pub list: EntryList,
    pub number: u64,
    pub text: String,
}

impl RawEntry {
    pub fn of(entry: &Entry) -> Self {
        let game = entry.game.expose().to_string();
        Self { game, list: entry.list(), number: entry.number, text: encode_entry(entry) }
    }
}

/// What the list is called in a SQLite column and in a Redis key.
pub fn name_of(list: EntryList) -> &'static str {
    match list {
        EntryList::Open => "open",
        EntryList::Results => "results",
    }
}
