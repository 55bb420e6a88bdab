//! Connects to a file only if it has our format, and gives a blank file that format.

use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as KEEP_LOG_ON_CLOSE;
use rusqlite::{Connection, OpenFlags};

use super::open_error::OpenError;
use super::paths;

/// This stands in the file's header, and tells our file from another program's.
pub const APPLICATION_ID: i32 = i32::from_be_bytes(*b"NBBL");
const FORMAT_VERSION: i32 = 1;
/// A server that is just stopping gets this long to let go of the file.
pub const WAIT_FOR_LOCK: Duration = Duration::from_secs(1);

/// Opens a file that exists, and fails unless it is ours or blank.
pub fn connect(path: &Path) -> Result<Connection, OpenError> {
    // SQLite gives some relative names, such as `:memory:`, a meaning of their own.
    let path = &std::path::absolute(path)?;
    if path.metadata()?.is_dir() {
        return Err(OpenError::IsFolder);
    }
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    db.busy_timeout(WAIT_FOR_LOCK)?;
    // Closing merges a log that was left behind into the file, which may not be ours to change.
    db.set_db_config(KEEP_LOG_ON_CLOSE, paths::log(path).exists())?;
    is_blank(&db)?;
    Ok(db)
}

/// Only whoever holds the file's lock may call this.
pub fn merge_log_on_close(db: &Connection) -> rusqlite::Result<()> {
    db.set_db_config(KEEP_LOG_ON_CLOSE, false).map(drop)
}

pub fn make_tables(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch(&format!(
        "SAVEPOINT tables; {} PRAGMA application_id = {APPLICATION_ID}; \
         PRAGMA user_version = {FORMAT_VERSION}; RELEASE tables;",
        include_str!("schema.sql")
    ))
}

/// Says whether the database has no tables yet, and fails unless it is that or ours.
pub fn is_blank(db: &Connection) -> Result<bool, OpenError> {
    let number = |query| db.query_row(query, [], |row| row.get::<_, i32>(0));
    let application = number("PRAGMA application_id")?;
    let version = number("PRAGMA user_version")?;
    match (application, version) {
        (APPLICATION_ID, FORMAT_VERSION) => Ok(false),
        (APPLICATION_ID, later) if later > FORMAT_VERSION => {
            Err(OpenError::TooNew { found: later, known: FORMAT_VERSION })
        }
        (0, 0) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(true),
        _ => Err(OpenError::Foreign),
    }
}
