//! Reading and writing a whole Redis, for `copy`.

use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use redis::{FromRedisValue, RedisResult, Value, cmd, pipe};

use super::KEY_PREFIX;
use super::access::address_of;
use super::checks::{self, UNFINISHED_COPY_KEY};
use super::link::Link;
use super::topology::Topology;
use crate::clock::Clock;
use crate::store::copy::{BATCH_SIZE, Cause, RawRecord};

/// We give every key an expiry. One that has lost it gets the life of our longest-lived records.
const LIFE_WITHOUT_EXPIRY: Duration = Duration::from_hours(400 * 24);

/// A command's reply waits behind those sent before it. With this many on their way, and this long
/// a wait, the largest records get through on a line of 1 Mbit/s.
const COMMANDS_AT_ONCE: usize = 64;
const REPLY_TIMEOUT: Duration = Duration::from_secs(120);

pub struct Reader {
    topology: Box<Topology>,
    link: Link,
    /// The primaries that have not been read to the end, with their addresses.
    unscanned: Vec<(String, Link)>,
    /// Where the scan of the last of them stands.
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
            let link = topology.connect(REPLY_TIMEOUT).await?;
            checks::holds_no_unfinished_copy(&link).await?;
            let mut unscanned = Vec::new();
            for primary in link.primaries().await? {
                unscanned.push((address_of(&primary), Link::to(&primary, REPLY_TIMEOUT).await?));
            }
            Ok((link, unscanned))
        };
        let (link, unscanned) = in_words(connect.await, &topology)?;
        Ok(Self { topology, link, unscanned, cursor: 0 })
    }

    /// A batch may be empty and still not be the last.
    pub async fn next_batch(&mut self) -> Result<Option<Vec<RawRecord>>, Cause> {
        let Some((address, primary)) = self.unscanned.last() else { return Ok(None) };
        let scanned = in_words(read_some(primary, self.cursor).await, &self.topology);
        let records;
        (self.cursor, records) = scanned.map_err(|cause| format!("{address}: {cause}"))?;
        if self.cursor == 0 {
            self.unscanned.pop();
        }
        Ok(Some(records))
    }
}

/// One step of a scan. It returns the next cursor too.
async fn read_some(primary: &Link, cursor: u64) -> RedisResult<(u64, Vec<RawRecord>)> {
    let scan = (cursor, "MATCH", format!("{KEY_PREFIX}*"), "COUNT", BATCH_SIZE);
    let (cursor, keys): (u64, Vec<String>) = primary.ask(KEY_PREFIX, cmd("SCAN").arg(scan)).await?;
    Ok((cursor, a_few_at_once(keys.iter().map(|key| read_one(primary, key))).await?))
}

/// Returns `None` for a key that has gone since the scan.
async fn read_one(primary: &Link, key: &str) -> RedisResult<Option<RawRecord>> {
    let replies = primary.run(key, pipe().get(key).pttl(key)).await?;
    let (text, millis) = <(Option<String>, i64)>::from_redis_value(Value::Array(replies))?;
    let life = match millis {
        -1 => Some(LIFE_WITHOUT_EXPIRY),
        _ => millis.try_into().ok().map(Duration::from_millis),
    };
    let key = key.strip_prefix(KEY_PREFIX).unwrap_or(key).to_owned();
    let now = Clock::default().now();
    Ok(text.zip(life).map(|(text, life)| RawRecord { key, text, expires_at: now.plus(life) }))
}

async fn a_few_at_once(
    commands: impl Iterator<Item = impl Future<Output = RedisResult<Option<RawRecord>>>>,
) -> RedisResult<Vec<RawRecord>> {
    let replies = stream::iter(commands).buffer_unordered(COMMANDS_AT_ONCE);
    Ok(replies.try_collect::<Vec<_>>().await?.into_iter().flatten().collect())
}

impl Writer {
    /// Marks the store as unfinished, which keeps servers and other copies out.
    pub async fn open(topology: Box<Topology>) -> Result<Self, Cause> {
        let mut reader = Reader::open(topology).await?;
        while let Some(records) = reader.next_batch().await? {
            if !records.is_empty() {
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
        let writes = batch.into_iter().map(|record| self.write_one(record));
        in_words(a_few_at_once(writes).await, &self.topology)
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

/// A Redis that evicts takes every write, and drops earlier ones for it. One that forbids `INFO`
/// cannot be checked.
async fn count_evictions(link: &Link) -> RedisResult<u64> {
    // This fails if a primary has gone, and with it some of what was written.
    link.primaries().await?;
    let primaries = link.info_of_primaries("stats").await.unwrap_or_default();
    Ok(primaries.iter().filter_map(|info| info.number::<u64>("evicted_keys")).sum())
}

/// Redis's own error may quote a record or the password.
fn in_words<T>(reply: RedisResult<T>, topology: &Topology) -> Result<T, Cause> {
    reply.map_err(|error| topology.describe(&error).into())
}
