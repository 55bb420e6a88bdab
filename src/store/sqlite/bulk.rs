//! Reading and writing a whole file, for `copy`.

use std::fs::File;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use tempfile::TempPath;

use super::format::{self, APPLICATION_ID};
use super::open_error::OpenError;
use super::{entries, file, millis, paths, scan, stale_log};
use crate::clock::Moment;
use crate::rules::{Entry, EntryList};
use crate::store::copy::Cause;
use crate::store::raw::{ALL_ENTRIES, RawEntry, RawRecord};

/// One transaction lasts from the first batch to the last, so they make one snapshot.
pub struct Reader {
    db: Connection,
    now: Moment,
    last_row: i64,
    /// Format 1 has no table for them.
    has_entries: bool,
}

/// Writes a temporary file, which takes the real name only once it is whole and on the disk.
pub struct Writer {
    db: Connection,
    partial: TempPath,
    path: PathBuf,
    /// An empty file that is to be replaced stays locked, so that no server starts on it meanwhile.
    lock_on_empty_file: Option<File>,
}

impl Reader {
    pub fn open(path: &Path, now: Moment) -> Result<Self, Cause> {
        let connect = || {
            stale_log::check(&path.canonicalize()?)?;
            format::connect(path)
        };
        let db = connect().map_err(|cause| about(path, &cause))?;
        db.execute_batch("BEGIN")?;
        if format::is_blank(&db)? {
            return Err(about(path, &"it is blank, so it has never been a store"));
        }
        Ok(Self { has_entries: format::version_of(&db)? > 1, db, now, last_row: i64::MIN })
    }

    pub fn next_batch(&mut self) -> Result<Option<Vec<RawRecord>>, Cause> {
        Ok(scan::records_after(&self.db, &mut self.last_row, self.now)?)
    }

    pub fn entries_of(&self, player: &str, list: EntryList) -> Result<Vec<RawEntry>, Cause> {
        if !self.has_entries {
            return Ok(Vec::new());
        }
        Ok(entries::latest_entries(&self.db, player, list, Entry::AFTER_ALL, ALL_ENTRIES)?)
    }
}

impl Writer {
    pub fn open(path: PathBuf, now: Moment) -> Result<Self, Cause> {
        // If the name is a link, it is the file behind it that is replaced.
        let path = file::writable_path(&path).map_err(|cause| about(&path, &cause))?;
        let lock_on_empty_file = claim(&path, now).map_err(|cause| about(&path, &cause))?;
        let folder = path.parent().unwrap_or(&path);
        let partial =
            tempfile::Builder::new().prefix("copy-").suffix(".partial").tempfile_in(folder);
        let partial = partial.map_err(|cause| about(&path, &cause))?.into_temp_path();
        let db = Connection::open(&partial)?;
        // A partial file is thrown away, so it needs no journal. Without the id no server opens it.
        db.execute_batch("PRAGMA journal_mode = OFF; PRAGMA fullfsync = ON")?;
        db.execute_batch("PRAGMA temp_store = MEMORY; BEGIN")?;
        format::upgrade(&db)?;
        db.pragma_update(None, "application_id", 0)?;
        Ok(Self { db, partial, path, lock_on_empty_file })
    }

    pub fn write(&self, batch: Vec<RawRecord>) -> Result<Vec<RawRecord>, Cause> {
        let mut insert = self
            .db
            .prepare_cached("INSERT OR IGNORE INTO records VALUES (?1, ?2, ?3, ?4, NULL)")?;
        let mut written = Vec::new();
        for record in batch {
            let is_game = matches!(record.kind(), "game" | "room");
            if insert.execute((&record.key, millis(record.kept_until), is_game, &record.text))? > 0
            {
                written.push(record);
            }
        }
        Ok(written)
    }

    pub fn write_entries(&self, player: &str, entries: &[RawEntry]) -> Result<(), Cause> {
        Ok(entries.iter().try_for_each(|entry| entries::write_entry(&self.db, player, entry))?)
    }

    pub fn finish(self) -> Result<(), Cause> {
        self.db.execute_batch("COMMIT")?;
        self.db.pragma_update(None, "application_id", APPLICATION_ID)?;
        self.db.close().map_err(|(_, cause)| cause)?;
        match self.lock_on_empty_file {
            Some(_) => self.partial.persist(&self.path)?,
            None => self.partial.persist_noclobber(&self.path)?,
        }
        // The new name is on the disk only once its folder is.
        #[cfg(unix)]
        File::open(self.path.parent().unwrap_or(&self.path))?.sync_all()?;
        Ok(())
    }
}

/// Fails unless `path` is new or has no live record. In the second case it returns its lock.
fn claim(path: &Path, now: Moment) -> Result<Option<File>, Cause> {
    if !path.exists() {
        // SQLite would take that log for the new file's own, and spoil the file with it.
        if paths::log(path).exists() {
            return Err(
                "the log of an earlier file lies beside it; move the -wal file away too".into()
            );
        }
        return Ok(None);
    }
    let require_empty = |db: &Connection| -> Result<(), Cause> {
        let sql = "SELECT 1 FROM records WHERE expires_at_ms > ?1";
        if !format::is_blank(db)? && db.prepare(sql)?.exists([millis(now)])? {
            return Err("it holds records, and a copy never writes over any".into());
        }
        Ok(())
    };
    let db = format::connect(path)?;
    // The first look leaves no lock's file beside a backup. The second comes once no server can write.
    require_empty(&db)?;
    let lock = file::lock(path)?;
    format::merge_log_on_close(&db)?;
    require_empty(&db)?;
    db.close().map_err(|(_, cause)| cause)?;
    if paths::log(path).exists() {
        return Err(OpenError::InUse.into());
    }
    Ok(Some(lock))
}

fn about(path: &Path, cause: &dyn std::fmt::Display) -> Cause {
    format!("the file {path:?}: {cause}").into()
}
