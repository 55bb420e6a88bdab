//! The time of day, which decides deadlines and expiry.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

/// Milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64")]
pub struct Moment(u64);

/// The source of the time.
#[derive(Clone)]
pub enum Clock {
    /// This is the machine's until it is set. From then on it counts from `started`, so a change of
    /// the machine's clock does not move it. `started_at_ms` is 0 until then.
    System { started: Instant, started_at_ms: Arc<AtomicU64> },
    /// A test's, which only that test moves.
    Given(Arc<dyn Fn() -> SystemTime + Send + Sync>),
}

impl Moment {
    pub const EPOCH: Self = Self(0);
    /// The end of the year 9999, after which RFC 3339 cannot write a time.
    pub const LAST: Self = Self(253_402_300_799_999);

    pub fn from_millis(millis: u64) -> Option<Self> {
        Some(Self(millis)).filter(|&moment| moment <= Self::LAST)
    }

    /// Reads RFC 3339, also without the seconds. A time without an offset names no one moment.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_uppercase();
        let without_seconds = |format| DateTime::parse_from_str(&text, format).ok();
        let time = (text.parse::<DateTime<FixedOffset>>().ok())
            .or_else(|| without_seconds("%FT%R %#z"))
            .or_else(|| without_seconds("%F %R %#z"))?;
        Self::from_millis(time.timestamp_millis().try_into().ok()?)
    }

    fn of(time: SystemTime) -> Self {
        Self::EPOCH.plus(time.duration_since(UNIX_EPOCH).unwrap_or_default())
    }

    pub fn millis(self) -> u64 {
        self.0
    }

    /// The time from `earlier` to this moment, or zero if `earlier` is not earlier.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }

    /// The result stops at the end of the year 9999, so that it can always be written.
    pub fn plus(self, duration: Duration) -> Self {
        Self(self.0 + duration.as_millis() as u64).min(Self::LAST)
    }

    pub fn minus(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(duration.as_millis() as u64))
    }
}

impl TryFrom<u64> for Moment {
    type Error = &'static str;

    fn try_from(millis: u64) -> Result<Self, Self::Error> {
        Self::from_millis(millis).ok_or("after the year 9999")
    }
}

/// RFC 3339 in UTC, rounded down to the second.
impl fmt::Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_millis(self.0)).fmt(f)
    }
}

impl Clock {
    pub fn new(now: impl Fn() -> SystemTime + Send + Sync + 'static) -> Self {
        Self::Given(Arc::new(now))
    }

    pub fn now(&self) -> Moment {
        match self {
            Self::System { started, started_at_ms } => match started_at_ms.load(Relaxed) {
                0 => Moment::of(SystemTime::now()),
                millis => Moment(millis).plus(started.elapsed()),
            },
            Self::Given(now) => Moment::of(now()),
        }
    }

    /// Makes this clock and its clones show `now`, and says whether it is one that can be set.
    pub fn set(&self, now: Moment) -> bool {
        let Self::System { started, started_at_ms } = self else { return false };
        started_at_ms.store(now.minus(started.elapsed()).0, Relaxed);
        true
    }
}

impl Default for Clock {
    fn default() -> Self {
        Self::System { started: Instant::now(), started_at_ms: Arc::default() }
    }
}
