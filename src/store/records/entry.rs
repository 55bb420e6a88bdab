//! The stored format of a player's entry for one game.

use serde::{Deserialize, Serialize};

use super::board::restore_optional;
use super::result::ResultFormat;
use super::{read_json, write_json};
use crate::ids::GameId;
use crate::rules::Entry;
use crate::store::StoreError;

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct EntryFormat {
    version: u64,
    game: GameId,
    /// Its place in its list.
    number: u64,
    /// An open game has none.
    result: Option<ResultFormat>,
}

pub fn encode_entry(entry: &Entry) -> String {
    let result = entry.result.as_ref().map(ResultFormat::of);
    write_json(&EntryFormat { version: VERSION, game: entry.game, number: entry.number, result })
}

pub fn decode_entry(text: &str) -> Result<Entry, StoreError> {
    read_json(text.as_bytes(), VERSION, |EntryFormat { version, game, number, result }| {
        let result = restore_optional(result.as_ref(), ResultFormat::restore)?;
        (version == VERSION).then_some(Entry { game, number, result })
    })
}

/// A damaged entry is replaced. It must not keep a result from counting, least of all another game's.
pub fn entry_to_change(text: Option<String>) -> Result<Option<Entry>, StoreError> {
    match text.as_deref().map(decode_entry) {
        Some(Err(StoreError::Damaged)) => Ok(None),
        decoded => decoded.transpose(),
    }
}
