//! Keeps a full disk from locking the database up.
//!
//! A write goes to SQLite's log first, and makes the file grow only when the log is merged. If the
//! disk is full by then, the log cannot be merged or emptied, and even a delete fails. So a reserve
//! file holds the space that the merge will need, and a margin for deletes. The database may grow
//! only as far as the reserve covers, and the reserve is spent when a write finds the disk full.

use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::failure::DISK_FULL;
use super::paths;
use crate::store::StoreError;

/// This is enough to rewrite the largest record, in the log and in the file.
const MARGIN_BYTES: u64 = 512 * 1024;

pub struct Reserve {
    file: File,
    database: PathBuf,
    /// `ulimit -f`. No reserve helps a file that has reached it, so the database stays below it.
    max_file_bytes: u64,
}

impl Reserve {
    pub fn beside(database: &Path) -> io::Result<Self> {
        let file = paths::for_owner_alone().create(true).open(paths::reserve(database))?;
        Ok(Self { file, database: database.to_owned(), max_file_bytes: max_file_bytes()? })
    }

    /// Makes sure that there is space for a database of this size.
    pub fn cover(&self, database_bytes: u64) -> Result<(), StoreError> {
        let needed = database_bytes + self.margin();
        let is_covered = needed <= self.max_file_bytes
            && self.beyond_the_file(needed).and_then(|bytes| self.grow_to(bytes)).is_ok();
        if is_covered { Ok(()) } else { Err(DISK_FULL) }
    }

    /// Gives the reserve's space back to the disk.
    pub fn spend(&self) {
        // If this fails, so does the write that needed the space, and that is reported.
        let _ = self.file.set_len(0);
    }

    /// Brings the reserve to its usual size, or as near to it as the disk allows.
    pub fn refill(&self, db: &Connection) {
        let refill = || {
            let unmerged = self.beyond_the_file(size(db).map_err(io::Error::other)?.total)?;
            self.grow_to(unmerged + self.margin())?;
            self.file.set_len(unmerged + self.margin())
        };
        // A full disk is reported when it refuses a write.
        let _ = refill();
    }

    fn margin(&self) -> u64 {
        MARGIN_BYTES.min(self.max_file_bytes / 4)
    }

    /// How much the database file would have to grow to reach this size.
    fn beyond_the_file(&self, bytes: u64) -> io::Result<u64> {
        Ok(bytes.saturating_sub(fs::metadata(&self.database)?.len()))
    }

    fn grow_to(&self, bytes: u64) -> io::Result<()> {
        let mut file = &self.file;
        let missing = bytes.saturating_sub(file.seek(SeekFrom::End(0))?);
        // Zeros would take no space on a disk that compresses.
        let mut filling = vec![0_u8; missing as usize];
        rand::fill(&mut filling[..]);
        file.write_all(&filling)
    }
}

/// The size of the database in bytes, with all that its log holds.
pub struct Size {
    pub total: u64,
    /// Without the pages that deletes have freed.
    pub used: u64,
}

pub fn size(db: &Connection) -> rusqlite::Result<Size> {
    let number = |pragma| {
        db.prepare_cached(pragma)?.query_row([], |row| row.get::<_, u32>(0)).map(u64::from)
    };
    let (page_bytes, pages) = (number("PRAGMA page_size")?, number("PRAGMA page_count")?);
    let free_pages = number("PRAGMA freelist_count")?;
    Ok(Size { total: pages * page_bytes, used: (pages - free_pages) * page_bytes })
}

#[cfg(unix)]
fn max_file_bytes() -> io::Result<u64> {
    rlimit::Resource::FSIZE.get_soft()
}

#[cfg(windows)]
fn max_file_bytes() -> io::Result<u64> {
    Ok(u64::MAX)
}
