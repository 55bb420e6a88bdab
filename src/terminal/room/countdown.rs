//! Counts down to a room's deadline from the server's time left, so clock skew does not matter.

use std::time::{Duration, Instant, SystemTime};

/// How much time is left at each warning.
const WARNINGS: [Duration; 2] = [Duration::from_secs(60), Duration::from_secs(10)];

pub struct Countdown {
    set_at: Instant,
    /// The wall-clock time at `set_at`, needed because an `Instant` stops while a laptop sleeps.
    time_of_day: SystemTime,
    time_allowed: Option<Duration>,
}

impl Countdown {
    pub fn new(ms_left: Option<u64>) -> Self {
        Self {
            set_at: Instant::now(),
            time_of_day: SystemTime::now(),
            time_allowed: ms_left.map(Duration::from_millis),
        }
    }

    /// `None` if there is no deadline.
    pub fn face(&self) -> Option<String> {
        self.left().map(|left| clock_face(left.as_millis() as u64))
    }

    pub fn until_next_warning(&self) -> Duration {
        let until = |left: Duration| WARNINGS.iter().find_map(|&warning| left.checked_sub(warning));
        self.left().and_then(until).unwrap_or(Duration::MAX)
    }

    fn left(&self) -> Option<Duration> {
        let passed = self.set_at.elapsed().max(self.time_of_day.elapsed().unwrap_or_default());
        Some(self.time_allowed?.saturating_sub(passed))
    }
}

/// `1:05` or `2:01:05`, rounded up to a second.
pub fn clock_face(milliseconds: u64) -> String {
    let total = milliseconds.div_ceil(1_000);
    match (total / 3_600, total / 60 % 60, total % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn time_asleep_counts_and_a_clock_set_back_adds_none() {
        let (now, an_hour) = (SystemTime::now(), Duration::from_hours(1));
        let set_at = |time_of_day| Countdown { time_of_day, ..Countdown::new(Some(120_000)) };
        assert_eq!(set_at(now - an_hour).left(), Some(Duration::ZERO));
        assert!(set_at(now + an_hour).left() <= Some(Duration::from_secs(120)));
    }
}
