//! Players and their profiles. The test clock starts at 09:00 UTC on 2026-12-25.

mod daily;
mod deletion;
mod devices;
#[cfg(unix)]
mod faults;
mod history;
mod host_keys;
mod imports;
mod keys;
mod record;
mod rooms;
mod solo;

const DAY: u64 = 24 * 60 * 60;
