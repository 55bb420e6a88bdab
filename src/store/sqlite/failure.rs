//! What SQLite's errors mean for a request.

use std::io::{self, ErrorKind};

use rusqlite::ffi;

use crate::store::StoreError;
use crate::store::capacity::Shortage;

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error() {
            Some(cause) if is_out_of_space(cause) => Shortage::Disk.into(),
            Some(&cause) => Self::File(cause),
            // SQLite itself did not fail, so a value in the file is not what it should be.
            None => Self::Damaged,
        }
    }
}

/// SQLite takes a quota for any other failure to write. The system's own word for it is still this
/// thread's last error.
fn is_out_of_space(cause: &ffi::Error) -> bool {
    use ErrorKind::{FileTooLarge, QuotaExceeded, StorageFull};
    match cause.extended_code.get() {
        ffi::SQLITE_FULL => true,
        ffi::SQLITE_IOERR_WRITE | ffi::SQLITE_IOERR_SHMSIZE => {
            matches!(io::Error::last_os_error().kind(), StorageFull | QuotaExceeded | FileTooLarge)
        }
        _ => false,
    }
}
