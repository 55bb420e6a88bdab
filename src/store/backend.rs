//! The places that records can be kept in, behind one set of calls.
//!
//! The futures of the stores that do I/O are large. Boxing them keeps that size out of every
//! request that the memory store serves.

use std::convert::Infallible;
use std::path::PathBuf;
use std::sync::Arc;

use super::capacity::{Capacity, Held, Usage};
use super::memory::{MemoryStore, Storable};
use super::redis::{RedisStore, Topology};
use super::sqlite::{LogNotMerged, OpenError, SqliteStore};
use super::write::Write;
use super::{Context, StoreError};
use crate::clock::Moment;
use crate::store::records::Quota;

pub enum Backend {
    Memory(Arc<MemoryStore>),
    Sqlite(SqliteStore),
    /// New anonymous solo games go to memory, and all else to the file. The file may hold such
    /// games too, from a server that was started with `--store sqlite:`.
    MemoryAndSqlite(Arc<MemoryStore>, SqliteStore),
    Redis(Arc<RedisStore>),
}

impl Backend {
    pub fn memory(capacity: Capacity) -> Self {
        Self::Memory(Arc::new(MemoryStore::new(capacity)))
    }

    pub async fn sqlite(path: PathBuf, capacity: Capacity) -> Result<Self, OpenError> {
        Ok(Self::Sqlite(SqliteStore::open(path, capacity).await?))
    }

    pub async fn memory_and_sqlite(path: PathBuf, capacity: Capacity) -> Result<Self, OpenError> {
        let file = SqliteStore::open(path, capacity).await?;
        Ok(Self::MemoryAndSqlite(Arc::new(MemoryStore::new(capacity)), file))
    }

    /// A Redis that is down is connected to when it returns.
    pub async fn redis(topology: Topology, replicas: usize, context: Context) -> Self {
        Self::Redis(Arc::new(RedisStore::open(topology, replicas, context).await))
    }

    /// Whether the record goes to memory although there is a file. Writing it then shows nothing of
    /// the file's health.
    pub(super) fn keeps_apart(&self, record: &impl Storable) -> bool {
        matches!(self, Self::MemoryAndSqlite(..)) && record.quota() == Some(Quota::AnonymousGames)
    }

    pub(super) async fn insert<R: Storable>(
        &self,
        key: R::Key,
        record: R,
        usage: Usage,
        now: Moment,
    ) -> Result<bool, StoreError> {
        match self {
            Self::Memory(store) => store.insert(key, record, usage, now),
            Self::MemoryAndSqlite(store, _) if self.keeps_apart(&record) => {
                store.insert(key, record, usage, now)
            }
            Self::Sqlite(store) | Self::MemoryAndSqlite(_, store) => {
                Box::pin(store.insert(key, record, usage, now)).await
            }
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
            Self::MemoryAndSqlite(memory, file) => match memory.get(key, now) {
                None => Box::pin(file.get(key, now)).await,
                found => Ok(found),
            },
            Self::Redis(store) => Box::pin(store.get(key)).await,
        }
    }

    /// Shows the record to `decide`, and makes the write that it asks for, as one atomic step.
    pub(super) async fn read_and_write<R: Storable, T: Send + 'static>(
        &self,
        key: R::Key,
        now: Moment,
        decide: impl Fn(&R) -> (Write<R>, T) + Send + 'static,
    ) -> Result<Option<T>, StoreError> {
        match self {
            Self::Memory(store) => Ok(store.read_and_write(key, now, decide)),
            Self::Sqlite(store) => Box::pin(store.read_and_write(key, now, decide)).await,
            Self::MemoryAndSqlite(memory, file) => match memory.read_and_write(key, now, &decide) {
                None => Box::pin(file.read_and_write(key, now, decide)).await,
                found => Ok(found),
            },
            Self::Redis(store) => Box::pin(store.read_and_write(key, decide)).await,
        }
    }

    pub(super) async fn check(&self) -> Result<(), StoreError> {
        match self {
            Self::Memory(_) => Ok(()),
            Self::Sqlite(store) | Self::MemoryAndSqlite(_, store) => store.held().await.map(drop),
            Self::Redis(store) => store.check().await,
        }
    }

    pub(super) async fn held(&self) -> Held {
        match self {
            Self::Memory(store) => store.held(),
            Self::Sqlite(store) => store.held().await.unwrap_or_default(),
            Self::MemoryAndSqlite(memory, file) => {
                let in_file = file.held().await.unwrap_or_default();
                let games = in_file.games.zip(memory.held().games).map(|(some, more)| some + more);
                Held { games, ..in_file }
            }
            Self::Redis(store) => Held { games: store.count().await.ok(), ..Held::default() },
        }
    }

    /// One round of upkeep, which for Redis never ends.
    pub(super) async fn maintain(&self, now: Moment) -> Result<(), StoreError> {
        match self {
            Self::Memory(store) => {
                sweep(store, now).await;
                Ok(())
            }
            Self::Sqlite(store) => store.sweep(now).await,
            Self::MemoryAndSqlite(memory, file) => {
                sweep(memory, now).await;
                file.sweep(now).await
            }
            // Redis needs no sweep, since its keys expire by themselves.
            Self::Redis(store) => store.stay_connected().await,
        }
    }

    /// `heard` gets the key of each watched record that any replica changes, and `None` whenever
    /// some may have been missed. Only Redis has more than one replica.
    pub(super) async fn listen(&self, heard: impl Fn(Option<&str>)) -> ! {
        match self {
            Self::Memory(_) | Self::Sqlite(_) | Self::MemoryAndSqlite(..) => {
                match std::future::pending::<Infallible>().await {}
            }
            Self::Redis(store) => store.listen(heard).await,
        }
    }

    pub(super) async fn merge_log(&self) -> Result<(), StoreError> {
        match self {
            Self::Memory(_) | Self::Redis(_) => Ok(()),
            Self::Sqlite(store) | Self::MemoryAndSqlite(_, store) => store.merge_log().await,
        }
    }

    pub(super) async fn close(&self) -> Result<(), LogNotMerged> {
        match self {
            Self::Memory(_) | Self::Redis(_) => Ok(()),
            Self::Sqlite(store) | Self::MemoryAndSqlite(_, store) => store.close().await,
        }
    }
}

/// A sweep of a million games is too long for a thread that also serves requests.
async fn sweep(store: &Arc<MemoryStore>, now: Moment) {
    let store = Arc::clone(store);
    // The wait fails only if the runtime is shutting down.
    let _ = tokio::task::spawn_blocking(move || store.sweep(now)).await;
}
