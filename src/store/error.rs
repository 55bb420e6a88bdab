//! The ways in which a store fails.

use std::borrow::Cow;

use super::capacity::Shortage;
use crate::store::records::Unreadable;

/// Why a call to the store failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreError {
    Full(Shortage),
    /// SQLite could not read or write its file.
    File(rusqlite::ffi::Error),
    /// The store did not answer in time, or takes no writes. A write may still have happened.
    /// The text is the cause, for the log.
    Unavailable(Cow<'static, str>),
    /// A later release wrote the record.
    TooNew,
    Damaged,
}

impl StoreError {
    /// Whether the fault is in this one record, and the store itself is well.
    pub fn is_unreadable(&self) -> bool {
        match self {
            Self::TooNew | Self::Damaged => true,
            Self::Full(_) | Self::File(_) | Self::Unavailable(_) => false,
        }
    }
}

impl From<Shortage> for StoreError {
    fn from(shortage: Shortage) -> Self {
        Self::Full(shortage)
    }
}

impl From<Unreadable> for StoreError {
    fn from(cause: Unreadable) -> Self {
        match cause {
            Unreadable::TooNew => Self::TooNew,
            Unreadable::Damaged => Self::Damaged,
        }
    }
}
