//! Remembers when the store last failed, so that no player loses on time because of it.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::clock::{Clock, Moment};

/// No moment has this many milliseconds.
const ONGOING: u64 = u64::MAX;

/// The latest period in which this server took no moves. The time before its start counts as one.
pub struct Outage {
    clock: Clock,
    ended_at_ms: AtomicU64,
}

impl Outage {
    pub fn until_now(clock: Clock) -> Self {
        Self { ended_at_ms: clock.now().millis().into(), clock }
    }

    /// The outage's end, or `now` if it goes on.
    pub fn earliest_end(&self, now: Moment) -> Moment {
        Moment::from_millis(self.ended_at_ms.load(Relaxed)).unwrap_or(now)
    }

    pub(super) fn begin(&self) {
        self.ended_at_ms.store(ONGOING, Relaxed);
    }

    /// This does nothing unless there is an outage.
    pub(super) fn end(&self) {
        if self.ended_at_ms.load(Relaxed) == ONGOING {
            self.ended_at_ms.store(self.clock.now().millis(), Relaxed);
        }
    }
}
