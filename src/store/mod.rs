//! Where records are kept. Every store makes an update atomic, and no backend knows the rules.

mod backend;
mod capacity;
mod context;
mod copy;
mod due;
mod entries;
mod error;
mod faults;
mod location;
mod memory;
mod migration;
mod outage;
mod puzzles;
mod raw;
pub mod records;
mod redis;
mod repeats;
mod sqlite;
mod write;

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

pub use backend::Backend;
pub use capacity::{Capacity, Held, Quota, Shortage, Usage};
pub use context::Context;
pub use copy::copy;
pub use due::DueRecord;
pub use error::{StoreError, if_readable, unless_damaged};
use faults::FaultLog;
pub use location::Location;
pub use memory::{MemoryStore, Storable};
pub use outage::Outage;
pub use redis::RedisStore;
pub use sqlite::{LogNotMerged, SqliteStore};
use write::{Decide, Write};

use crate::clock::{Clock, Moment};
use crate::ids::RoomCode;
use crate::store::records::RecordKey;

const MERGE_LOG_EVERY: Duration = Duration::from_secs(3);

/// Records of every kind, on one backend. A record that has expired counts as missing.
///
/// A failure has been counted and logged by the time that it is returned.
pub struct Store {
    backend: Backend,
    /// With a data folder, new anonymous solo games are kept here. The backend may hold such games
    /// too, from a server that was started with `--store sqlite:`.
    memory: Option<Arc<MemoryStore>>,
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
    pub fn new(backend: Backend, context: Context, ttl: Duration) -> Self {
        let Context { clock, outage, faults } = context;
        Self { backend, memory: None, clock, ttl, faults, outage }
    }

    pub fn with_anonymous_games_in(self, memory: Arc<MemoryStore>) -> Self {
        Self { memory: Some(memory), ..self }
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
            Backend::Sqlite(_) => true,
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
        if let (Some(memory), Some(Quota::AnonymousGames)) = (&self.memory, record.quota()) {
            return self.reported(memory.insert(key, record, usage, self.now()));
        }
        let inserted = self.backend.insert(key, record, usage, self.now()).await;
        if inserted == Ok(true) {
            self.outage.end();
        }
        self.reported(inserted)
    }

    pub async fn get<R: Storable>(&self, key: R::Key) -> Result<Option<R>, StoreError> {
        Ok(self.get_kept::<R>(key).await?.filter(|record| !record.is_lingering(self.now())))
    }

    /// As [`Store::get`], but it also finds a record that lingers.
    pub async fn get_kept<R: Storable>(&self, key: R::Key) -> Result<Option<R>, StoreError> {
        let now = self.now();
        match self.memory.as_ref().and_then(|memory| memory.get(key, now)) {
            None => self.migrating::<R, _, _>(key, || self.backend.get(key, now)).await,
            found => Ok(found),
        }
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
        change: impl Fn(&mut R, Moment) -> T + Send + Sync + 'static,
    ) -> Result<Option<Updated<R, T>>, StoreError> {
        let (now, ttl) = (self.now(), self.ttl);
        let decide = move |before: &R| {
            if before.is_lingering(now) {
                return (Write::Nothing, None);
            }
            let mut after = before.clone();
            let outcome = change(&mut after, now);
            let write = if after == *before {
                Write::Nothing
            } else {
                after.renew(now, ttl);
                Write::Replace(after.clone())
            };
            (write, Some(Updated { before: before.clone(), after, outcome }))
        };
        // A write to memory shows nothing of the backend's health, so it ends no outage.
        if let Some(updated) = self.read_and_write_memory(key, now, &decide) {
            return Ok(updated);
        }
        let updated = self.read_and_write_backend(key, now, decide).await.map(Option::flatten);
        match &updated {
            Ok(Some(Updated { before, after, .. })) if after != before => self.outage.end(),
            Err(error) if !error.is_unreadable() => self.outage.begin(),
            _ => {}
        }
        updated
    }

    /// Removes the record if `may_go` says so. Either way it returns the record that was judged.
    /// A record that still owes a result leaves its [remains](records::Record::remains).
    pub async fn delete_if<R: Storable>(
        &self,
        key: R::Key,
        may_go: impl Fn(&R) -> bool + Send + Sync + 'static,
    ) -> Result<Option<R>, StoreError> {
        let now = self.now();
        let decide = move |stored: &R| {
            if stored.is_lingering(now) {
                return (Write::Nothing, None);
            }
            let removal = || stored.remains(now).map_or(Write::Delete, Write::Replace);
            (if may_go(stored) { removal() } else { Write::Nothing }, Some(stored.clone()))
        };
        match self.read_and_write_memory(key, now, &decide) {
            Some(judged) => Ok(judged),
            None => Ok(self.read_and_write_backend(key, now, decide).await?.flatten()),
        }
    }

