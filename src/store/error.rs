//! The ways in which a store fails.

use std::borrow::Cow;

use super::capacity::Shortage;

/// Why a call to the store failed.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum StoreError {
    #[from]
    Full(Shortage),
    /// SQLite could not read or write its file.
    File(rusqlite::ffi::Error),
    /// The store did not answer in time, or takes no writes. A write may still have happened.
    /// The text is the cause, for the log.
    Unavailable(Cow<'static, str>),
    /// A later release wrote the record.
    TooNew,
    Damaged,
    /// The record has to be migrated first. The store does that, and tries again.
    Outdated,
}

impl StoreError {
    /// Whether the fault is in this one record, and the store itself is well.
    pub fn is_unreadable(&self) -> bool {
        matches!(self, Self::TooNew | Self::Damaged)
    }
}

/// Gives `None` for a record that is damaged or too new. One such record must not take a whole
/// profile or table from its readers.
pub fn if_readable<T>(read: Result<T, StoreError>) -> Result<Option<T>, StoreError> {
    match read {
        Err(error) if error.is_unreadable() => Ok(None),
        read => read.map(Some),
    }
}

/// A damaged record can take no result, now or later, so it counts as missing. The store has logged it.
pub fn unless_damaged<T>(found: Result<Option<T>, StoreError>) -> Result<Option<T>, StoreError> {
    match found {
        Err(StoreError::Damaged) => Ok(None),
        found => found,
    }
}
