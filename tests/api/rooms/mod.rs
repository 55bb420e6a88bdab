#[cfg(unix)]
mod caddy;
mod call_off;
mod contention;
mod duel;
mod hosting;
mod joining;
mod options;
mod outage;
mod race;
mod record;
mod rematch;
mod streams;

#[cfg(unix)]
mod faults;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
pub mod proxies;