    /// An update of the server's own, which renews nothing and also reaches a record that lingers.
    /// It returns the record as it then stands. One that has nothing left to linger for is deleted.
    /// It does not reach the anonymous games beside a data folder, which are never due.
    pub async fn amend<R: Storable>(
        &self,
        key: R::Key,
        change: impl Fn(&mut R, Moment) + Send + Sync + 'static,
    ) -> Result<Option<R>, StoreError> {
        let now = self.now();
        let decide = move |before: &R| {
            let mut after = before.clone();
            change(&mut after, now);
            if after == *before {
                (Write::Nothing, after)
            } else if after.due_at().is_none() && after.has_expired(now) {
                (Write::Delete, after)
            } else {
                (Write::Replace(after.clone()), after)
            }
        };
        self.read_and_write_backend(key, now, decide).await
    }

    /// Deletes a player or a league that has expired.
    pub async fn delete_expired<R: Storable>(&self, key: R::Key) -> Result<(), StoreError> {
        let now = self.now();
        let decide =
            move |stored: &R| if stored.has_expired(now) { Write::Delete } else { Write::Nothing };
        self.decide_in_backend(key, now, Arc::new(decide)).await.map(drop)
    }

    /// Gives `None` unless the record is one of the anonymous games beside a data folder.
    fn read_and_write_memory<R: Storable, T>(
        &self,
        key: R::Key,
        now: Moment,
        decide: impl Fn(&R) -> (Write<R>, T),
    ) -> Option<T> {
        self.memory.as_ref()?.read_and_write(key, now, decide)
    }

    async fn read_and_write_backend<R: Storable, T: Send + 'static>(
        &self,
        key: R::Key,
        now: Moment,
        decide: impl Fn(&R) -> (Write<R>, T) + Send + Sync + 'static,
    ) -> Result<Option<T>, StoreError> {
        // A `Decide` returns only the write, so the outcome of its last try leaves through this slot.
        let latest_outcome = Arc::new(Mutex::new(None));
        let noted = Arc::clone(&latest_outcome);
        let decide_and_note: Decide<R> = Arc::new(move |record| {
            let (write, outcome) = decide(record);
            *noted.lock().unwrap_or_else(PoisonError::into_inner) = Some(outcome);
            write
        });
        let was_found = self.decide_in_backend(key, now, decide_and_note).await?;
        let outcome = latest_outcome.lock().unwrap_or_else(PoisonError::into_inner).take();
        Ok(outcome.filter(|_| was_found))
    }

    async fn decide_in_backend<R: Storable>(
        &self,
        key: R::Key,
        now: Moment,
        decide: Decide<R>,
    ) -> Result<bool, StoreError> {
        self.migrating::<R, _, _>(key, || self.backend.read_and_write(key, now, decide.clone()))
            .await
    }

    /// Erases the copies of deleted records that SQLite's log holds. A failure is logged, and tried again.
    pub async fn erase_deleted(&self) {
        if let Backend::Sqlite(file) = &self.backend {
            let _ = self.reported(file.erase_log().await);
        }
    }

    pub async fn check(&self) -> Result<(), StoreError> {
        self.reported(self.backend.check().await)
    }

    pub async fn held(&self) -> Held {
        let in_memory = self.memory.as_ref().and_then(|memory| memory.held().games).unwrap_or(0);
        let held = self.backend.held().await;
        Held { games: held.games.map(|games| games + in_memory), ..held }
    }

    /// Sweeps out what has expired, merges SQLite's log into its file, and indexes what an earlier
    /// release or a copy has stored. It never ends.
    pub async fn maintain(&self) {
        let sweep = async {
            loop {
                if let Some(memory) = &self.memory {
                    memory.sweep(self.now()).await;
                }
                let _ = self.reported(self.backend.maintain(self.now()).await);
                tokio::time::sleep(Duration::from_secs(30).min(self.ttl / 2)).await;
            }
        };
        let merge_log = async {
            while let Backend::Sqlite(file) = &self.backend {
                tokio::time::sleep(MERGE_LOG_EVERY).await;
                let _ = self.reported(file.merge_log().await);
            }
        };
        tokio::join!(sweep, merge_log, self.keep_indexed());
    }

    /// Passes on the changes that replicas make to rooms.
    pub async fn follow_rooms(&self, tell: impl Fn(RoomNews)) -> ! {
        let heard = |key: Option<&str>| match key.map(RecordKey::parse) {
            None => tell(RoomNews::MayHaveMissedSome),
            Some(Some(RecordKey::Room(code))) => tell(RoomNews::Changed(code)),
            // A later release may announce other kinds of record.
            Some(_) => {}
        };
        self.backend.listen(heard).await
    }

    /// Leaves a SQLite file whole and unlocked. The other stores need no closing.
    /// It fails if the file is whole only together with its log.
    pub async fn close(&self) -> Result<(), LogNotMerged> {
        if let Backend::Sqlite(file) = &self.backend { file.close().await } else { Ok(()) }
    }

    fn reported<T>(&self, outcome: Result<T, StoreError>) -> Result<T, StoreError> {
        outcome.inspect_err(|error| self.faults.report(error))
    }
}

#[cfg(test)]
mod tests;
