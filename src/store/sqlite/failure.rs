//! What SQLite's errors mean for a request.

use std::borrow::Cow;
use std::io::{self, ErrorKind};

use rusqlite::{ErrorCode, ffi};

use crate::store::StoreError;
use crate::store::capacity::Shortage;

pub const DISK_FULL: StoreError = StoreError::Full(Shortage::Disk);
pub const LOCKED: StoreError =
    StoreError::Unavailable(Cow::Borrowed("another program holds the database file's write lock"));

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error() {
            Some(cause) if is_out_of_space(cause) => DISK_FULL,
            Some(cause) if cause.code == ErrorCode::DatabaseBusy => LOCKED,
            Some(&cause) => Self::File(cause),
            // SQLite itself did not fail, so a value in the file is not what it should be.
            None => Self::Damaged,
        }
    }
}

/// SQLite reports an exceeded disk quota as a generic write error, so this checks `errno`.
pub fn is_out_of_space(cause: &ffi::Error) -> bool {
    use ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    match cause.extended_code.get() {
        ffi::SQLITE_FULL => true,
        ffi::SQLITE_IOERR_WRITE | ffi::SQLITE_IOERR_SHMSIZE => {
            matches!(io::Error::last_os_error().kind(), StorageFull | QuotaExceeded | FileTooLarge)
        }
        _ => false,
    }
}
