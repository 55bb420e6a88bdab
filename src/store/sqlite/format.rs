//! Connects to a file only if it has one of our formats, and gives it the newest.

use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as KEEP_LOG_ON_CLOSE;
use rusqlite::{Connection, OpenFlags};

use super::open_error::OpenError;
use super::paths;

/// This stands in the file's header, and tells our file from another program's.
pub const APPLICATION_ID: i32 = i32::from_be_bytes(*b"NBBL");
/// Each step takes a file from one format to the next. A blank file has format 0.
const UPGRADES: [&str; 2] = [include_str!("schema.sql"), include_str!("format-2.sql")];
const NEWEST: usize = UPGRADES.len();
/// A server that is just stopping gets this long to let go of the file.
pub const WAIT_FOR_LOCK: Duration = Duration::from_secs(1);

/// Opens a file that exists, and fails unless it is ours or blank.
pub fn connect(path: &Path) -> Result<Connection, OpenError> {
    // SQLite gives some relative names, such as `:memory:`, a meaning of their own.
    let path = &std::path::absolute(path)?;
    if path.metadata()?.is_dir() {
        return Err(OpenError::IsFolder);
    }
    // Rust lets only one thread use a connection at a time, so SQLite needs no mutex for it.
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let db = Connection::open_with_flags(path, flags)?;
    db.busy_timeout(WAIT_FOR_LOCK)?;
    // Closing merges a log that was left behind into the file, which may not be ours to change.
    db.set_db_config(KEEP_LOG_ON_CLOSE, paths::log(path).exists())?;
    version_of(&db)?;
    Ok(db)
}

/// Only whoever holds the file's lock may call this.
pub fn merge_log_on_close(db: &Connection) -> rusqlite::Result<()> {
    db.set_db_config(KEEP_LOG_ON_CLOSE, false).map(drop)
}

/// Brings a blank or older file to the newest format, in one transaction.
pub fn upgrade(db: &Connection) -> Result<(), OpenError> {
    let steps = UPGRADES[version_of(db)?..].concat();
    if !steps.is_empty() {
        db.execute_batch(&format!(
            "SAVEPOINT upgrade; {steps} PRAGMA application_id = {APPLICATION_ID}; \
             PRAGMA user_version = {NEWEST}; RELEASE upgrade;"
        ))?;
    }
    Ok(())
}

/// Whether the database has no tables yet.
pub fn is_blank(db: &Connection) -> Result<bool, OpenError> {
    Ok(version_of(db)? == 0)
}

/// Fails unless the database is blank or ours.
pub fn version_of(db: &Connection) -> Result<usize, OpenError> {
    let number = |query| db.query_row(query, [], |row| row.get::<_, i32>(0));
    let application = number("PRAGMA application_id")?;
    match (application, usize::try_from(number("PRAGMA user_version")?)) {
        (APPLICATION_ID, Ok(version @ 1..=NEWEST)) => Ok(version),
        (APPLICATION_ID, Ok(found @ 1..)) => Err(OpenError::TooNew { found, known: NEWEST }),
        (0, Ok(0)) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(0),
        _ => Err(OpenError::Foreign),
    }
}
