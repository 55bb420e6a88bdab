//! The three places that records can be kept in, behind one set of calls.
//!
//! The futures of the stores that do I/O are large. Boxing them keeps that size out of every
//! request that the memory store serves.

use std::convert::Infallible;
use std::sync::Arc;

use super::StoreError;
use super::capacity::{Held, Usage};
use super::due::DueKey;
use super::memory::{MemoryStore, Storable};
use super::raw::{RawEntry, RawRecord};
use super::records::Record;
use super::redis::{self, RedisStore};
use super::sqlite::SqliteStore;
use super::write::Decide;
use crate::clock::Moment;

pub enum Backend {
    Memory(Arc<MemoryStore>),
    Sqlite(SqliteStore),
    Redis(Arc<RedisStore>),
}

/// A walk through all the records of a store.
pub enum Scan<'a> {
    /// The memory store holds only what this server has put there.
    Nothing,
    Sqlite {
        store: &'a SqliteStore,
        last_row: i64,
    },
    Redis(&'a RedisStore, redis::Scan),
}

impl Scan<'_> {
    pub(super) async fn next_batch(
        &mut self,
        now: Moment,
    ) -> Result<Option<Vec<RawRecord>>, StoreError> {
        match self {
            Self::Nothing => Ok(None),
            Self::Sqlite { store, last_row } => store.records_after(last_row, now).await,
            Self::Redis(store, scan) => store.scan_further(scan).await,
        }
    }
}

impl Backend {
    pub(super) async fn insert<R: Storable>(
        &self,
        key: R::Key,
        record: R,
        usage: Usage,
        now: Moment,
    ) -> Result<bool, StoreError> {
        match self {
            Self::Memory(store) => store.insert(key, record, usage, now),
            Self::Sqlite(store) => Box::pin(store.insert(key, record, usage, now)).await,
            Self::Redis(store) => Box::pin(store.insert(key, record, usage)).await,
        }
    }

    pub(super) async fn get<R: Storable>(
        &self,
        key: R::Key,
        now: Moment,
    ) -> Result<Option<R>, StoreError> {
        match self {
            Self::Memory(store) => Ok(store.get(key, now)),
            Self::Sqlite(store) => Box::pin(store.get(key, now)).await,
            Self::Redis(store) => Box::pin(store.get(key)).await,
        }
    }

    /// Shows the record to `decide`, and makes the write that it asks for, as one atomic step.
    /// It says whether there was a record.
    pub(super) async fn read_and_write<R: Storable>(
        &self,
        key: R::Key,
        now: Moment,
        decide: Decide<R>,
    ) -> Result<bool, StoreError> {
        match self {
            Self::Memory(store) => {
                Ok(store.read_and_write(key, now, |record| (decide(record), ())).is_some())
            }
            Self::Sqlite(store) => Box::pin(store.read_and_write(key, now, decide)).await,
            Self::Redis(store) => Box::pin(store.read_and_write(key, decide)).await,
        }
    }

    /// Up to `limit` items that are due at `now`. Redis moves them ahead for the time of a lease.
    /// The others have one server, which says where it has got to with `after`.
    pub(super) async fn claim_due(
        &self,
        after: DueKey,
        now: Moment,
        limit: usize,
    ) -> Result<Vec<DueKey>, StoreError> {
        match self {
            Self::Memory(store) => Ok(store.due.list(after, now, limit)),
            Self::Sqlite(store) => store.due(after, now, limit).await,
            Self::Redis(store) => store.claim_due(now, limit).await,
        }
    }

    /// The keys of up to `limit` records that are due or claimed. It claims none itself.
    pub(super) async fn list_due(
        &self,
        now: Moment,
        limit: usize,
    ) -> Result<Vec<String>, StoreError> {
        let items = match self {
            Self::Memory(store) => store.due.list(DueKey::START, now, limit),
            Self::Sqlite(store) => store.due(DueKey::START, now, limit).await?,
            Self::Redis(store) => return store.due_or_claimed(now, limit).await,
        };
        Ok(items.into_iter().map(|item| item.key).collect())
    }

    /// Moves a claimed item to another time, or drops it, unless a write has moved it meanwhile.
    pub(super) async fn refile(&self, item: DueKey, to: Option<Moment>) -> Result<(), StoreError> {
        match self {
            // Its index changes together with its records, and it can read them all.
            Self::Memory(_) => Ok(()),
            Self::Sqlite(store) => store.refile(item, to).await,
            Self::Redis(store) => store.refile(item, to).await,
        }
    }

    /// Whether the index of due times covers every record.
    pub(super) async fn is_indexed(&self) -> Result<bool, StoreError> {
        match self {
            Self::Memory(_) => Ok(true),
            Self::Sqlite(store) => store.is_indexed().await,
            Self::Redis(store) => store.is_indexed().await,
        }
    }

    pub(super) async fn note_indexed(&self) -> Result<(), StoreError> {
        match self {
            Self::Memory(_) => Ok(()),
            Self::Sqlite(store) => store.note_indexed().await,
            Self::Redis(store) => store.note_indexed().await,
        }
    }

    pub(super) async fn scan(&self) -> Result<Scan<'_>, StoreError> {
        Ok(match self {
            Self::Memory(_) => Scan::Nothing,
            Self::Sqlite(store) => Scan::Sqlite { store, last_row: i64::MIN },
            Self::Redis(store) => Scan::Redis(store, store.scan().await?),
        })
    }

    pub(super) async fn read_text(
        &self,
        key: String,
        now: Moment,
    ) -> Result<Option<String>, StoreError> {
        match self {
            Self::Memory(_) => Ok(None),
            Self::Sqlite(store) => store.read_text(key, now).await,
            Self::Redis(store) => store.read_text(key).await,
        }
    }

    /// Writes and indexes the record, unless what is stored is no longer `old_text`. A player's
    /// `entries` are written in the same step.
    pub(super) async fn rewrite<R: Record>(
        &self,
        key: R::Key,
        old_text: String,
        record: R,
        entries: Vec<RawEntry>,
    ) -> Result<(), StoreError> {
        match self {
            Self::Memory(_) => Ok(()),
            Self::Sqlite(store) => store.rewrite(key, old_text, record, entries).await,
            Self::Redis(store) => store.rewrite(key, old_text, record, entries).await,
        }
    }

    pub(super) async fn check(&self) -> Result<(), StoreError> {
        match self {
            Self::Memory(_) => Ok(()),
            Self::Sqlite(store) => store.held().await.map(drop),
            Self::Redis(store) => store.check().await,
        }
    }

    pub(super) async fn held(&self) -> Held {
        match self {
            Self::Memory(store) => store.held(),
            Self::Sqlite(store) => store.held().await.unwrap_or_default(),
            Self::Redis(store) => Held { games: store.count().await.ok(), ..Held::default() },
        }
    }

    /// One round of upkeep, which for Redis never ends.
    pub(super) async fn maintain(&self, now: Moment) -> Result<(), StoreError> {
        match self {
            Self::Memory(store) => store.sweep(now).await,
            Self::Sqlite(store) => store.sweep(now).await?,
            // Redis needs no sweep, since it drops a key at its expiry.
            Self::Redis(store) => store.stay_connected().await,
        }
        Ok(())
    }

    /// `heard` gets the key of each watched record that any replica changes, and `None` whenever
    /// some may have been missed. Only Redis has more than one replica.
    pub(super) async fn listen(&self, heard: impl Fn(Option<&str>)) -> ! {
        match self {
            Self::Redis(store) => store.listen(heard).await,
            _ => match std::future::pending::<Infallible>().await {},
        }
    }
}
