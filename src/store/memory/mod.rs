//! Records as plain values in this process.
//!
//! No lock on a table is held over an `.await`, because that could deadlock.

mod counts;
mod due;
mod entries;
mod tables;

use std::sync::Arc;

use counts::Counts;
use dashmap::{DashMap, Entry};
use due::DueIndex;
use entries::Entries;
pub use tables::Storable;
use tables::Tables;

use super::StoreError;
use super::capacity::{Capacity, Held, Quota, Usage};
use super::write::Write;
use crate::clock::Moment;
use crate::ids::PlayerId;

pub struct MemoryStore {
    tables: Tables,
    entries: DashMap<PlayerId, Entries>,
    counts: Counts,
    pub(super) due: DueIndex,
}

impl MemoryStore {
    pub fn new(capacity: Capacity) -> Arc<Self> {
        let (tables, entries, due) = Default::default();
        Arc::new(Self { tables, entries, counts: Counts::new(capacity), due })
    }

    pub fn insert<R: Storable>(
        &self,
        key: R::Key,
        record: R,
        usage: Usage,
        now: Moment,
    ) -> Result<bool, StoreError> {
        let entry = R::table(&self.tables).0.entry(key);
        match &entry {
            Entry::Occupied(held) if now < held.get().kept_until() => return Ok(false),
            // A new record takes an expired one's place in the count.
            Entry::Occupied(_) => {}
            Entry::Vacant(_) => self.counts.add(record.quota(), usage)?,
        }
        self.due.follow(key, None, Some(&record));
        entry.insert(Box::new(record));
        Ok(true)
    }

    pub fn get<R: Storable>(&self, key: R::Key, now: Moment) -> Option<R> {
        let record = R::table(&self.tables).0.get(&key)?;
        (now < record.kept_until()).then(|| R::clone(&record))
    }

    pub fn read_and_write<R: Storable, T>(
        &self,
        key: R::Key,
        now: Moment,
        decide: impl Fn(&R) -> (Write<R>, T),
    ) -> Option<T> {
        let mut entry = match R::table(&self.tables).0.entry(key) {
            Entry::Occupied(entry) if now < entry.get().kept_until() => entry,
            _ => return None,
        };
        let (write, outcome) = decide(entry.get());
        match write {
            Write::Nothing => {}
            Write::Replace(record) => {
                self.due.follow(key, Some(&**entry.get()), Some(&record));
                **entry.get_mut() = record;
            }
            Write::Delete => {
                self.due.follow(key, Some(&**entry.get()), None);
                if let Some(player) = R::entries_under(key) {
                    self.entries.remove(&player);
                }
                self.counts.remove(entry.remove().quota());
            }
        }
        Some(outcome)
    }

    pub fn held(&self) -> Held {
        let count = |quota| self.counts.count(quota);
        Held {
            games: Some(count(Quota::AnonymousGames) + count(Quota::OtherGames)),
            players: Some(count(Quota::Players)),
            leagues: Some(count(Quota::Leagues)),
        }
    }

    /// Drops the records that have expired. That takes too long for a thread that serves requests.
    pub async fn sweep(self: &Arc<Self>, now: Moment) {
        let store = Arc::clone(self);
        // The wait fails only if the runtime is shutting down.
        let _ = tokio::task::spawn_blocking(move || store.tables.sweep(now, &store.counts)).await;
    }
}
