//! The outcome of a change, as a backend is told it.

/// What a store is to do with a record that it has just read.
pub enum Write<R> {
    Nothing,
    Replace(R),
    Delete,
}
