//! Goes through all the records of a Redis, and writes them again for a migration.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use redis::{FromRedisValue, RedisResult, Value, cmd, pipe};

use super::access::address_of;
use super::connector::{Links, Resend};
use super::due::DUE_KEY;
use super::entries::{with_entry, write_player};
use super::failure::classify;
use super::link::Link;
use super::writes::WriteCommand;
use super::{KEY_PREFIX, RedisStore, redis_key};
use crate::clock::{Clock, Moment};
use crate::store::StoreError;
use crate::store::raw::{BATCH_SIZE, RawEntry, RawRecord};
use crate::store::records::Record;

/// A command's reply waits behind those sent before it. With this many on their way, and this long
/// a wait, the largest records get through on a line of 1 Mbit/s.
const COMMANDS_AT_ONCE: usize = 64;
pub const REPLY_TIMEOUT: Duration = Duration::from_secs(120);

/// It has connections of its own, so no request waits behind it.
pub struct Scan {
    /// The primaries that have not been read to the end, with their addresses.
    unscanned: Vec<(String, Link)>,
    /// Where the scan of the last of them stands.
    cursor: u64,
}

impl Scan {
    pub async fn of(link: &Link) -> RedisResult<Self> {
        let mut unscanned = Vec::new();
        for primary in link.primaries().await? {
            unscanned.push((address_of(&primary), Link::to(&primary, REPLY_TIMEOUT).await?));
        }
        Ok(Self { unscanned, cursor: 0 })
    }

    /// The primary that is being read.
    pub fn address(&self) -> &str {
        self.unscanned.last().map_or("", |(address, _)| address)
    }

    /// A batch may be empty and still not be the last.
    pub async fn next_batch(&mut self) -> RedisResult<Option<Vec<RawRecord>>> {
        let Some((_, primary)) = self.unscanned.last() else { return Ok(None) };
        let scan = (self.cursor, "MATCH", format!("{KEY_PREFIX}*"), "COUNT", BATCH_SIZE);
        let keys: Vec<String>;
        (self.cursor, keys) = primary.ask(KEY_PREFIX, cmd("SCAN").arg(scan)).await?;
        let keys = keys.into_iter().filter(|key| is_a_record(key));
        let records = a_few_at_once(keys.map(|key| read_one(primary, key)).collect()).await?;
        if self.cursor == 0 {
            self.unscanned.pop();
        }
        Ok(Some(records))
    }
}

impl RedisStore {
    pub async fn scan(&self) -> Result<Scan, StoreError> {
        let begin = |links: Arc<Links>| async move { Scan::of(&links.reading).await };
        self.connector.send(Resend::Harmless, begin).await
    }

    pub async fn scan_further(
        &self,
        scan: &mut Scan,
    ) -> Result<Option<Vec<RawRecord>>, StoreError> {
        let batch = scan.next_batch().await;
        batch.map_err(|error| classify(&error, self.connector.topology.describe(&error)))
    }

    pub async fn read_text(&self, key: String) -> Result<Option<String>, StoreError> {
        let key = format!("{KEY_PREFIX}{key}");
        self.within_deadline(self.query(&key, cmd("GET").arg(&key))).await
    }

    pub async fn rewrite<R: Record>(
        &self,
        key: R::Key,
        old_text: String,
        record: R,
        entries: Vec<RawEntry>,
    ) -> Result<(), StoreError> {
        let (key, old, text) = (redis_key::<R>(key), old_text.as_bytes(), record.encode());
        let command = if entries.is_empty() {
            WriteCommand::replace(&key, old, (&record, &text), self.now(), None)
        } else {
            entries.iter().fold(write_player(&key, old, &text, 0), with_entry)
        };
        self.within_deadline(async {
            if !entries.is_empty() {
                // The entries take about as much again as the old record.
                self.check_growth(&old_text).await?;
            }
            self.list_and_send(&key, &command).await.map(drop)
        })
        .await
    }
}

/// The keys of a player's entries end in a brace.
fn is_a_record(key: &str) -> bool {
    key != DUE_KEY && !key.ends_with('}')
}

/// Returns `None` for a key that has gone since the scan.
async fn read_one(primary: &Link, key: String) -> RedisResult<Option<RawRecord>> {
    let replies = primary.run(&key, pipe().get(&key).pttl(&key)).await?;
    let (text, millis) = <(Option<String>, i64)>::from_redis_value(Value::Array(replies))?;
    let after = |millis| Clock::default().now().plus(Duration::from_millis(millis));
    let kept_until =
        if millis == -1 { Some(Moment::LAST) } else { millis.try_into().ok().map(after) };
    let key = key.strip_prefix(KEY_PREFIX).unwrap_or(&key).to_owned();
    Ok(text.zip(kept_until).map(|(text, kept_until)| RawRecord { key, text, kept_until }))
}

pub async fn a_few_at_once(
    commands: Vec<impl Future<Output = RedisResult<Option<RawRecord>>>>,
) -> RedisResult<Vec<RawRecord>> {
    let replies = stream::iter(commands).buffer_unordered(COMMANDS_AT_ONCE);
    Ok(replies.try_collect::<Vec<_>>().await?.into_iter().flatten().collect())
}
