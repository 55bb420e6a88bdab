//! The three places that records can be kept in, behind one set of calls.
//!
//! The futures of the stores that do I/O are large. Boxing them keeps that size out of every
//! request that the memory store serves.

use std::convert::Infallible;
use std::sync::Arc;

use super::StoreError;
use super::capacity::{Held, Usage};
use super::memory::{MemoryStore, Storable};
use super::redis::RedisStore;
use super::sqlite::SqliteStore;
use super::write::Write;
use crate::clock::Moment;

pub enum Backend {
    Memory(Arc<MemoryStore>),
    Sqlite(SqliteStore),
    Redis(Arc<RedisStore>),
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
    pub(super) async fn read_and_write<R: Storable, T: Send + 'static>(
        &self,
        key: R::Key,
        now: Moment,
        decide: impl Fn(&R) -> (Write<R>, T) + Send + 'static,
    ) -> Result<Option<T>, StoreError> {
        match self {
            Self::Memory(store) => Ok(store.read_and_write(key, now, decide)),
            Self::Sqlite(store) => Box::pin(store.read_and_write(key, now, decide)).await,
            Self::Redis(store) => Box::pin(store.read_and_write(key, decide)).await,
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
            // Redis needs no sweep, since its keys expire by themselves.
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
