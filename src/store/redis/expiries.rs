//! When a full Redis will have free memory again. It cannot say which key expires first, so this asks
//! a sample.

use std::sync::Arc;
use std::time::Duration;

use redis::{FromRedisValue, RedisResult, cmd, pipe};
use tokio::sync::Mutex;

use super::KEY_PREFIX;
use super::checks::PROBE_KEY;
use super::connector::{Connector, Links, Resend};
use crate::clock::Moment;

const SAMPLE_SIZE: usize = 100;
/// A client that keeps asking for games must not cost a sample each time.
const SAMPLE_LASTS: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Expiries(Mutex<Option<Sample>>);

#[derive(Clone, Copy)]
struct Sample {
    taken_at: Moment,
    first_expiry: Option<Moment>,
}

impl Expiries {
    pub async fn first_in_sample(&self, connector: &Connector, now: Moment) -> Option<Moment> {
        let mut last = self.0.lock().await;
        if last.is_none_or(|sample| now.since(sample.taken_at) >= SAMPLE_LASTS) {
            let shortest = connector.send(Resend::Harmless, shortest_life).await.ok().flatten();
            *last =
                Some(Sample { taken_at: now, first_expiry: shortest.map(|life| now.plus(life)) });
        }
        last.as_ref()?.first_expiry
    }
}

async fn shortest_life(links: Arc<Links>) -> RedisResult<Option<Duration>> {
    let mut scan = cmd("SCAN");
    scan.arg(0).arg("MATCH").arg(format!("{KEY_PREFIX}*")).arg("COUNT").arg(SAMPLE_SIZE);
    let (_cursor, keys): (String, Vec<String>) = links.reading.ask(PROBE_KEY, &scan).await?;
    if keys.is_empty() {
        return Ok(None);
    }
    let mut ask_each = pipe();
    for key in keys {
        ask_each.cmd("PTTL").arg(key);
    }
    // A key that is gone, or never expires, has a negative time to live.
    let millis = i64::from_redis_values(links.reading.run(PROBE_KEY, &ask_each).await?)?;
    Ok(millis
        .into_iter()
        .filter_map(|millis| millis.try_into().ok())
        .min()
        .map(Duration::from_millis))
}
