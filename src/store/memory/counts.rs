//! Enforces the memory store's limits.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::store::capacity::{Capacity, Quota, Shortage, Usage};

/// How many records each quota has, in all the tables together.
pub struct Counts {
    capacity: Capacity,
    by_quota: [AtomicUsize; 4],
}

impl Counts {
    pub fn new(capacity: Capacity) -> Self {
        Self { capacity, by_quota: Default::default() }
    }

    pub fn count(&self, quota: Quota) -> usize {
        self.held(quota).load(Relaxed)
    }

    pub fn add(&self, quota: Option<Quota>, usage: Usage) -> Result<(), Shortage> {
        let Some(quota) = quota else { return Ok(()) };
        let check = |held| self.capacity.check(quota, held, usage);
        let add = |held| check(held).ok().map(|()| held + 1);
        // A failed update returns the count that was refused, and checking it again gives the reason.
        self.held(quota).fetch_update(Relaxed, Relaxed, add).map(drop).or_else(check)
    }

    pub fn remove(&self, quota: Option<Quota>) {
        if let Some(quota) = quota {
            self.held(quota).fetch_sub(1, Relaxed);
        }
    }

    fn held(&self, quota: Quota) -> &AtomicUsize {
        &self.by_quota[quota as usize]
    }
}
