//! Records in Redis or Valkey, shared by any number of replicas.

mod access;
mod bulk;
mod checks;
mod cluster;
mod connector;
mod due;
mod entries;
mod failure;
mod gauge;
mod info;
mod link;
mod queues;
mod scan;
mod sentinel;
mod setup;
mod subscriber;
mod topology;
mod url;
mod writes;

use std::panic::AssertUnwindSafe;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

pub use bulk::{Reader, Writer};
use connector::{Connector, Links, Resend};
use due::{DUE_KEY, DueState};
use entries::keys_of_entries;
use futures_util::FutureExt;
use gauge::Gauge;
use queues::{Batch, Queues, Reply};
use redis::{Cmd, FromRedisValue, cmd};
pub use scan::Scan;
use subscriber::Subscription;
use tokio::time::timeout;
pub use topology::Topology;
use tracing::warn;
pub use url::parse as parse_url;
use writes::{WriteCommand, Written};

use super::capacity::{Usage, check_redis_growth, check_redis_memory};
use super::write::{Decide, Write};
use super::{Context, StoreError};
use crate::clock::Moment;
use crate::store::records::Record;
use crate::throttle::Throttle;

const KEY_PREFIX: &str = "baseball:";
/// This covers a whole operation, with its wait for other moves and its retries.
const DEADLINE: Duration = Duration::from_millis(1_500);
/// A call that takes longer than this has the link checked, though it may still succeed.
const LATE: Duration = Duration::from_millis(500);

/// A record ends when its key expires. The key of one that has a due time has no expiry.
pub struct RedisStore {
    connector: Connector,
    gauge: Gauge,
    queues: Queues,
    due: DueState,
    channel: String,
    unannounced_warnings: Throttle,
}

impl RedisStore {
    /// A Redis that is down is connected to when it returns.
    pub async fn open(topology: Topology, replicas: usize, context: Context) -> Self {
        if topology.trusts_any_certificate() {
            warn!(
                "#insecure is set: Redis's certificate is not checked, \
                 so anyone on the way can pose as Redis and learn its password"
            );
        }
        // Channels are shared by all the databases of a Redis server, so the name has the number.
        let database = topology.node_settings().get_connection_info().redis_settings().db();
        Self {
            connector: Connector::open(topology, replicas, context).await,
            gauge: Gauge::default(),
            queues: Queues::default(),
            due: DueState::default(),
            channel: format!("{KEY_PREFIX}changes:{database}"),
            unannounced_warnings: Throttle::default(),
        }
    }

    pub async fn insert<R: Record>(
        &self,
        key: R::Key,
        record: R,
        usage: Usage,
    ) -> Result<bool, StoreError> {
        let (key, encoded) = (redis_key::<R>(key), record.encode());
        let insert = WriteCommand::insert(&key, &encoded, record.kept_until(), self.now());
        self.within_deadline(async {
            check_redis_memory(self.percent_used(&encoded).await, record.quota(), usage)?;
            let written = self.send(&key, &insert, record.due_at().is_some()).await?;
            // A `SET` that is sent again after a broken connection may find its own first write.
            // Otherwise the same bytes are those of a repeated request in the same millisecond.
            if written == Written::No && insert.was_sent_again() {
                return Ok(self.read(&key).await?.is_some_and(|bytes| bytes == encoded.as_bytes()));
            }
            Ok(written != Written::No)
        })
        .await
    }

    pub async fn get<R: Record>(&self, key: R::Key) -> Result<Option<R>, StoreError> {
        let bytes = self.within_deadline(self.read(&redis_key::<R>(key))).await?;
        bytes.as_deref().map(R::decode).transpose()
    }

    pub async fn read_and_write<R: Record>(
        self: &Arc<Self>,
        key: R::Key,
        decide: Decide<R>,
    ) -> Result<bool, StoreError> {
        let decide = move |record: &R| (decide(record), ());
        let (reply, was_idle) = self.queues.push(&redis_key::<R>(key), None, decide);
        if was_idle {
            tokio::spawn(Arc::clone(self).make_waiting_moves::<R>(key));
        }
        Ok(self.wait_for(reply).await?.is_some())
    }

