//! What SQLite's errors mean for a request.

use crate::store::StoreError;
use crate::store::capacity::Shortage;

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error() {
            Some(cause) if cause.code == rusqlite::ErrorCode::DiskFull => Shortage::Disk.into(),
            Some(&cause) => Self::File(cause),
            // SQLite itself did not fail, so a value in the file is not what it should be.
            None => Self::Damaged,
        }
    }
}
