//! Opens the database file, or makes it. A file that is refused is not written to.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Instant;

use rusqlite::Connection;

use super::checkpoint::WAIT_FOR_WRITER;
use super::format::{WAIT_FOR_LOCK, connect, is_blank, merge_log_on_close, upgrade};
use super::identity::FileIdentity;
use super::open_error::OpenError;
use super::reserve::Reserve;
use super::scan::note_indexed;
use super::wiping::{note_wiped, start_wiping};
use super::{paths, stale_log};

/// A log that has grown beyond this while somebody was reading is cut back.
const LOG_BYTES_KEPT: i64 = 16 << 20;
/// These take 8 MB, once the file is that large and in use.
const CACHED_PAGES: i64 = 2_000;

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
    let connection = match connect_to_serve(path) {
        Err(OpenError::DiskFull) => {
            Reserve::beside(path)?.spend();
            connect_to_serve(path)?
        }
        connected => connected?,
    };
    let reserve = Reserve::beside(path)?;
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
    let was_blank = is_blank(&db)?;
    upgrade(&db)?;
    if was_blank {
        note_indexed(&db)?;
        note_wiped(&db)?;
    }
    db.pragma_update(None, "journal_mode", "WAL")?;
    start_wiping(&db, path)?;
    // The image has no folder for temporary files.
    db.pragma_update(None, "temp_store", "MEMORY")?;
    db.pragma_update(None, "journal_size_limit", LOG_BYTES_KEPT)?;
    db.pragma_update(None, "cache_size", CACHED_PAGES)?;
    db.execute_batch(include_str!("counts.sql"))?;
    db.busy_timeout(WAIT_FOR_WRITER)?;
    Ok(db)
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