    pub async fn check(&self) -> Result<(), StoreError> {
        let key = checks::UNFINISHED_COPY_KEY;
        let is_unfinished = self.within_deadline(self.query(key, cmd("EXISTS").arg(key))).await?;
        if is_unfinished {
            self.connector.ask_for_check();
            return Err(StoreError::Unavailable(checks::UNFINISHED_COPY.into()));
        }
        Ok(())
    }

    /// Whether an acknowledged write outlives the end of the primary that took it.
    pub fn is_durable(&self) -> bool {
        self.connector.replicas > 0 || self.connector.setup().has_append_only_file
    }

    /// Counts every key of the database but the index, since counting by prefix would take a scan.
    pub async fn count(&self) -> Result<usize, StoreError> {
        let count = |links: Arc<Links>| async move {
            let index: usize = links.reading.ask(DUE_KEY, cmd("EXISTS").arg(DUE_KEY)).await?;
            Ok(links.reading.count_keys().await?.saturating_sub(index))
        };
        self.within_deadline(self.connector.send(Resend::Harmless, count)).await
    }

    pub async fn stay_connected(&self) -> ! {
        tokio::select! {
            never = self.connector.stay_connected() => never,
            never = self.list_unanswered_writes_again() => never,
        }
    }

    /// `heard` gets each key without the prefix that it has in Redis. A Cluster passes every
    /// message to all its nodes, so any primary will do.
    pub async fn listen(&self, heard: impl Fn(Option<&str>)) -> ! {
        let without_prefix =
            |key: Option<&str>| heard(key.and_then(|key| key.strip_prefix(KEY_PREFIX)));
        let subscription = Subscription {
            channels: &[&self.channel],
            warning: "cannot subscribe, so streams show other replicas' moves late",
        };
        let mut primaries = self.connector.watch_primaries();
        loop {
            let nodes = primaries.borrow_and_update().clone();
            tokio::select! {
                never = subscription.listen(&nodes, without_prefix) => never,
                _ = primaries.changed() => {}
            }
        }
    }

    /// Runs until no move waits on the record.
    async fn make_waiting_moves<R: Record>(self: Arc<Self>, key: R::Key) {
        while let Some(mut batch) = self.queues.take::<R>(&redis_key::<R>(key)) {
            if let Some(written) = self.unless_it_panics(self.make_moves(key, &mut batch)).await {
                batch.reply(&written);
            }
        }
    }

    /// A move that panics fails its batch, and the next one goes on.
    async fn unless_it_panics(
        &self,
        write: impl Future<Output = Result<(), StoreError>>,
    ) -> Option<Result<(), StoreError>> {
        AssertUnwindSafe(self.within_deadline(write)).catch_unwind().await.ok()
    }

    async fn wait_for<T>(&self, reply: Reply<T>) -> Result<Option<T>, StoreError> {
        let panicked = || StoreError::Unavailable("a move on this record panicked".into());
        self.within_deadline(async { reply.await.map_err(|_| panicked())? }).await
    }

