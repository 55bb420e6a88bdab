//! Records as SQLite and Redis hold them, for the code that goes through a whole store.

use crate::clock::Moment;

/// The most records that are read at once.
pub const BATCH_SIZE: usize = 1_000;

/// A record as text, under its key without Redis's prefix.
pub struct RawRecord {
    pub key: String,
    pub text: String,
    pub kept_until: Moment,
}

impl RawRecord {
    /// What comes before the key's first colon, such as `game`.
    pub fn kind(&self) -> &str {
        self.key.split(':').next().unwrap_or_default()
    }
}
