//! When the first game expires, which is when a full store will have a place again.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::clock::Moment;

/// A game that is played on or deleted leaves this too early, until the next sweep.
#[derive(Default)]
pub struct FirstExpiry(Mutex<Earliest>);

#[derive(Default)]
struct Earliest {
    of_all: Option<Moment>,
}

impl FirstExpiry {
    pub fn get(&self) -> Option<Moment> {
        self.lock().of_all
    }

    pub fn note_new_game(&self, expires_at: Moment) {
        let mut earliest = self.lock();
        earliest.of_all = earlier(earliest.of_all, Some(expires_at));
    }

    /// `sweep` returns the first expiry of the games that it has seen and kept.
    pub fn correct_by(&self, sweep: impl FnOnce() -> Option<Moment>) {
        let of_those_seen = sweep();
        self.lock().of_all = of_those_seen;
    }

    fn lock(&self) -> MutexGuard<'_, Earliest> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// `None` is no expiry at all, and so is later than any moment.
pub fn earlier(one: Option<Moment>, other: Option<Moment>) -> Option<Moment> {
    one.into_iter().chain(other).min()
}
