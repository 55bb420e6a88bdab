//! Detects that the open file has been deleted or replaced, which Unix allows. SQLite would go on
//! writing to a file that the next start cannot find.

use std::fs::{self, Metadata};
use std::io;
use std::path::PathBuf;

use crate::store::StoreError;

/// The paths of the file and its log, each with the number of the file that was there at the start.
pub struct FileIdentity([(PathBuf, u64); 2]);

impl FileIdentity {
    pub fn of(file: PathBuf, log: PathBuf) -> io::Result<Self> {
        let find = |path: PathBuf| fs::metadata(&path).map(|file| (path, number_of(&file)));
        Ok(Self([find(file)?, find(log)?]))
    }

    /// Fails if either path no longer leads to the file that is open.
    pub fn check(&self) -> Result<(), StoreError> {
        let is_there = |(path, number): &(PathBuf, u64)| {
            fs::metadata(path).is_ok_and(|file| number_of(&file) == *number)
        };
        if self.0.iter().all(is_there) {
            return Ok(());
        }
        let cause = "the database file or its log has been deleted, moved or replaced";
        Err(StoreError::Unavailable(cause.into()))
    }
}

#[cfg(unix)]
fn number_of(file: &Metadata) -> u64 {
    std::os::unix::fs::MetadataExt::ino(file)
}

/// Windows lets nobody delete a file that SQLite has open.
#[cfg(windows)]
fn number_of(_: &Metadata) -> u64 {
    0
}
