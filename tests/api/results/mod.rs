//! Every result counts exactly once, with nobody looking. The test clock starts at 09:00 UTC on
//! 2026-12-25, and `--ttl` is a day.

mod faults;
mod lifetimes;
mod many;
#[cfg(unix)]
mod migration;
#[cfg(unix)]
mod seeded;

const HOUR: u64 = 60 * 60;
const DAY: u64 = 24 * HOUR;
