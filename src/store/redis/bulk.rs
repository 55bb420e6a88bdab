//! Reading and writing a whole Redis, for `copy`.

use redis::{RedisResult, cmd, pipe};

use super::KEY_PREFIX;
use super::checks::{self, UNFINISHED_COPY_KEY};
use super::due::DUE_KEY;
use super::entries::{hash_key, latest_entries, list_key};
use super::link::Link;
use super::scan::{REPLY_TIMEOUT, Scan, a_few_at_once};
use super::topology::Topology;
use super::writes::set_if_new;
use crate::clock::Clock;
use crate::rules::{Entry, EntryList};
use crate::store::copy::Cause;
use crate::store::raw::{ALL_ENTRIES, BATCH_SIZE, RawEntry, RawRecord};

pub struct Reader {
    topology: Box<Topology>,
    link: Link,
    scan: Scan,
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
            Ok((Scan::of(&link).await?, link))
        };
        let (scan, link) = in_words(connect.await, &topology)?;
        Ok(Self { topology, link, scan })
    }

    /// A batch may be empty and still not be the last.
    pub async fn next_batch(&mut self) -> Result<Option<Vec<RawRecord>>, Cause> {
        let batch = in_words(self.scan.next_batch().await, &self.topology);
        batch.map_err(|cause| format!("{}: {cause}", self.scan.address()).into())
    }

    pub async fn entries_of(&self, player: &str, list: EntryList) -> Result<Vec<RawEntry>, Cause> {
        let player = format!("{KEY_PREFIX}{player}");
        in_words(
            latest_entries(&self.link, &player, list, Entry::AFTER_ALL, ALL_ENTRIES).await,
            &self.topology,
        )
    }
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
        // An index that a server has left would claim to cover the copied records.
        in_words(link.ask::<()>(DUE_KEY, cmd("DEL").arg(DUE_KEY)).await, &topology)?;
        let evictions_before = in_words(count_evictions(&link).await, &topology)?;
        Ok(Self { topology, link, evictions_before })
    }

    pub async fn write(&self, batch: Vec<RawRecord>) -> Result<Vec<RawRecord>, Cause> {
        let writes = batch.into_iter().map(|record| self.write_one(record));
        in_words(a_few_at_once(writes.collect()).await, &self.topology)
    }

    pub async fn write_entries(&self, player: &str, entries: &[RawEntry]) -> Result<(), Cause> {
        let player = format!("{KEY_PREFIX}{player}");
        for some in entries.chunks(BATCH_SIZE) {
            let mut commands = pipe();
            for RawEntry { game, list, number, text } in some {
                commands.hset(hash_key(&player), game, text).zadd(
                    list_key(&player, *list),
                    game,
                    number,
                );
            }
            in_words(self.link.run(&player, &commands).await, &self.topology)?;
        }
        Ok(())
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
        let set = set_if_new(&key, &record.text, record.kept_until, Clock::default().now());
        let was_new: bool = self.link.ask(&key, &set).await?;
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
