//! Why a database file cannot be used, in words for the operator.

use std::io;
use std::path::PathBuf;

use rusqlite::ErrorCode;

use super::failure::is_out_of_space;

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("its folder does not exist")]
    NoFolder,
    #[error("it is a folder; name a file in it")]
    IsFolder,
    #[error("it is read-only")]
    ReadOnly,
    #[error("its disk is mounted read-only")]
    ReadOnlyDisk,
    #[error("user {user} may not write there\n  {}", faults.join("\n  "))]
    NotPermitted { user: u32, faults: Vec<String> },
    #[error("it cannot be opened; this user needs permission to read and write it and its folder")]
    CannotOpen,
    #[error("it is not a SQLite database")]
    NotADatabase,
    #[error("it is another program's database")]
    Foreign,
    #[error("a later release wrote it (format {found}; this release reads {known})")]
    TooNew { found: usize, known: usize },
    #[error("it is damaged; restore a backup")]
    Malformed,
    #[error(
        "the log {0:?} is stale, or one of the two is damaged. If the file was replaced or \
         removed, move the log away too. Otherwise restore a backup"
    )]
    StaleLog(PathBuf),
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
            Some(ErrorCode::DatabaseCorrupt) => Self::Malformed,
            Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly) => Self::CannotOpen,
            Some(ErrorCode::DatabaseBusy) => Self::InUse,
            _ => Self::Sqlite(error),
        }
    }
}