    /// Tries again only after a conflict. After a timeout, a second read could not tell this
    /// write from another client's.
    async fn make_moves<R: Record>(
        &self,
        key: R::Key,
        batch: &mut Batch<R>,
    ) -> Result<(), StoreError> {
        let has_entries = R::entries_under(key).is_some();
        let key = &redis_key::<R>(key);
        let channel = R::IS_WATCHED.then_some(self.channel.as_str());
        loop {
            let bytes = self.read(key).await?;
            let stored = bytes.as_deref().map(R::decode).transpose()?;
            let old = bytes.as_deref().unwrap_or_default();
            let replace = |record: &R, encoded: &str, channel| {
                WriteCommand::replace(key, old, (record, encoded), self.now(), channel)
            };
            let write = batch.decide(stored.as_ref());
            let changes_the_index = match (&write, stored.as_ref().and_then(R::due_at)) {
                (Write::Replace(record), was) => {
                    record.due_at().is_some_and(|at| was.is_none_or(|was| at < was))
                }
                // A deleted player's id must not stay in the index until they would have expired.
                (Write::Delete, was) => was.is_some_and(|was| was > self.now()),
                (Write::Nothing, _) => false,
            };
            let command = match (write, stored) {
                (Write::Replace(record), _) => {
                    let encoded = record.encode();
                    if encoded.len() > old.len() && !record.is_lingering(self.now()) {
                        self.check_growth(&encoded).await?;
                    }
                    replace(&record, &encoded, channel)
                }
                (Write::Delete, _) => {
                    let further_keys = if has_entries { keys_of_entries(key) } else { Vec::new() };
                    WriteCommand::delete(key, &further_keys, old, channel)
                }
                // The answer to a retry acknowledges the first try's write, which Redis's replicas may
                // still lack. Writing the record again, unchanged, makes `WAIT` cover it.
                (Write::Nothing, Some(record)) if self.connector.replicas > 0 => {
                    replace(&record, &record.encode(), None)
                }
                (Write::Nothing, _) => return Ok(()),
            };
            match self.send(key, &command, changes_the_index).await? {
                Written::No => continue,
                Written::Unannounced if self.unannounced_warnings.allows() => {
                    let effect = "other replicas' streams show moves late";
                    warn!(channel, "Redis forbids PUBLISH, so {effect}");
                }
                Written::Yes | Written::Unannounced => {}
            }
            return Ok(());
        }
    }

    async fn send(
        &self,
        key: &str,
        write: &WriteCommand<'_>,
        changes_the_index: bool,
    ) -> Result<Written, StoreError> {
        if changes_the_index {
            self.list_and_send(key, write).await
        } else {
            write.send(&self.connector).await
        }
    }

    async fn check_growth(&self, to_be_written: &str) -> Result<(), StoreError> {
        if self.connector.setup().evicts {
            check_redis_growth(self.percent_used(to_be_written).await)?;
        }
        Ok(())
    }

    /// A host that forbids `INFO` counts as empty.
    async fn percent_used(&self, to_be_written: &str) -> u64 {
        let info =
            |links: Arc<Links>| async move { links.reading.info_of_primaries("memory").await };
        let ask = async { self.connector.send(Resend::Harmless, info).await.unwrap_or_default() };
        self.gauge.percent_used(to_be_written.len(), ask).await
    }

    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.query(key, cmd("GET").arg(key)).await
    }

    async fn query<T: FromRedisValue>(&self, key: &str, command: &Cmd) -> Result<T, StoreError> {
        let query = |links: Arc<Links>| async move { links.reading.ask(key, command).await };
        self.connector.send(Resend::Harmless, query).await
    }

    fn now(&self) -> Moment {
        self.connector.context.clock.now()
    }

    /// Also has the link checked as soon as the work is late, or finds Redis unavailable.
    async fn within_deadline<T>(
        &self,
        work: impl Future<Output = Result<T, StoreError>>,
    ) -> Result<T, StoreError> {
        let mut work = pin!(work);
        let in_good_time = timeout(LATE, &mut work).await;
        if matches!(in_good_time, Err(_) | Ok(Err(StoreError::Unavailable(_)))) {
            self.connector.ask_for_check();
        }
        match in_good_time {
            Ok(outcome) => outcome,
            Err(_) => timeout(DEADLINE - LATE, work)
                .await
                .unwrap_or_else(|_| Err(failure::took_more_than(DEADLINE))),
        }
    }
}

fn redis_key<R: Record>(key: R::Key) -> String {
    format!("{KEY_PREFIX}{}", R::key_text(key))
}
