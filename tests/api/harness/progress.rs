//! Lets a test wait until its clients have got somewhere, however fast the machine is.

use std::sync::{Condvar, Mutex};

use super::PATIENCE;

/// Counts the requests that have been answered.
#[derive(Default)]
pub struct Progress {
    answered: Mutex<usize>,
    changed: Condvar,
}

impl Progress {
    pub fn note_answer(&self) {
        *self.answered.lock().unwrap() += 1;
        self.changed.notify_all();
    }

    #[track_caller]
    pub fn wait_for_more(&self, answers: usize) {
        let answered = self.answered.lock().unwrap();
        let goal = *answered + answers;
        let waited = self.changed.wait_timeout_while(answered, PATIENCE, |now| *now < goal);
        let timed_out = waited.unwrap().1.timed_out();
        assert!(!timed_out, "the clients did not get {answers} more answers");
    }
}
