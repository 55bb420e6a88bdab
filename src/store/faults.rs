//! Tells the operator of a store's failures, in the metrics and in the log.

use std::time::Instant;

use tracing::{error, warn};

use super::StoreError;
use super::repeats::Repeats;
use crate::metrics::{Counter, Counters, Registry, register};
use crate::throttle::Throttle;

pub struct FaultLog {
    errors: Counters<1>,
    pub failovers: Counter,
    full_store: Throttle,
    repeats: Repeats<StoreError>,
}

impl FaultLog {
    pub fn new(registry: &mut Registry) -> Self {
        let errors = register(registry, "store_errors", "Failed store calls", Counters::default());
        let help = "Redis primaries replaced";
        let failovers = register(registry, "store_failovers", help, Counter::default());
        Self { errors, failovers, full_store: Throttle::default(), repeats: Repeats::default() }
    }

    pub fn report(&self, error: &StoreError) {
        let kind = match error {
            StoreError::Full(_) => "full",
            StoreError::Unavailable(_) | StoreError::File(_) | StoreError::Outdated => {
                "unavailable"
            }
            StoreError::TooNew => "later_version",
            StoreError::Damaged => "damaged",
        };
        self.errors.get_or_create(&[("kind", kind)]).inc();
        self.log(error);
    }

    fn log(&self, error: &StoreError) {
        match error {
            StoreError::Full(shortage) => {
                if self.full_store.allows() {
                    warn!(cause = ?shortage, "the store is full");
                }
            }
            _ if !self.repeats.is_news(error, Instant::now()) => {}
            StoreError::Unavailable(cause) => warn!(cause = &**cause, "a call to the store failed"),
            StoreError::File(cause) => error!(%cause, "the database file has failed"),
            StoreError::TooNew | StoreError::Damaged | StoreError::Outdated => {
                error!(cause = ?error, "a stored record cannot be read");
            }
        }
    }
}
