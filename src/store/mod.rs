//! Where records are kept. Every store makes an update atomic, and none knows the rules.

mod backend;
mod capacity;
mod error;
mod faults;
mod memory;
mod redis;
mod runs;
mod sqlite;
mod write;

use std::sync::Arc;
use std::time::Duration;

pub use backend::Backend;
pub use capacity::Usage;
use error::StoreError;
use faults::FaultLog;
use write::Write;

use crate::api::Problem;
use crate::clock::{Clock, Moment};
use crate::ids::RoomCode;
use crate::metrics::Metrics;
use crate::records::{Record, StoredRoom};

/// Records of every kind, on one backend. One that has expired is the same as one that never was.
pub struct Store {
    backend: Backend,
    ttl: Duration,
    faults: FaultLog,
}

/// What came of an update.
pub struct Updated<R, T> {
    /// The record as it now stands.
    pub record: R,
    pub changed: bool,
    /// What the closure returned.
    pub outcome: T,
}

/// What a replica hears of the others' moves.
pub enum RoomNews {
    Changed(RoomCode),
    MayHaveMissedSome,
}

impl Store {
    pub fn new(backend: Backend, ttl: Duration, metrics: Arc<Metrics>) -> Self {
        Self { backend, ttl, faults: FaultLog::new(metrics) }
    }

    /// How long a game lives after its last change.
    pub fn ttl(&self) -> Duration {
        self.ttl
    }

    /// Stores `record` unless `key` is taken, and says whether it did.
    pub async fn insert<R: Record>(
        &self,
        key: R::Key,
        record: R,
        usage: Usage,
        now: Moment,
    ) -> Result<bool, Problem> {
        match self.backend.insert(key, record, usage, now).await {
            Err(StoreError::Full(shortage)) => {
                let free_place_in = self.backend.free_place_in(now, self.time_between_sweeps());
                let wait = shortage.wait(free_place_in.await);
                Err(Problem { wait, ..self.faults.report(shortage.into()) })
            }
            inserted => inserted.map_err(|error| self.faults.report(error)),
        }
    }

    pub async fn get<R: Record>(&self, key: R::Key, now: Moment) -> Result<Option<R>, Problem> {
        self.backend.get(key, now).await.map_err(|error| self.faults.report(error))
    }

    /// Runs `change` on the record with no other change in between, or returns `None` if there
    /// is no record. `change` works on a copy, and may run more than once.
    ///
    /// A record has changed if it no longer equals what was read. Only then is it renewed and
    /// written, and nothing is written if `change` fails.
    pub async fn update<R: Record, T: Send + 'static>(
        &self,
        key: R::Key,
        now: Moment,
        change: impl Fn(&mut R) -> Result<T, Problem> + Send + 'static,
    ) -> Result<Option<Updated<R, T>>, Problem> {
        let ttl = self.ttl;
        let decide = move |stored: &R| {
            let mut record = stored.clone();
            let outcome = match change(&mut record) {
                Ok(outcome) => outcome,
                Err(problem) => return (Write::Nothing, Err(problem)),
            };
            if record == *stored {
                return (Write::Nothing, Ok(Updated { record, changed: false, outcome }));
            }
            record.renew(now, ttl);
            (Write::Replace(record.clone()), Ok(Updated { record, changed: true, outcome }))
        };
        let updated = self.backend.read_and_write(key, now, decide).await;
        updated.map_err(|error| self.faults.report(error))?.transpose()
    }

    /// Removes the record, and returns it as it was at that moment.
    pub async fn delete<R: Record>(&self, key: R::Key, now: Moment) -> Result<Option<R>, Problem> {
        let decide = |stored: &R| (Write::Delete, stored.clone());
        let deleted = self.backend.read_and_write(key, now, decide).await;
        deleted.map_err(|error| self.faults.report(error))
    }

    /// Fails if the store does not answer.
    pub async fn check(&self) -> Result<(), Problem> {
        self.backend.check().await.map_err(|error| self.faults.report(error))
    }

    /// How many games are held, if the store can tell just now.
    pub async fn count(&self) -> Option<usize> {
        self.backend.count().await.ok()
    }

    /// The store's own upkeep, which runs for as long as the server does.
    pub async fn maintain(&self, clock: &Clock) -> ! {
        loop {
            if let Err(error) = self.backend.maintain(clock.now()).await {
                self.faults.report(error);
            }
            tokio::time::sleep(self.time_between_sweeps()).await;
        }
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
    pub async fn close(&self) {
        self.backend.close().await;
    }

    fn time_between_sweeps(&self) -> Duration {
        Duration::from_secs(30).min(self.ttl / 2)
    }
}

#[cfg(test)]
mod tests;
