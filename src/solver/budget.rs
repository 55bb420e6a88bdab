//! Limits the work of a search, and stops it when its request is cancelled.

use std::sync::atomic::{AtomicBool, Ordering};

/// A limit on work. It counts steps of about a nanosecond instead of time, so that a busy
/// machine gives the same hints as an idle one.
pub struct Budget<'a> {
    spent: u64,
    limit: u64,
    cancelled: &'a AtomicBool,
}

/// The budget ran out, or the request was cancelled.
#[derive(Debug)]
pub struct Stopped;

impl<'a> Budget<'a> {
    pub fn new(limit: u64, cancelled: &'a AtomicBool) -> Self {
        Self { spent: 0, limit, cancelled }
    }

    pub fn spend(&mut self, work: usize) -> Result<(), Stopped> {
        self.spent += work as u64;
        if self.spent > self.limit || is_set(self.cancelled) { Err(Stopped) } else { Ok(()) }
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }
}

pub fn is_set(cancelled: &AtomicBool) -> bool {
    cancelled.load(Ordering::Relaxed)
}
