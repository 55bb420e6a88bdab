//! Leagues. The test clock starts at 09:00 UTC on 2026-12-25.

mod csv;
mod daily;
#[cfg(unix)]
mod faults;
mod final_tables;
mod handover;
mod hosting;
#[cfg(unix)]
mod manual;
mod members;
mod profile;
mod record;
mod retakes;
mod rounds;
mod schedule;
mod series;
mod skill;

const HOUR: u64 = 60 * 60;
const DAY: u64 = 24 * HOUR;
const TODAY: &str = "/daily/today/games";
