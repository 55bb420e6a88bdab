//! Picks the failures that are worth a line in the log: the first of each run with one cause, and
//! one a minute while the run lasts.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// A run has ended once its cause has not been seen for this long.
const QUIET: Duration = Duration::from_secs(5);
const REPEAT_AFTER: Duration = Duration::from_secs(60);
/// This bounds the log even if a cause is worded differently each time.
const MAX_RUNS: usize = 8;

pub struct Repeats<Cause>(Mutex<Vec<Run<Cause>>>);

struct Run<Cause> {
    cause: Cause,
    last_seen: Instant,
    last_logged: Instant,
}

impl<Cause> Default for Repeats<Cause> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Cause: Clone + Eq> Repeats<Cause> {
    pub fn is_news(&self, cause: &Cause, now: Instant) -> bool {
        let mut repeats = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        repeats.retain(|run| now < run.last_seen + QUIET && now < run.last_logged + REPEAT_AFTER);
        if let Some(run) = repeats.iter_mut().find(|run| run.cause == *cause) {
            run.last_seen = now;
            return false;
        }
        let is_under_cap = repeats.len() < MAX_RUNS;
        if is_under_cap {
            repeats.push(Run { cause: cause.clone(), last_seen: now, last_logged: now });
        }
        is_under_cap
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The failures that are logged, of those given as a second and a cause.
    fn logged(failures: impl IntoIterator<Item = (u64, u8)>) -> Vec<(u64, u8)> {
        let (repeats, start) = (Repeats::default(), Instant::now());
        let is_news = |(second, cause): &(u64, u8)| {
            repeats.is_news(cause, start + Duration::from_secs(*second))
        };
        failures.into_iter().filter(is_news).collect()
    }

    #[test]
    fn each_run_and_each_cause_is_logged() {
        assert_eq!(
            logged([(0, 1), (1, 1), (2, 2), (3, 1), (8, 1), (9, 1)]),
            [(0, 1), (2, 2), (8, 1)]
        );
    }

    #[test]
    fn a_long_run_is_logged_once_a_minute() {
        assert_eq!(logged((0..130).map(|second| (second, 1))), [(0, 1), (60, 1), (120, 1)]);
    }

    #[test]
    fn ever_new_causes_do_not_flood() {
        assert_eq!(logged((0..100).map(|cause| (0, cause))).len(), MAX_RUNS);
    }
}
