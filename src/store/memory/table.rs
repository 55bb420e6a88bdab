use std::any::Any;

use dashmap::DashMap;

use super::census::Census;
use super::first_expiry::earlier;
use crate::clock::Moment;
use crate::records::{Quota, Record};

/// A map is locked, swept and grown one shard at a time. With this many, a request waits for at
/// most a few thousand of a million records.
const SHARDS: usize = 256;

/// All the records of one kind.
pub struct Table<R: Record> {
    /// The records are boxed, because a hash table has up to twice as many slots as entries.
    pub records: DashMap<R::Key, Box<R>>,
}

/// A [`Table`] without its kind of record, so that different tables can share a list.
pub trait AnyTable: Any + Send + Sync {
    /// Drops the records that have expired, and takes them off the `census`.
    /// Returns the first expiry of the games that are left.
    fn sweep(&self, now: Moment, census: &Census) -> Option<Moment>;
}

impl<R: Record> Table<R> {
    pub fn boxed() -> Box<dyn AnyTable> {
        Box::new(Self { records: DashMap::with_shard_amount(SHARDS) })
    }
}

impl<R: Record> AnyTable for Table<R> {
    fn sweep(&self, now: Moment, census: &Census) -> Option<Moment> {
        let mut first_expiry = None;
        self.records.retain(|_, record| {
            let is_alive = now < record.expires_at();
            if is_alive {
                first_expiry = earlier(first_expiry, Some(record.expires_at()));
            } else {
                census.remove(R::QUOTA);
            }
            is_alive
        });
        if self.records.len() * 4 <= self.records.capacity() {
            self.records.shrink_to_fit();
        }
        first_expiry.filter(|_| R::QUOTA == Some(Quota::Games))
    }
}
