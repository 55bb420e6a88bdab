//! When the first game expires, which is when a full store will have a place again.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::clock::Moment;

/// A game that is played on or deleted leaves this too early, until the next sweep.
#[derive(Default)]
pub struct FirstExpiry(Mutex<Earliest>);

#[derive(Default)]
struct Earliest {
    of_all: Option<Moment>,
    /// A sweep may miss the games that are added while it runs, so they are noted here too.
    since_sweep_began: Option<Moment>,
}

impl FirstExpiry {
    pub fn get(&self) -> Option<Moment> {
        self.lock().of_all
    }

    pub fn note_new_game(&self, expires_at: Moment) {
        let mut earliest = self.lock();
        earliest.of_all = earlier(earliest.of_all, Some(expires_at));
        earliest.since_sweep_began = earlier(earliest.since_sweep_began, Some(expires_at));
    }

    /// `sweep` returns the first expiry of the games that it has seen and kept.
    pub fn correct_by(&self, sweep: impl FnOnce() -> Option<Moment>) {
        self.lock().since_sweep_began = None;
        let of_those_seen = sweep();
        let mut earliest = self.lock();
        earliest.of_all = earlier(of_those_seen, earliest.since_sweep_began);
    }

    fn lock(&self) -> MutexGuard<'_, Earliest> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// `None` is no expiry at all, and so is later than any moment.
pub fn earlier(one: Option<Moment>, other: Option<Moment>) -> Option<Moment> {
    one.into_iter().chain(other).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(millis: u64) -> Moment {
        Moment::from_millis(millis).unwrap()
    }

    #[test]
    fn a_game_that_a_running_sweep_has_missed_still_counts() {
        for seen in [None, Some(at(9))] {
            let first = FirstExpiry::default();
            first.correct_by(|| {
                first.note_new_game(at(5));
                seen
            });
            assert_eq!(first.get(), Some(at(5)));
        }
    }

    #[test]
    fn the_old_answer_stands_until_a_sweep_has_ended() {
        let first = FirstExpiry::default();
        first.note_new_game(at(5));
        first.correct_by(|| {
            assert_eq!(first.get(), Some(at(5)));
            Some(at(9))
        });
        assert_eq!(first.get(), Some(at(9)));
    }
}
