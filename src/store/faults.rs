use std::sync::Arc;
use std::time::Instant;

use tracing::{error, warn};

use super::StoreError;
use super::repeats::Repeats;
use crate::metrics::Metrics;
use crate::throttle::Throttle;

/// Tells the operator of a store's failures, in the metrics and in the log.
pub struct FaultLog {
    metrics: Arc<Metrics>,
    full_store: Throttle,
    repeats: Repeats<StoreError>,
}

impl FaultLog {
    pub fn new(metrics: Arc<Metrics>) -> Self {
        Self { metrics, full_store: Throttle::default(), repeats: Repeats::default() }
    }

    pub fn report(&self, error: &StoreError) {
        let kind = match error {
            StoreError::Full(_) => "full",
            StoreError::Unavailable(_) | StoreError::File(_) => "unavailable",
            StoreError::TooNew => "later_version",
            StoreError::Damaged => "damaged",
        };
        self.metrics.store_failed(kind);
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
            StoreError::TooNew | StoreError::Damaged => {
                error!(cause = ?error, "a stored record cannot be read");
            }
        }
    }
}
