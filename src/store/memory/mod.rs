//! Records as plain values in this process.
//!
//! No function here is async, because a lock on a table held over an `.await` could deadlock.

mod census;
mod first_expiry;
mod table;

use std::any::Any;

use census::Census;
use dashmap::Entry;
use first_expiry::{FirstExpiry, earlier};
use table::{AnyTable, Table};

use super::StoreError;
use super::capacity::{Capacity, Usage};
use super::write::Write;
use crate::clock::Moment;
use crate::records::{Quota, Record, Signpost, StoredGame, StoredRoom};
use crate::rules::{League, Profile, Puzzle, Scorecard};

/// Every kind of record is listed here, and nowhere else. The other stores keep all kinds as text.
fn table_of_each_kind() -> Vec<Box<dyn AnyTable>> {
    vec![
        Table::<StoredGame>::boxed(),
        Table::<StoredRoom>::boxed(),
        Table::<Signpost>::boxed(),
        Table::<Puzzle>::boxed(),
        Table::<Profile>::boxed(),
        Table::<League>::boxed(),
        Table::<Scorecard>::boxed(),
    ]
}

pub struct MemoryStore {
    tables: Vec<Box<dyn AnyTable>>,
    census: Census,
    first_expiry: FirstExpiry,
}

impl MemoryStore {
    pub fn new(capacity: Capacity) -> Self {
        Self {
            tables: table_of_each_kind(),
            census: Census::new(capacity),
            first_expiry: FirstExpiry::default(),
        }
    }

    pub fn insert<R: Record>(
        &self,
        key: R::Key,
        record: R,
        usage: Usage,
        now: Moment,
    ) -> Result<bool, StoreError> {
        let entry = self.table::<R>().records.entry(key);
        match &entry {
            Entry::Occupied(held) if now < held.get().expires_at() => return Ok(false),
            // A new record takes an expired one's place in the count.
            Entry::Occupied(_) => {}
            Entry::Vacant(_) => self.census.add(R::QUOTA, usage)?,
        }
        if R::QUOTA == Some(Quota::Games) {
            self.first_expiry.note_new_game(record.expires_at());
        }
        entry.insert(Box::new(record));
        Ok(true)
    }

    pub fn get<R: Record>(&self, key: R::Key, now: Moment) -> Option<R> {
        let record = self.table::<R>().records.get(&key)?;
        (now < record.expires_at()).then(|| R::clone(&record))
    }

    pub fn read_and_write<R: Record, T>(
        &self,
        key: R::Key,
        now: Moment,
        decide: impl Fn(&R) -> (Write<R>, T),
    ) -> Option<T> {
        let mut entry = match self.table::<R>().records.entry(key) {
            Entry::Occupied(entry) if now < entry.get().expires_at() => entry,
            _ => return None,
        };
        let (write, outcome) = decide(entry.get());
        match write {
            Write::Nothing => {}
            Write::Replace(record) => **entry.get_mut() = record,
            Write::Delete => {
                entry.remove();
                self.census.remove(R::QUOTA);
            }
        }
        Some(outcome)
    }

    pub fn count(&self, quota: Quota) -> usize {
        self.census.count(quota)
    }

    /// When the first game or room expires.
    pub fn first_expiry(&self) -> Option<Moment> {
        self.first_expiry.get()
    }

    /// Drops the records that have expired.
    pub fn sweep(&self, now: Moment) {
        self.first_expiry.correct_by(|| {
            self.tables.iter().map(|table| table.sweep(now, &self.census)).fold(None, earlier)
        });
    }

    #[expect(clippy::expect_used, reason = "any test of a kind that is not listed fails here")]
    fn table<R: Record>(&self) -> &Table<R> {
        let mut tables = self.tables.iter().map(|table| table.as_ref() as &dyn Any);
        tables.find_map(<dyn Any>::downcast_ref).expect("`table_of_each_kind` lists this record")
    }
}
