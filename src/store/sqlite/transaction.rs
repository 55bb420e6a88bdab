//! Commits a batch of jobs, and merges the log. Both spend the reserve if the disk is full.

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::checkpoint::{checkpoint, empty_log};
use super::failure::{DISK_FULL, LOCKED};
use super::file::Database;
use super::reserve::size;
use crate::store::StoreError;

/// One caller's work in a transaction that it shares with others.
pub trait Job: Send {
    fn may_write(&self) -> bool;

    /// Does the work and keeps its outcome. It fails if the transaction cannot go on.
    fn run(&mut self, db: &Connection) -> Result<(), StoreError>;

    /// Whether the work that it has done may use the reserve's margin.
    fn was_removal(&self) -> bool;

    fn reply(self: Box<Self>, committed: Result<(), StoreError>);
}

pub fn commit_and_reply(db: &Database, mut jobs: Vec<Box<dyn Job>>) {
    let committed = match jobs.len() {
        0 => return,
        1 => retry_on_full_disk(db, || commit(db, &mut jobs)),
        _ => commit(db, &mut jobs),
    };
    if committed.is_ok() || jobs.len() == 1 {
        return jobs.into_iter().for_each(|job| job.reply(committed.clone()));
    }
    // One write's failure must not fail the others, least of all the reads on a full disk.
    for job in jobs {
        if committed == Err(LOCKED) && job.may_write() {
            // The writes have waited for the lock together, and do not each wait again.
            job.reply(Err(LOCKED));
        } else {
            commit_and_reply(db, vec![job]);
        }
    }
}

/// What becomes of the log's pages once they are in the file.
#[derive(Clone, Copy)]
pub enum OldPages {
    /// They stay until later writes take their place.
    Reuse,
    Erase,
}

/// Copies the log's pages into the file, and returns how many a reader has held back.
pub fn merge_log(db: &Database, old_pages: OldPages) -> Result<u32, StoreError> {
    db.identity.check()?;
    let held_back = retry_on_full_disk(db, || match old_pages {
        OldPages::Reuse => checkpoint(&db.connection, "PASSIVE"),
        OldPages::Erase => empty_log(&db.connection),
    });
    db.reserve.refill(&db.connection);
    held_back
}

fn commit(db: &Database, jobs: &mut [Box<dyn Job>]) -> Result<(), StoreError> {
    db.identity.check()?;
    let may_write = jobs.iter().any(|job| job.may_write());
    let mut run_all = |db: &Connection| jobs.iter_mut().try_for_each(|job| job.run(db));
    if !may_write {
        let transaction = db.connection.unchecked_transaction()?;
        return run_all(&transaction);
    }
    // SQLite waits for the write lock only if a transaction asks for it before its first read.
    let transaction = Transaction::new_unchecked(&db.connection, TransactionBehavior::Immediate)?;
    let used_before = size(&transaction)?.used;
    run_all(&transaction)?;
    let used_after = size(&transaction)?.used;
    if used_after > used_before && !jobs.iter().all(|job| job.was_removal()) {
        db.reserve.cover(used_after)?;
    }
    Ok(transaction.commit()?)
}

/// Before the second try, this frees the space of the reserve and of the log.
fn retry_on_full_disk<T>(
    db: &Database,
    mut work: impl FnMut() -> Result<T, StoreError>,
) -> Result<T, StoreError> {
    match work() {
        Err(error) if error == DISK_FULL => {}
        outcome => return outcome,
    }
    db.reserve.spend();
    let outcome = empty_log(&db.connection).and_then(|_| work());
    db.reserve.refill(&db.connection);
    outcome
}
