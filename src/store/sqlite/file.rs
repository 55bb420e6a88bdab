//! Opens the database file, or makes it. A file that is refused is not written to.

use std::fs::{self, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as KEEP_LOG_ON_CLOSE;
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};

/// This stands in the file's header, and tells our file from another program's.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"NBBL");
const FORMAT_VERSION: i32 = 1;
/// A server that is just stopping gets this long to let go of the file.
const WAIT_FOR_LOCK: Duration = Duration::from_secs(1);

/// Why the file cannot be used, in words for the operator.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("its folder does not exist")]
    NoFolder,
    #[error("it is a folder; name a file in it")]
    IsFolder,
    #[error("it is read-only")]
    ReadOnly,
    #[error("its folder is read-only, and SQLite keeps a log there")]
    ReadOnlyFolder,
    #[error("it cannot be opened; this user needs permission to read and write it and its folder")]
    CannotOpen,
    #[error("it is not a SQLite database")]
    NotADatabase,
    #[error("it is another program's database")]
    Foreign,
    #[error("a later release wrote it (format {0}; this release reads {FORMAT_VERSION})")]
    TooNew(i32),
    #[error("it is in use by another server or program")]
    InUse,
    #[error(transparent)]
    System(#[from] io::Error),
    #[error(transparent)]
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => Self::NotADatabase,
            Some(ErrorCode::CannotOpen) => Self::CannotOpen,
            Some(ErrorCode::DatabaseBusy) => Self::InUse,
            // The file itself is known to be writable before any statement runs.
            Some(ErrorCode::ReadOnly) => Self::ReadOnlyFolder,
            _ => Self::Sqlite(error),
        }
    }
}

/// The connection keeps the file locked against every other until it is closed.
pub fn open(path: &Path) -> Result<Connection, OpenError> {
    // SQLite gives some relative names, such as `:memory:`, a meaning of their own.
    let path = &std::path::absolute(path)?;
    create_if_missing(path)?;
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(OpenError::IsFolder);
    }
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    // Root can write to a file that is marked read-only, but the mark was put there for a reason.
    if metadata.permissions().readonly() || db.is_readonly(MAIN_DB)? {
        return Err(OpenError::ReadOnly);
    }
    db.busy_timeout(WAIT_FOR_LOCK)?;
    db.pragma_update(None, "locking_mode", "EXCLUSIVE")?;

    // Closing merges a log that was left behind into the file, which may not be ours to change.
    let mut log = path.as_os_str().to_owned();
    log.push("-wal");
    db.set_db_config(KEEP_LOG_ON_CLOSE, Path::new(&log).exists())?;
    let is_empty = check_format(&db)?;
    db.set_db_config(KEEP_LOG_ON_CLOSE, false)?;

    db.pragma_update(None, "synchronous", "FULL")?;
    if is_empty {
        db.execute_batch(&format!(
            "BEGIN; {} PRAGMA application_id = {APPLICATION_ID}; \
             PRAGMA user_version = {FORMAT_VERSION}; COMMIT;",
            include_str!("schema.sql")
        ))?;
    }
    db.pragma_update(None, "journal_mode", "WAL")?;
    // The image has no folder for temporary files.
    db.pragma_update(None, "temp_store", "MEMORY")?;
    // SQLite takes its locks lazily. This takes the one that keeps a second server out.
    db.execute_batch("BEGIN EXCLUSIVE; COMMIT;")?;
    Ok(db)
}

/// The file holds secrets and ids, so only its owner may read it. SQLite gives its log the same
/// permissions.
fn create_if_missing(path: &Path) -> Result<(), OpenError> {
    let mut options = OpenOptions::new();
    options.write(true).create_new(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    match options.open(path) {
        Ok(_) => Ok(()),
        Err(cause) => match cause.kind() {
            ErrorKind::AlreadyExists => Ok(()),
            ErrorKind::NotFound => Err(OpenError::NoFolder),
            ErrorKind::IsADirectory => Err(OpenError::IsFolder),
            _ => Err(cause.into()),
        },
    }
}

/// Says whether the database is still empty, and fails unless it is that or ours.
fn check_format(db: &Connection) -> Result<bool, OpenError> {
    let number = |query| db.query_row(query, [], |row| row.get::<_, i32>(0));
    let application = number("PRAGMA application_id")?;
    let version = number("PRAGMA user_version")?;
    match (application, version) {
        (APPLICATION_ID, FORMAT_VERSION) => Ok(false),
        (APPLICATION_ID, later) if later > FORMAT_VERSION => Err(OpenError::TooNew(later)),
        (0, 0) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(true),
        _ => Err(OpenError::Foreign),
    }
}
