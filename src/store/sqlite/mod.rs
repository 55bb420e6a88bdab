//! Records in a SQLite file, which one server writes and any program may read.

mod bulk;
mod checkpoint;
mod due;
mod entries;
mod failure;
mod file;
mod format;
mod identity;
mod open_error;
mod paths;
#[cfg(unix)]
mod permissions;
mod reserve;
mod row;
mod scan;
mod stale_log;
mod transaction;
mod wiping;
mod worker;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

pub use bulk::{Reader, Writer};
use failure::DISK_FULL;
use open_error::OpenError;
use row::RecordRow;
use rusqlite::{Connection, Row};
use transaction::OldPages;
use worker::Worker;

use super::StoreError;
use super::capacity::{Capacity, Held, Quota, Usage};
use super::write::{Decide, Write};
use crate::clock::Moment;
use crate::store::records::Record;
use crate::throttle::Throttle;

/// A sweep deletes this many records in a transaction, so that requests get in between.
const SWEEP_STEP: usize = 200;
/// A reader that holds back more of the log than this, which is 4 MB, is worth a warning.
const MANY_PAGES: u32 = 1_000;

pub struct SqliteStore {
    worker: Worker,
    capacity: Capacity,
    long_log_warnings: Throttle,
    /// The log may hold old pages with a player who has been deleted.
    must_erase_log: AtomicBool,
}

/// Why the file alone does not hold every write after a stop.
#[derive(Debug, thiserror::Error)]
#[error("the SQLite log was not merged into the file, because {0}. Keep the -wal file with it")]
pub struct LogNotMerged(String);

impl SqliteStore {
    pub async fn open(path: PathBuf, capacity: Capacity) -> Result<Self, OpenError> {
        let opened = tokio::task::spawn_blocking(move || file::open(&path)).await;
        let db = opened.map_err(std::io::Error::from)??;
        // The last server may have been killed just after a deletion.
        let (worker, must_erase_log) = (Worker::start(db)?, true.into());
        Ok(Self { worker, capacity, long_log_warnings: Throttle::default(), must_erase_log })
    }

    pub async fn insert<R: Record>(
        &self,
        key: R::Key,
        record: R,
        usage: Usage,
        now: Moment,
    ) -> Result<bool, StoreError> {
        let (key, capacity) = (R::key_text(key), self.capacity);
        let (text, quota) = (record.encode(), record.quota());
        let (kept_until, due_at) = (millis(record.kept_until()), record.due_at().map(millis));
        let is_game = matches!(quota, Some(Quota::AnonymousGames | Quota::OtherGames));
        let insert = move |db: &Connection| {
            match (RecordRow::find(db, &key)?, quota) {
                (Some(row), _) if row.is_live(now) => return Ok(false),
                // An expired record leaves its place in the count to the new one.
                (Some(expired), _) => expired.delete(db)?,
                (None, Some(quota)) => capacity.check(quota, count(db, quota)?, usage)?,
                (None, None) => {}
            }
            db.prepare_cached("INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5)")?
                .execute((&key, kept_until, is_game, &text, due_at))?;
            Ok(true)
        };
        self.worker.write(insert).await
    }

    pub async fn get<R: Record>(&self, key: R::Key, now: Moment) -> Result<Option<R>, StoreError> {
        let key = R::key_text(key);
        let row = self.worker.read(move |db| Ok(RecordRow::find_live(db, &key, now)?)).await?;
        row.map(|row| row.decode()).transpose()
    }

    pub async fn read_and_write<R: Record>(
        &self,
        key: R::Key,
        now: Moment,
        decide: Decide<R>,
    ) -> Result<bool, StoreError> {
        let key = R::key_text(key);
        // This gives `None` if there is no record, and else whether the write is a removal.
        let read_and_write = move |db: &Connection| {
            let Some(row) = RecordRow::find_live(db, &key, now)? else { return Ok(None) };
            Ok(Some(match decide(&row.decode()?) {
                Write::Nothing => false,
                // A record that shrinks or goes can still need a new page.
                Write::Replace(record) => {
                    row.replace(db, &record)? < row.text.len() || record.is_lingering(now)
                }
                Write::Delete => row.delete(db).map(|()| true)?,
            }))
        };
        let done = self.worker.write_or_remove(read_and_write, |done| *done == Some(true)).await?;
        Ok(done.is_some())
    }

