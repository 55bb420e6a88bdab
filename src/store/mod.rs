//! Where records are kept. Every store makes an update atomic, and none knows the rules.

mod backend;
mod capacity;
mod context;
mod copy;
mod error;
mod faults;
mod location;
mod memory;
mod outage;
pub mod records;
mod redis;
mod repeats;
mod sqlite;
mod write;

use std::sync::Arc;
use std::time::Duration;

pub use backend::Backend;
pub use capacity::{Capacity, Held, Shortage, Usage};
pub use context::Context;
pub use copy::copy;
pub use error::StoreError;
use faults::FaultLog;
pub use location::Location;
pub use memory::Storable;
pub use outage::Outage;
pub use sqlite::LogNotMerged;
use write::Write;

use crate::clock::{Clock, Moment};
use crate::ids::RoomCode;
use crate::store::records::StoredRoom;

const MERGE_LOG_EVERY: Duration = Duration::from_secs(3);

/// Records of every kind, on one backend. A record that has expired counts as missing.
///
/// A failure has been counted and logged by the time that it is returned.
pub struct Store {
    backend: Backend,
    clock: Clock,
    ttl: Duration,
    faults: Arc<FaultLog>,
    outage: Arc<Outage>,
}

/// What came of an update.
pub struct Updated<R, T> {
    pub before: R,
    /// This equals `before` if nothing was written.
    pub after: R,
    /// What the change returned.
    pub outcome: T,
}

/// What a replica hears of the others' moves.
pub enum RoomNews {
    Changed(RoomCode),
    MayHaveMissedSome,
}

impl Store {
    pub fn new(
        backend: Backend,
        Context { clock, outage, faults }: Context,
        ttl: Duration,
    ) -> Self {
        Self { backend, clock, ttl, faults, outage }
    }

    /// The time that all replicas go by.
    pub fn now(&self) -> Moment {
        self.clock.now()
    }

    pub fn outage(&self) -> &Arc<Outage> {
        &self.outage
    }

    /// Whether its players and leagues outlive a restart of this server and of the store.
    pub fn is_durable(&self) -> bool {
        match &self.backend {
            Backend::Memory(_) => false,
            Backend::Sqlite(_) | Backend::MemoryAndSqlite(..) => true,
            Backend::Redis(store) => store.is_durable(),
        }
    }

    /// Whether other replicas may use it too.
    pub fn is_shared(&self) -> bool {
        matches!(self.backend, Backend::Redis(_))
    }

    /// How long a game lives after its last change.
    pub fn ttl(&self) -> Duration {
        self.ttl
    }

    /// Stores `record` unless `key` is taken, and says whether it did.
    pub async fn insert<R: Storable>(
        &self,
        key: R::Key,
        record: R,
        usage: Usage,
    ) -> Result<bool, StoreError> {
        let is_kept_apart = self.backend.keeps_apart(&record);
        let inserted = self.backend.insert(key, record, usage, self.now()).await;
        if inserted == Ok(true) && !is_kept_apart {
            self.outage.end();
        }
        self.reported(inserted)
    }

    pub async fn get<R: Storable>(&self, key: R::Key) -> Result<Option<R>, StoreError> {
        self.reported(self.backend.get(key, self.now()).await)
    }

    /// Runs `change` on the record with no other change in between, or returns `None` if there
    /// is no record. `change` gets a copy and the time, and may run more than once.
    ///
    /// The record is renewed and written if it no longer equals what was read. What `change`
    /// returns plays no part in that.
    /// After a timeout the write may have happened.
    pub async fn update<R: Storable, T: Send + 'static>(
        &self,
        key: R::Key,
        change: impl Fn(&mut R, Moment) -> T + Send + 'static,
    ) -> Result<Option<Updated<R, T>>, StoreError> {
        let (now, ttl) = (self.now(), self.ttl);
        let decide = move |before: &R| {
            let mut after = before.clone();
            let outcome = change(&mut after, now);
            let write = if after == *before {
                Write::Nothing
            } else {
                after.renew(now, ttl);
                Write::Replace(after.clone())
            };
            (write, Updated { before: before.clone(), after, outcome })
        };
        let updated = self.backend.read_and_write(key, now, decide).await;
        match &updated {
            Ok(Some(Updated { after, .. })) if self.backend.keeps_apart(after) => {}
            Ok(Some(Updated { before, after, .. })) if after != before => self.outage.end(),
            Err(error) if !error.is_unreadable() => self.outage.begin(),
            _ => {}
        }
        self.reported(updated)
    }

    /// Removes the record if `may_go` says so. Either way it returns the record that was judged.
    pub async fn delete_if<R: Storable>(
        &self,
        key: R::Key,
        may_go: impl Fn(&R) -> bool + Send + 'static,
    ) -> Result<Option<R>, StoreError> {
        let decide = move |stored: &R| {
            (if may_go(stored) { Write::Delete } else { Write::Nothing }, stored.clone())
        };
        self.reported(self.backend.read_and_write(key, self.now(), decide).await)
    }

    pub async fn check(&self) -> Result<(), StoreError> {
        self.reported(self.backend.check().await)
    }

    pub async fn held(&self) -> Held {
        self.backend.held().await
    }

    /// Sweeps out what has expired, and merges SQLite's log into its file, for as long as the server runs.
    pub async fn maintain(&self) {
        let sweep = async {
            loop {
                let _ = self.reported(self.backend.maintain(self.now()).await);
                tokio::time::sleep(Duration::from_secs(30).min(self.ttl / 2)).await;
            }
        };
        let merge_log = async {
            loop {
                tokio::time::sleep(MERGE_LOG_EVERY).await;
                let _ = self.reported(self.backend.merge_log().await);
            }
        };
        tokio::join!(sweep, merge_log);
    }

    /// Passes on the changes that replicas make to rooms.
    pub async fn follow_rooms(&self, tell: impl Fn(RoomNews)) -> ! {
        let heard = |key: Option<&str>| match key.map(StoredRoom::code_in_key) {
            None => tell(RoomNews::MayHaveMissedSome),
            Some(Some(code)) => tell(RoomNews::Changed(code)),
            // A later release may announce other kinds of record.
            Some(None) => {}
        };
        self.backend.listen(heard).await
    }

    /// Leaves a SQLite file whole and unlocked. The other stores need no closing.
    /// It fails if the file is whole only together with its log.
    pub async fn close(&self) -> Result<(), LogNotMerged> {
        self.backend.close().await
    }

    fn reported<T>(&self, outcome: Result<T, StoreError>) -> Result<T, StoreError> {
        outcome.inspect_err(|error| self.faults.report(error))
    }
}

#[cfg(test)]
mod tests;
