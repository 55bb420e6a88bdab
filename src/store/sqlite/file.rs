//! Opens the database file, or makes it. A file that is refused is not written to.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as KEEP_LOG_ON_CLOSE;
use rusqlite::{Connection, ErrorCode, MAIN_DB, OpenFlags};

use super::failure::is_out_of_space;
use super::paths;
use super::reserve::Reserve;
use super::whereabouts::Whereabouts;

/// This stands in the file's header, and tells our file from another program's.
pub const APPLICATION_ID: i32 = i32::from_be_bytes(*b"NBBL");
const FORMAT_VERSION: i32 = 1;
/// A server that is just stopping gets this long to let go of the file.
const WAIT_FOR_LOCK: Duration = Duration::from_secs(1);
/// How long a write waits while another program, such as a `sqlite3` shell, is writing.
pub const WAIT_FOR_WRITER: Duration = Duration::from_secs(5);
/// A log that has grown beyond this while somebody was reading is cut back.
const LOG_BYTES_KEPT: i64 = 16 << 20;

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
    #[error("its disk is full")]
    DiskFull,
    #[error(transparent)]
    System(#[from] io::Error),
    #[error(transparent)]
    Sqlite(rusqlite::Error),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        if error.sqlite_error().is_some_and(is_out_of_space) {
            return Self::DiskFull;
        }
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

/// The open file, which other programs may read and no other server may use.
pub struct Database {
    pub connection: Connection,
    pub whereabouts: Whereabouts,
    pub reserve: Reserve,
    /// This is dropped last, so the next server finds the file closed.
    _lock: File,
}

pub fn open(path: &Path) -> Result<Database, OpenError> {
    create_if_missing(path)?;
    // Two names for one file must lead to one lock.
    let path = &fs::canonicalize(path)?;
    if path.is_dir() {
        return Err(OpenError::IsFolder);
    }
    // Root can write to a file that is marked read-only, but the mark was put there for a reason.
    if fs::metadata(path)?.permissions().readonly() {
        return Err(OpenError::ReadOnly);
    }
    let lock = lock(path)?;
    let reserve = Reserve::beside(path)?;
    let connection = match connect_to_serve(path) {
        Err(OpenError::DiskFull) => {
            reserve.spend();
            connect_to_serve(path)?
        }
        connected => connected?,
    };
    reserve.refill(&connection);
    let whereabouts = Whereabouts::of(path.clone(), paths::log(path))?;
    Ok(Database { connection, whereabouts, reserve, _lock: lock })
}

fn connect_to_serve(path: &Path) -> Result<Connection, OpenError> {
    let db = connect(path)?;
    if db.is_readonly(MAIN_DB)? {
        return Err(OpenError::ReadOnly);
    }
    merge_log_on_close(&db)?;
    db.pragma_update(None, "synchronous", "FULL")?;
    // Without this, a sync on macOS may leave the write in the drive's cache.
    db.pragma_update(None, "fullfsync", true)?;
    if is_blank(&db)? {
        make_tables(&db)?;
    }
    db.pragma_update(None, "journal_mode", "WAL")?;
    db.pragma_update(None, "journal_size_limit", LOG_BYTES_KEPT)?;
    // The image has no folder for temporary files.
    db.pragma_update(None, "temp_store", "MEMORY")?;
    // SQLite takes its locks lazily. This makes the log, and takes the lock that keeps release 1.1
    // out, which wants the file to itself.
    db.execute_batch("BEGIN IMMEDIATE; COMMIT;")?;
    db.execute_batch(include_str!("counts.sql"))?;
    db.busy_timeout(WAIT_FOR_WRITER)?;
    Ok(db)
}

/// Opens a file that exists, and fails unless it is ours or blank.
pub fn connect(path: &Path) -> Result<Connection, OpenError> {
    // SQLite gives some relative names, such as `:memory:`, a meaning of their own.
    let path = &std::path::absolute(path)?;
    if fs::metadata(path)?.is_dir() {
        return Err(OpenError::IsFolder);
    }
    let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    db.busy_timeout(WAIT_FOR_LOCK)?;
    // Closing merges a log that was left behind into the file, which may not be ours to change.
    db.set_db_config(KEEP_LOG_ON_CLOSE, paths::log(path).exists())?;
    is_blank(&db)?;
    Ok(db)
}

pub fn make_tables(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch(&format!(
        "SAVEPOINT tables; {} PRAGMA application_id = {APPLICATION_ID}; \
         PRAGMA user_version = {FORMAT_VERSION}; RELEASE tables;",
        include_str!("schema.sql")
    ))
}

/// Only whoever holds the [`lock`] may call this.
pub fn merge_log_on_close(db: &Connection) -> rusqlite::Result<()> {
    db.set_db_config(KEEP_LOG_ON_CLOSE, false).map(drop)
}

/// Keeps every other server out for as long as the result is held. `path` must be canonical.
///
/// The lock's file is never removed, or two servers could each lock a file of that name.
pub fn lock(path: &Path) -> Result<File, OpenError> {
    let lock = match paths::for_owner_alone().create(true).open(paths::lock(path)) {
        Err(cause) if is_refusal_to_write(&cause) => return Err(OpenError::ReadOnlyFolder),
        opened => opened?,
    };
    let started = Instant::now();
    loop {
        match lock.try_lock() {
            Ok(()) => return Ok(lock),
            Err(TryLockError::Error(cause)) => return Err(cause.into()),
            Err(_) if started.elapsed() > WAIT_FOR_LOCK => return Err(OpenError::InUse),
            Err(_) => std::thread::sleep(WAIT_FOR_LOCK / 20),
        }
    }
}

fn is_refusal_to_write(cause: &io::Error) -> bool {
    matches!(cause.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem)
}

/// This never opens a file that exists, because closing it would drop SQLite's locks on it.
fn create_if_missing(path: &Path) -> Result<(), OpenError> {
    match paths::for_owner_alone().create_new(true).open(path) {
        Ok(_) => Ok(()),
        Err(cause) => match cause.kind() {
            ErrorKind::AlreadyExists => Ok(()),
            ErrorKind::NotFound => Err(OpenError::NoFolder),
            ErrorKind::IsADirectory => Err(OpenError::IsFolder),
            _ => Err(cause.into()),
        },
    }
}

/// Says whether the database has no tables yet, and fails unless it is that or ours.
pub fn is_blank(db: &Connection) -> Result<bool, OpenError> {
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