    pub async fn held(&self) -> Result<Held, StoreError> {
        let count_all = |db: &Connection| {
            Ok(Held {
                games: Some(count(db, Quota::AnonymousGames)? + count(db, Quota::OtherGames)?),
                players: Some(count(db, Quota::Players)?),
                leagues: Some(count(db, Quota::Leagues)?),
            })
        };
        self.worker.read(count_all).await
    }

    /// Deletes the records that have expired. SQLite uses their pages again.
    pub async fn sweep(&self, now: Moment) -> Result<(), StoreError> {
        let mut step = SWEEP_STEP;
        loop {
            let delete_some = move |db: &Connection| {
                let sql = "DELETE FROM records WHERE rowid IN \
                           (SELECT rowid FROM records WHERE expires_at_ms <= ?1 LIMIT ?2)";
                Ok(db.prepare_cached(sql)?.execute((millis(now), step as i64))?)
            };
            match self.worker.write(delete_some).await {
                Ok(deleted) if deleted < step => return Ok(()),
                Ok(_) => {}
                // On a full disk the log has room for only a small transaction.
                Err(error) if error == DISK_FULL && step > 1 => step /= 2,
                Err(error) => return Err(error),
            }
        }
    }

    /// SQLite merges its log by itself only once that is long, so after a kill the file alone could
    /// lack days of quiet play.
    pub async fn merge_log(&self) -> Result<(), StoreError> {
        let must_erase = self.must_erase_log.swap(false, Ordering::SeqCst);
        let merged =
            self.worker.merge_log(if must_erase { OldPages::Erase } else { OldPages::Reuse }).await;
        self.must_erase_log.fetch_or(must_erase && merged != Ok(0), Ordering::SeqCst);
        let pages = merged?;
        if pages > MANY_PAGES && self.long_log_warnings.allows() {
            tracing::warn!(pages, "a program that reads the database file makes its log grow");
        }
        Ok(())
    }

    /// If a reader is in the way, a later merge does it.
    pub async fn erase_log(&self) -> Result<(), StoreError> {
        let erased = self.worker.merge_log(OldPages::Erase).await;
        self.must_erase_log.fetch_or(erased != Ok(0), Ordering::SeqCst);
        erased.map(drop)
    }

    pub async fn close(&self) -> Result<(), LogNotMerged> {
        let held_back = self.worker.merge_log(OldPages::Reuse).await;
        self.worker.close().await;
        Err(LogNotMerged(match held_back {
            Ok(0) => return Ok(()),
            Ok(_) => "another program is reading it".into(),
            Err(StoreError::Full(_)) => "the disk is full".into(),
            Err(StoreError::Unavailable(cause)) => cause.into(),
            Err(other) => format!("it has failed: {other:?}"),
        }))
    }
}

fn count(db: &Connection, quota: Quota) -> Result<usize, StoreError> {
    let sql = match quota {
        Quota::AnonymousGames => "SELECT anonymous_games FROM counts",
        Quota::OtherGames => "SELECT games - anonymous_games FROM totals, counts",
        Quota::Players => "SELECT players FROM counts",
        Quota::Leagues => "SELECT leagues FROM counts",
    };
    let count: i64 = db.prepare_cached(sql)?.query_row([], |row| row.get(0))?;
    // Rows that another program deletes can take a count below zero, until the next start.
    Ok(count.try_into().unwrap_or(0))
}

/// SQLite's integers are signed.
fn millis(moment: Moment) -> i64 {
    moment.millis() as i64
}

fn moment_in(row: &Row, column: usize) -> rusqlite::Result<Moment> {
    let millis: i64 = row.get(column)?;
    let moment = millis.try_into().ok().and_then(Moment::from_millis);
    moment.ok_or(rusqlite::Error::IntegralValueOutOfRange(column, millis))
}
