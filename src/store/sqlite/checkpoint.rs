//! Copies the log's pages into the file. Both calls return how many pages a reader has held back.

use std::time::Duration;

use rusqlite::{Connection, Row};

use crate::store::StoreError;

/// How long a write waits while another program, such as a `sqlite3` shell, is writing.
pub const WAIT_FOR_WRITER: Duration = Duration::from_secs(5);

/// This does not wait for a program that is reading the log, since every request would wait too.
pub fn empty_log(db: &Connection) -> Result<u32, StoreError> {
    db.busy_timeout(Duration::ZERO)?;
    let emptied = checkpoint(db, "TRUNCATE");
    db.busy_timeout(WAIT_FOR_WRITER)?;
    emptied
}

pub fn checkpoint(db: &Connection, mode: &str) -> Result<u32, StoreError> {
    let held_back = |row: &Row| {
        let (another_is_merging, in_log, merged): (bool, i32, i32) = row.try_into()?;
        Ok(in_log.abs_diff(merged).max(another_is_merging.into()))
    };
    Ok(db.query_row(&format!("PRAGMA wal_checkpoint({mode})"), [], held_back)?)
}
