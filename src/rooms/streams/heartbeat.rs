//! The interval at which a stream gets a comment, and a watched room is read again.

use std::sync::LazyLock;
use std::time::Duration;

use tokio::time::Instant;

/// The API promises a stream a comment at least every 15 seconds.
pub const HEARTBEAT: Duration = Duration::from_secs(12);
const STEP_MILLIS: u128 = 250;

static FIRST_STEP: LazyLock<Instant> = LazyLock::new(Instant::now);

/// One heartbeat from now, rounded down to a quarter of a second.
///
/// Waking a sleeping thread costs more than sending a comment. Thousands of timers would wake it
/// every millisecond, so they are made to end together.
pub fn next_heartbeat() -> Instant {
    let first_step = *FIRST_STEP;
    let millis = (first_step.elapsed() + HEARTBEAT).as_millis();
    first_step + Duration::from_millis((millis - millis % STEP_MILLIS) as u64)
}
