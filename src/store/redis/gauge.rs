//! How full Redis's memory is, without asking before every write.

use std::time::{Duration, Instant};

use tokio::sync::Mutex;

use super::info::Info;

const MAX_AGE: Duration = Duration::from_secs(1);
/// What Redis needs for a key and its expiry, beside the record's text.
const BYTES_PER_KEY: u64 = 256;

#[derive(Default)]
pub struct Gauge(Mutex<Option<Reading>>);

struct Reading {
    percent_used: u64,
    taken_at: Instant,
    /// A burst could fill a small Redis within a second. So a reading also ends once a hundredth
    /// of `maxmemory` has been written.
    bytes_until_stale: u64,
}

impl Gauge {
    /// How full the fullest primary is, for a caller who is about to write so many bytes. `ask`
    /// returns each primary's `INFO memory`. Callers wait for it together, so that none of them
    /// uses a stale reading.
    pub async fn percent_used(&self, bytes: usize, ask: impl Future<Output = Vec<Info>>) -> u64 {
        let mut last = self.0.lock().await;
        let mut reading = match last.take().filter(Reading::is_fresh) {
            Some(reading) => reading,
            None => Reading::of(&ask.await),
        };
        reading.bytes_until_stale =
            reading.bytes_until_stale.saturating_sub(bytes as u64 + BYTES_PER_KEY);
        last.insert(reading).percent_used
    }
}

impl Reading {
    fn of(primaries: &[Info]) -> Self {
        let fullest = primaries.iter().filter_map(Info::percent_of_memory_used).max();
        let smallest = primaries.iter().filter_map(Info::max_memory).min();
        Self {
            percent_used: fullest.unwrap_or(0),
            taken_at: Instant::now(),
            bytes_until_stale: smallest.map_or(u64::MAX, |bytes| bytes / 100),
        }
    }

    fn is_fresh(&self) -> bool {
        self.bytes_until_stale > 0 && self.taken_at.elapsed() < MAX_AGE
    }
}
