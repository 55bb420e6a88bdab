//! Every test here talks to a real server over TCP. Those marked `ignore` need a program that
//! Cargo cannot fetch; `cargo test -- --ignored` runs them, and they fail without it.
#![allow(clippy::unwrap_used, clippy::expect_used, reason = "a test fails by panicking")]

mod admin;
mod coach;
mod connections;
mod cors;
mod creation;
mod daily;
mod errors;
mod expiry;
mod explanations;
mod full_store;
mod games;
mod hard;
mod harness;
mod input;
mod leagues;
mod library;
mod matches;
mod metrics;
mod players;
mod practice;
mod rate_limit;
mod record;
mod results;
mod rooms;
mod spec;
mod stores;
mod web;

#[cfg(unix)]
mod command;
#[cfg(unix)]
mod compose;
#[cfg(unix)]
mod copy;
#[cfg(unix)]
mod data_folder;
#[cfg(unix)]
mod forwarded;
#[cfg(unix)]
mod play;
#[cfg(unix)]
mod readme;
#[cfg(unix)]
mod redis_distance;
#[cfg(unix)]
mod redis_failover;
#[cfg(unix)]
mod redis_faults;
#[cfg(unix)]
mod redis_hosts;
#[cfg(unix)]
mod redis_store;
#[cfg(unix)]
mod seed;
#[cfg(unix)]
mod sqlite_faults;
#[cfg(unix)]
mod sqlite_file;
#[cfg(unix)]
mod sqlite_space;
