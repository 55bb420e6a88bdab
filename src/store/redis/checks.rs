//! Finds out whether a server can keep our games, and what time it has.

use std::time::Instant;

use redis::{ErrorKind, RedisResult, cmd, pipe};
use tracing::warn;

use super::info::Info;
use super::link::Link;
use crate::clock::{Clock, Moment};

/// No record has this key. In a Cluster, the primary that would hold it answers for all.
pub const PROBE_KEY: &str = "baseball:probe";
/// `copy` sets this before its first record, and deletes it after its last.
pub const UNFINISHED_COPY_KEY: &str = "baseball:unfinished-copy";
pub const UNFINISHED_COPY: &str =
    "a copy into this store is running or was interrupted, so the store is not whole";
pub const USE_A_CLUSTER_URL: &str =
    "this Redis is a node of a Cluster, whose URL begins with redis+cluster://";
/// A Cluster node with half of the slots holds all of this many keys once in 2⁶⁴ times.
const SAMPLE_KEYS: usize = 64;
const FAR_APART_MS: i64 = 1_000;

/// Makes a write that changes nothing. A Redis replica refuses it, and a full primary does not.
pub async fn takes_writes(link: &Link) -> RedisResult<()> {
    link.ask(PROBE_KEY, cmd("DEL").arg(PROBE_KEY)).await
}

/// Fails only if the mark is found. A Cluster in which its primary is away still serves the rest.
pub async fn holds_no_unfinished_copy(link: &Link) -> RedisResult<()> {
    match link.ask(UNFINISHED_COPY_KEY, cmd("EXISTS").arg(UNFINISHED_COPY_KEY)).await {
        Ok(true) => Err((ErrorKind::Client, UNFINISHED_COPY).into()),
        _ => Ok(()),
    }
}

/// Fails on a Cluster node that would send some keys to another. It does not ask `INFO`, which
/// cannot tell such a node from a hosted service that has one address for all its slots.
pub async fn holds_every_key(link: &Link) -> RedisResult<()> {
    let sample_key = |number| format!("{PROBE_KEY}-{number}");
    // Only a Cluster node refuses two unrelated keys in one command.
    match link.ask(PROBE_KEY, cmd("EXISTS").arg(sample_key(0)).arg(sample_key(1))).await {
        Err(error) if error.code() == Some("CROSSSLOT") => {}
        // Games can be played under an ACL that forbids this check.
        Err(error) if error.code() == Some("NOPERM") => return Ok(()),
        answer => return answer,
    }
    let mut sample = pipe();
    for number in 0..SAMPLE_KEYS {
        sample.cmd("EXISTS").arg(sample_key(number));
    }
    link.run(PROBE_KEY, &sample).await?;
    warn!("{USE_A_CLUSTER_URL}; with this URL it works only while it holds every slot");
    Ok(())
}

/// Sets the clock by Redis's, so that all replicas judge deadlines and rank times alike.
pub async fn set_clock(link: &Link, clock: &Clock) {
    let asked = Instant::now();
    // `TIME` would need more of an ACL. Where `INFO` is forbidden, the clock stays as it is.
    let info = Info(link.ask(PROBE_KEY, cmd("INFO").arg("server")).await.unwrap_or_default());
    let micros = info.number::<u64>("server_time_usec");
    let Some(then) = micros.and_then(|micros| Moment::from_millis(micros / 1_000)) else { return };
    // Redis read its clock at some moment of the round trip. Ours is moved only as far as it must be.
    let ours = clock.now();
    let corrected = ours.clamp(then, then.plus(asked.elapsed()));
    let moved_by_ms = corrected.millis() as i64 - ours.millis() as i64;
    if clock.set(corrected) && moved_by_ms.abs() >= FAR_APART_MS {
        warn!(moved_by_ms, "this server's clock differs from Redis's, so Redis's is used");
    }
}
