//! Finds out whether a server can keep our games, and what time it has.

use std::time::{Duration, Instant};

use redis::{ErrorKind, RedisResult, cmd, pipe};
use tracing::warn;

use super::gauge::field;
use super::link::Link;
use crate::clock::{Clock, Moment};

/// No game has this key. In a Cluster, the primary that would hold it answers for all.
pub const PROBE_KEY: &str = "baseball:game:probe";
/// `copy` sets this before its first record, and deletes it after its last.
pub const UNFINISHED_COPY_KEY: &str = "baseball:unfinished-copy";
pub const USE_A_CLUSTER_URL: &str =
    "this Redis is a node of a Cluster, whose URL begins with redis+cluster://";
/// A Cluster node with half of the slots holds all of this many keys once in 2⁶⁴ times.
const SAMPLE_KEYS: usize = 64;
const CLOCKS_FAR_APART: Duration = Duration::from_secs(1);

/// Makes a write that changes nothing. A Redis replica refuses it, and a full primary does not.
pub async fn takes_writes(link: &Link) -> RedisResult<()> {
    link.ask(PROBE_KEY, cmd("DEL").arg(PROBE_KEY)).await
}

pub async fn holds_no_unfinished_copy(link: &Link) -> RedisResult<()> {
    let cause = "a copy into this store is running or was interrupted, so it is not whole; delete its keys and copy again";
    match link.ask(UNFINISHED_COPY_KEY, cmd("EXISTS").arg(UNFINISHED_COPY_KEY)).await {
        Ok(true) => Err((ErrorKind::Client, cause).into()),
        Err(error) if error.code() != Some("NOPERM") => Err(error),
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

pub async fn warn_of_eviction(link: &Link) {
    let info = info(link, "memory").await;
    let policy = field(&info, "maxmemory_policy");
    if policy != Some("noeviction") {
        let policy = policy.unwrap_or("unknown");
        warn!(policy, "Redis may drop running games: set maxmemory-policy to noeviction");
    }
}

/// Sets the clock by Redis's, so that all replicas judge deadlines and rank times alike.
pub async fn set_clock(link: &Link, clock: &Clock) {
    let asked = Instant::now();
    let info = info(link, "server").await;
    let micros = field(&info, "server_time_usec").and_then(|micros| micros.parse::<u64>().ok());
    let Some(then) = micros.and_then(|micros| Moment::from_millis(micros / 1_000)) else { return };
    let (redis_time, before) = (then.plus(asked.elapsed() / 2), clock.now());
    let far_apart = redis_time.since(before).max(before.since(redis_time)) >= CLOCKS_FAR_APART;
    if let Some(ahead_ms) = clock.set(redis_time).filter(|_| far_apart) {
        warn!(ahead_ms, "this machine's clock differs from Redis's, so Redis's is used");
    }
}

/// The text is empty where `INFO` is forbidden. `CONFIG` and `TIME` would each need more of an ACL.
pub async fn info(link: &Link, section: &str) -> String {
    link.ask(PROBE_KEY, cmd("INFO").arg(section)).await.unwrap_or_default()
}
