//! Records as plain values in this process.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use dashmap::{DashMap, Entry};

use super::StoreError;
use super::capacity::{Shortage, Usage, check_count};
use super::write::Write;
use crate::clock::Moment;
use crate::records::Record;

/// A map is locked, swept and grown one shard at a time. With this many, a request waits for at
/// most a few thousand of a million records.
const SHARDS: usize = 256;
/// This is later than any `Moment`.
const NO_EXPIRY: u64 = u64::MAX;

/// How many games the tables hold between them, and how many they may.
pub struct GameCount {
    held: AtomicUsize,
    limit: usize,
    /// The earliest expiry of any game, in Unix milliseconds. It may be stale until the next sweep.
    first_expiry: AtomicU64,
}

/// No function here is async, because a lock on the map held over an `.await` could deadlock.
pub struct MemoryTable<R: Record> {
    /// The records are boxed, because a hash table has up to twice as many slots as entries.
    records: DashMap<R::Key, Box<R>>,
    count: Arc<GameCount>,
}

impl GameCount {
    pub fn up_to(limit: usize) -> Self {
        Self { held: AtomicUsize::new(0), limit, first_expiry: AtomicU64::new(NO_EXPIRY) }
    }

    pub fn held(&self) -> usize {
        self.held.load(Relaxed)
    }

    pub fn set_first_expiry(&self, first: Option<Moment>) {
        self.first_expiry.store(first.map_or(NO_EXPIRY, Moment::millis), Relaxed);
    }

    fn add<R: Record>(&self, record: &R, usage: Usage) -> Result<(), Shortage> {
        if !R::COUNTS_AS_GAME {
            return Ok(());
        }
        let check = |held| check_count(held, self.limit, usage);
        let add = |held| check(held).ok().map(|()| held + 1);
        // A failed update returns the count that was refused, and checking it again gives the reason.
        self.held.fetch_update(Relaxed, Relaxed, add).map(drop).or_else(check)?;
        self.first_expiry.fetch_min(record.expires_at().millis(), Relaxed);
        Ok(())
    }

    fn remove<R: Record>(&self) {
        self.held.fetch_sub(R::COUNTS_AS_GAME.into(), Relaxed);
    }
}

impl<R: Record> MemoryTable<R> {
    pub fn new(count: Arc<GameCount>) -> Self {
        Self { records: DashMap::with_shard_amount(SHARDS), count }
    }

    pub fn insert(
        &self,
        key: R::Key,
        record: R,
        usage: Usage,
        now: Moment,
    ) -> Result<bool, StoreError> {
        let entry = self.records.entry(key);
        match &entry {
            Entry::Occupied(held) if now < held.get().expires_at() => return Ok(false),
            // The new record takes the expired one's place in the count.
            Entry::Occupied(_) => {}
            Entry::Vacant(_) => self.count.add(&record, usage)?,
        }
        entry.insert(Box::new(record));
        Ok(true)
    }

    pub fn get(&self, key: R::Key, now: Moment) -> Option<R> {
        let record = self.records.get(&key)?;
        (now < record.expires_at()).then(|| R::clone(&record))
    }

    pub fn read_and_write<T>(
        &self,
        key: R::Key,
        now: Moment,
        decide: impl Fn(&R) -> (Write<R>, T),
    ) -> Option<T> {
        let mut entry = match self.records.entry(key) {
            Entry::Occupied(entry) if now < entry.get().expires_at() => entry,
            _ => return None,
        };
        let (write, outcome) = decide(entry.get());
        match write {
            Write::Nothing => {}
            Write::Replace(record) => **entry.get_mut() = record,
            Write::Delete => {
                entry.remove();
                self.count.remove::<R>();
            }
        }
        Some(outcome)
    }

    pub fn first_expiry_in_store(&self) -> Option<Moment> {
        Moment::from_millis(self.count.first_expiry.load(Relaxed))
    }

    /// Drops the records that have expired, and shrinks a map that is mostly empty.
    /// Returns the first expiry of the rest.
    pub fn sweep(&self, now: Moment) -> Option<Moment> {
        let mut first_expiry = NO_EXPIRY;
        self.records.retain(|_, record| {
            let alive = now < record.expires_at();
            if alive {
                first_expiry = first_expiry.min(record.expires_at().millis());
            } else {
                self.count.remove::<R>();
            }
            alive
        });
        if self.records.len() * 4 <= self.records.capacity() {
            self.records.shrink_to_fit();
        }
        Moment::from_millis(first_expiry)
    }
}
