//! Opens the database file, or makes it. A file that is refused is not written to.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE as KEEP_LOG_ON_CLOSE;
use rusqlite::{Connection, OpenFlags};

use super::identity::FileIdentity;
use super::open_error::OpenError;
use super::reserve::Reserve;
use super::{paths, stale_log};

/// This stands in the file's header, and tells our file from another program's.
pub const APPLICATION_ID: i32 = i32::from_be_bytes(*b"NBBL");
const FORMAT_VERSION: i32 = 1;
/// A server that is just stopping gets this long to let go of the file.
const WAIT_FOR_LOCK: Duration = Duration::from_secs(1);
/// How long a write waits while another program, such as a `sqlite3` shell, is writing.
pub const WAIT_FOR_WRITER: Duration = Duration::from_secs(5);
/// A log that has grown beyond this while somebody was reading is cut back.
const LOG_BYTES_KEPT: i64 = 16 << 20;

/// The open file, which other programs may read and no other server may use.
pub struct Database {
    pub connection: Connection,
    pub identity: FileIdentity,
    pub reserve: Reserve,
    /// This is dropped last, so the next server finds the file closed.
    _lock: File,
}

pub fn open(path: &Path) -> Result<Database, OpenError> {
    let path = &writable_path(path)?;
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
    let identity = FileIdentity::of(path.clone(), paths::log(path))?;
    Ok(Database { connection, identity, reserve, _lock: lock })
}

/// Fails unless this user may write a database at `path`. The result has no symbolic link in it,
/// so that two names for one file lead to one lock.
pub fn writable_path(path: &Path) -> Result<PathBuf, OpenError> {
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    if path.parent().is_some_and(|folder| matches!(folder.try_exists(), Ok(false))) {
        return Err(OpenError::NoFolder);
    }
    match fs::metadata(&path) {
        Ok(file) if file.is_dir() => return Err(OpenError::IsFolder),
        // Root can write to a file that is marked read-only, but the mark was put there for a reason.
        Ok(file) if file.permissions().readonly() => return Err(OpenError::ReadOnly),
        _ => {}
    }
    #[cfg(unix)]
    super::permissions::check(&path)?;
    Ok(path)
}

fn connect_to_serve(path: &Path) -> Result<Connection, OpenError> {
    stale_log::check(path)?;
    create_if_missing(path)?;
    let db = connect(path)?;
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

/// Keeps every other server out for as long as the result is held. `path` must come from
/// [`writable_path`].
///
/// The lock's file is never removed, or two servers could each lock a file of that name.
pub fn lock(path: &Path) -> Result<File, OpenError> {
    let lock = paths::for_owner_alone().create(true).open(paths::lock(path))?;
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

/// This never opens a file that exists, because closing it would drop SQLite's locks on it.
fn create_if_missing(path: &Path) -> io::Result<()> {
    match paths::for_owner_alone().create_new(true).open(path) {
        Err(cause) if cause.kind() != ErrorKind::AlreadyExists => Err(cause),
        _ => Ok(()),
    }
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
