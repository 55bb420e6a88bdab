//! A change to a record, as a backend is told it.

use std::sync::Arc;

/// What a store is to do with a record that it has just read.
pub enum Write<R> {
    Nothing,
    Replace(R),
    Delete,
}

/// Chooses the write for a record, and may be called more than once. As a trait object, it lets a
/// backend's code be compiled once for each kind of record, and not once for each move.
pub type Decide<R> = Arc<dyn Fn(&R) -> Write<R> + Send + Sync>;
