//! Tracks a pending request for a quick match, and when to renew it.

use std::time::{Duration, Instant};

use crate::rules::Length;
use crate::terminal::client::new_request_key;

/// The server keeps an offer for 30 seconds, so the offer survives one lost renewal.
const RENEW_EVERY: Duration = Duration::from_secs(10);

/// A request for a quick match, which is repeated until an opponent comes.
pub struct Offer {
    pub key: String,
    pub length: Length,
    renewed_at: Instant,
    /// Set at the first renewal. From then on, the prompt suggests playing the computer.
    pub has_waited_long: bool,
}

impl Offer {
    pub fn new(length: Length) -> Self {
        Self { key: new_request_key(), length, renewed_at: Instant::now(), has_waited_long: false }
    }

    pub fn until_renewal(&self) -> Duration {
        RENEW_EVERY.saturating_sub(self.renewed_at.elapsed())
    }

    pub fn note_renewal(&mut self) {
        (self.renewed_at, self.has_waited_long) = (Instant::now(), true);
    }
}
