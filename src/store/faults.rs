use std::sync::Arc;

use tracing::{error, warn};

use super::StoreError;
use crate::api::Problem;
use crate::metrics::Metrics;
use crate::throttle::Throttle;

/// Tells the operator of a store's failures, in the metrics and in the log.
pub struct FaultLog {
    metrics: Arc<Metrics>,
    full_store: Throttle,
    unreadable_record: Throttle,
    failed_file: Throttle,
}

impl FaultLog {
    pub fn new(metrics: Arc<Metrics>) -> Self {
        Self {
            metrics,
            full_store: Throttle::default(),
            unreadable_record: Throttle::default(),
            failed_file: Throttle::default(),
        }
    }

    /// Counts and logs a failure, and returns what the client is told of it.
    pub fn report(&self, cause: StoreError) -> Problem {
        let kind = match cause {
            StoreError::TooManyGames { .. } | StoreError::OutOfMemory | StoreError::DiskFull => {
                "full"
            }
            StoreError::Unavailable | StoreError::File(_) => "unavailable",
            StoreError::TooNew => "later_version",
            StoreError::Damaged => "damaged",
        };
        self.metrics.store_failed(kind);
        match cause {
            // The Redis store logs an outage itself, because only it knows the reason.
            StoreError::Unavailable => {}
            StoreError::File(cause) => {
                if self.failed_file.allows() {
                    error!(%cause, "the database file has failed");
                }
            }
            StoreError::TooNew | StoreError::Damaged => {
                if self.unreadable_record.allows() {
                    error!(?cause, "a stored game cannot be read");
                }
            }
            StoreError::TooManyGames { .. } | StoreError::OutOfMemory | StoreError::DiskFull => {
                if self.full_store.allows() {
                    warn!(?cause, "the store is full");
                }
            }
        }
        cause.into()
    }
}
