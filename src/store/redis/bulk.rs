//! Reading and writing a whole Redis, for `copy`.

use std::time::Duration;

use futures_util::future::try_join_all;
use redis::{FromRedisValue, RedisResult, Value, cmd, pipe};

use super::KEY_PREFIX;
use super::checks::{self, UNFINISHED_COPY_KEY};
use super::gauge::field;
use super::link::Link;
use super::topology::Topology;
use crate::clock::Clock;
use crate::store::copy::{BATCH_SIZE, Cause, RawRecord};

/// We give every key an expiry. One that has lost it gets the life of our longest-lived records.
const LIFE_WITHOUT_EXPIRY: Duration = Duration::from_hours(400 * 24);

pub struct Reader {
    topology: Box<Topology>,
    link: Link,
    /// The primaries that have not been scanned to the end. `cursor` is the last one's.
    unscanned: Vec<Link>,
    cursor: u64,
}

pub struct Writer {
    topology: Box<Topology>,
    link: Link,
    evictions_before: u64,
}

impl Reader {
    pub async fn open(topology: Box<Topology>) -> Result<Self, Cause> {
        let connect = async {
            let link = topology.connect().await?;
            checks::holds_no_unfinished_copy(&link).await?;
            let unscanned = try_join_all(link.primaries().await?.iter().map(Link::to)).await?;
            Ok((link, unscanned))
        };
        let (link, unscanned) = in_words(connect.await, &topology)?;
        Ok(Self { topology, link, unscanned, cursor: 0 })
    }

    /// A batch may be empty and still not be the last.
    pub async fn next_batch(&mut self) -> Result<Option<Vec<RawRecord>>, Cause> {
        let Some(keys) = self.next_keys().await? else { return Ok(None) };
        let records = try_join_all(keys.iter().map(|key| self.read(key))).await;
        Ok(Some(in_words(records, &self.topology)?.into_iter().flatten().collect()))
    }

    async fn next_keys(&mut self) -> Result<Option<Vec<String>>, Cause> {
        let Some(primary) = self.unscanned.last() else { return Ok(None) };
        let mut scan = cmd("SCAN");
        scan.arg(self.cursor)
            .arg("MATCH")
            .arg(format!("{KEY_PREFIX}*"))
            .arg("COUNT")
            .arg(BATCH_SIZE);
        let keys;
        (self.cursor, keys) = in_words(primary.ask(KEY_PREFIX, &scan).await, &self.topology)?;
        if self.cursor == 0 {
            self.unscanned.pop();
        }
        Ok(Some(keys))
    }

    /// Returns `None` for a key that has gone since the scan.
    async fn read(&self, key: &str) -> RedisResult<Option<RawRecord>> {
        let replies = self.link.run(key, pipe().get(key).pttl(key)).await?;
        let (text, millis) = <(Option<String>, i64)>::from_redis_value(Value::Array(replies))?;
        let life = match millis {
            -1 => Some(LIFE_WITHOUT_EXPIRY),
            _ => millis.try_into().ok().map(Duration::from_millis),
        };
        let key = key.strip_prefix(KEY_PREFIX).unwrap_or(key).to_owned();
        let now = Clock::default().now();
        Ok(text.zip(life).map(|(text, life)| RawRecord { key, text, expires_at: now.plus(life) }))
    }
}

impl Writer {
    /// Marks the store as unfinished, which keeps servers and other copies out.
    pub async fn open(topology: Box<Topology>) -> Result<Self, Cause> {
        let mut reader = Reader::open(topology).await?;
        while let Some(keys) = reader.next_keys().await? {
            if !keys.is_empty() {
                return Err("it holds records, and a copy never writes over any".into());
            }
        }
        let Reader { topology, link, .. } = reader;
        let mark =
            link.ask(UNFINISHED_COPY_KEY, cmd("SET").arg((UNFINISHED_COPY_KEY, "", "NX"))).await;
        if !in_words::<bool>(mark, &topology)? {
            return Err("another copy into it has just begun".into());
        }
        let evictions_before = in_words(count_evictions(&link).await, &topology)?;
        Ok(Self { topology, link, evictions_before })
    }

    pub async fn write(&self, batch: Vec<RawRecord>) -> Result<Vec<RawRecord>, Cause> {
        let written = try_join_all(batch.into_iter().map(|record| self.write_one(record))).await;
        Ok(in_words(written, &self.topology)?.into_iter().flatten().collect())
    }

    pub async fn finish(self) -> Result<(), Cause> {
        if in_words(count_evictions(&self.link).await, &self.topology)? > self.evictions_before {
            return Err(
                "Redis has evicted keys meanwhile; give it more memory, and noeviction".into()
            );
        }
        let unmark = self.link.ask(UNFINISHED_COPY_KEY, cmd("DEL").arg(UNFINISHED_COPY_KEY)).await;
        in_words(unmark, &self.topology)
    }

    /// Gives the record back if it was new.
    async fn write_one(&self, record: RawRecord) -> RedisResult<Option<RawRecord>> {
        let key = format!("{KEY_PREFIX}{}", record.key);
        let millis = record.expires_at.since(Clock::default().now()).as_millis().max(1) as u64;
        let was_new: bool =
            self.link.ask(&key, cmd("SET").arg((&key, &record.text, "NX", "PX", millis))).await?;
        Ok(was_new.then_some(record))
    }
}

/// A Redis that evicts takes every write, and drops earlier ones for it.
async fn count_evictions(link: &Link) -> RedisResult<u64> {
    let mut evictions = 0;
    for primary in link.primaries().await? {
        let stats = checks::info(&Link::to(&primary).await?, "stats").await;
        evictions +=
            field(&stats, "evicted_keys").and_then(|count| count.parse().ok()).unwrap_or(0);
    }
    Ok(evictions)
}

/// Redis's own error may quote a record or the password.
fn in_words<T>(reply: RedisResult<T>, topology: &Topology) -> Result<T, Cause> {
    reply.map_err(|error| topology.describe(&error).into())
}
