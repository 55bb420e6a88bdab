//! Records in Redis or Valkey, shared by any number of replicas.

mod checks;
mod connector;
mod expiries;
mod failure;
mod gauge;
mod subscriber;
mod url;

use std::hash::{BuildHasher, RandomState};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use connector::{Connector, Resend};
use expiries::Expiries;
use gauge::Gauge;
use redis::{FromRedisValue, Script, ScriptInvocation, cmd};
use tokio::sync::Mutex;
use tokio::time::timeout;
use tracing::warn;

use super::capacity::{Usage, check_redis_memory};
use super::write::Write;
use super::{Outage, StoreError};
use crate::clock::Moment;
use crate::records::Record;
use crate::throttle::Throttle;

const KEY_PREFIX: &str = "baseball:";
/// This covers a whole operation, with its wait for a lock and its retries.
const DEADLINE: Duration = Duration::from_millis(1_500);
/// A call that takes longer than this has the connection checked, though it may still succeed.
const LATE: Duration = Duration::from_millis(500);
const LOCKS: usize = 1_024;

// Each script is a compare-and-set: it writes only if the key still holds the bytes that were read.
// So it neither overwrites another replica's change nor brings back a deleted record.
// `pcall` lets a refusal such as `OOM` reach us under its own error code.
const REPLACE_IF_UNCHANGED: &str = "\
    if redis.call('GET', KEYS[1]) ~= ARGV[1] then return false end \
    return redis.pcall('SET', KEYS[1], ARGV[2], 'PX', ARGV[3])";
/// A `PUBLISH` that an ACL forbids would fail the script after its write. So its error is
/// caught, and the script returns `unannounced` in place of `OK`.
const REPLACE_AND_ANNOUNCE: &str = "\
    if redis.call('GET', KEYS[1]) ~= ARGV[1] then return false end \
    local written = redis.pcall('SET', KEYS[1], ARGV[2], 'PX', ARGV[3]) \
    if written.err then return written end \
    local announced = redis.pcall('PUBLISH', ARGV[4], KEYS[1]) \
    if type(announced) == 'table' then return 'unannounced' end \
    return written";
/// This is given the channel only for a record that is watched.
const DELETE_IF_UNCHANGED: &str = "\
    if redis.call('GET', KEYS[1]) ~= ARGV[1] then return false end \
    if ARGV[2] then redis.pcall('PUBLISH', ARGV[2], KEYS[1]) end \
    return redis.pcall('DEL', KEYS[1])";

/// A record ends when its key expires, so the replicas' clocks need not agree.
pub struct RedisStore {
    connector: Connector,
    gauge: Gauge,
    expiries: Expiries,
    replace: Script,
    replace_and_announce: Script,
    delete: Script,
    channel: String,
    unannounced_warnings: Throttle,
    /// These keep this replica's requests for one record from racing each other.
    locks: Vec<Mutex<()>>,
    lock_hasher: RandomState,
}

impl RedisStore {
    pub async fn open(url: &str, outage: Arc<Outage>) -> Option<Self> {
        let connector = Connector::open(url::client_for(url)?, outage).await;
        // Channels are shared by all the databases of a Redis server, so the name has the number.
        let database = connector.client().get_connection_info().redis_settings().db();
        Some(Self {
            connector,
            gauge: Gauge::default(),
            expiries: Expiries::default(),
            channel: format!("{KEY_PREFIX}changes:{database}"),
            unannounced_warnings: Throttle::default(),
            replace_and_announce: Script::new(REPLACE_AND_ANNOUNCE),
            replace: Script::new(REPLACE_IF_UNCHANGED),
            delete: Script::new(DELETE_IF_UNCHANGED),
            locks: (0..LOCKS).map(|_| Mutex::new(())).collect(),
            lock_hasher: RandomState::new(),
        })
    }

    pub async fn insert<R: Record>(
        &self,
        key: R::Key,
        record: R,
        usage: Usage,
        now: Moment,
    ) -> Result<bool, StoreError> {
        let (key, encoded) = (redis_key::<R>(key), record.encode());
        let mut set = cmd("SET");
        set.arg(&key).arg(&encoded).arg("NX").arg("PX").arg(millis_to_live(&record, now));
        // A host that forbids `INFO` gets no reserve.
        let ask = async { self.query(cmd("INFO").arg("memory")).await.unwrap_or_default() };
        self.within_deadline(async {
            check_redis_memory(self.gauge.percent_used(ask).await, usage)?;
            // A `SET` that is sent again after a broken connection may find its own first write.
            Ok(self.query(&set).await? || self.read(&key).await? == Some(encoded.into_bytes()))
        })
        .await
    }

    pub async fn get<R: Record>(&self, key: R::Key) -> Result<Option<R>, StoreError> {
        let bytes = self.within_deadline(self.read(&redis_key::<R>(key))).await?;
        Ok(bytes.as_deref().map(R::decode).transpose()?)
    }

    /// Tries again only after a conflict. After a timeout, a second read could not tell this
    /// write from another client's.
    pub async fn read_and_write<R: Record, T>(
        &self,
        key: R::Key,
        now: Moment,
        decide: impl Fn(&R) -> (Write<R>, T),
    ) -> Result<Option<T>, StoreError> {
        let key = redis_key::<R>(key);
        let lock = &self.locks[self.lock_hasher.hash_one(&key) as usize % LOCKS];
        self.within_deadline(async move {
            let _turn = lock.lock().await;
            loop {
                let Some(bytes) = self.read(&key).await? else { return Ok(None) };
                let (write, outcome) = decide(&R::decode(&bytes)?);
                if self.write_if_unchanged(&key, &bytes, write, now).await? {
                    return Ok(Some(outcome));
                }
            }
        })
        .await
    }

    pub async fn check(&self) -> Result<(), StoreError> {
        self.within_deadline(self.query(cmd("EXISTS").arg(checks::PROBE_KEY))).await
    }

    /// Counts every key of the database, since counting by prefix would take a scan.
    pub async fn count(&self) -> Result<usize, StoreError> {
        self.within_deadline(self.query(&cmd("DBSIZE"))).await
    }

    /// A moment by which about one key in a hundred will have expired.
    pub async fn early_expiry(&self, now: Moment) -> Option<Moment> {
        timeout(LATE, self.expiries.first_in_sample(&self.connector, now)).await.ok()?
    }

    pub async fn stay_connected(&self) -> ! {
        self.connector.stay_connected().await
    }

    /// `heard` gets each key without the prefix that it has in Redis.
    pub async fn listen(&self, heard: impl Fn(Option<&str>)) -> ! {
        let without_prefix =
            |key: Option<&str>| heard(key.and_then(|key| key.strip_prefix(KEY_PREFIX)));
        subscriber::listen(self.connector.client(), &self.channel, without_prefix).await
    }

    async fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StoreError> {
        self.query(cmd("GET").arg(key)).await
    }

    /// Returns false if the key no longer holds `old`, in which case nothing was written.
    async fn write_if_unchanged<R: Record>(
        &self,
        key: &str,
        old: &[u8],
        write: Write<R>,
        now: Moment,
    ) -> Result<bool, StoreError> {
        match write {
            Write::Nothing => Ok(true),
            Write::Replace(record) if R::IS_WATCHED => {
                let mut call = self.replace_and_announce.key(key);
                call.arg(old).arg(record.encode()).arg(millis_to_live(&record, now));
                let reply: Option<String> = self.invoke(call.arg(&self.channel)).await?;
                if reply.as_deref() == Some("unannounced") && self.unannounced_warnings.allows() {
                    warn!(
                        channel = self.channel,
                        "Redis forbids PUBLISH, so other replicas' streams show moves late"
                    );
                }
                Ok(reply.is_some())
            }
            Write::Replace(record) => {
                let mut call = self.replace.key(key);
                self.invoke(call.arg(old).arg(record.encode()).arg(millis_to_live(&record, now)))
                    .await
            }
            Write::Delete => {
                let channel = R::IS_WATCHED.then_some(&self.channel);
                self.invoke(self.delete.key(key).arg(old).arg(channel)).await
            }
        }
    }

    /// A script is never sent again after a broken connection. If it had run, it would now fail the
    /// comparison. That looks like a conflict, so the guess would be made a second time.
    async fn invoke<T: FromRedisValue>(
        &self,
        call: &ScriptInvocation<'_>,
    ) -> Result<T, StoreError> {
        let invoke = |mut connection| async move { call.invoke_async(&mut connection).await };
        self.connector.send(Resend::Never, invoke).await
    }

    /// This is for reads, and for `SET NX`, which changes nothing the second time.
    async fn query<T: FromRedisValue>(&self, command: &redis::Cmd) -> Result<T, StoreError> {
        let query = |mut connection| async move { command.query_async(&mut connection).await };
        self.connector.send(Resend::Harmless, query).await
    }

    /// Also has the connection checked as soon as the work is late, or finds Redis unavailable.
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
            Err(_) => timeout(DEADLINE - LATE, work).await.unwrap_or_else(|_| {
                Err(StoreError::Unavailable(format!("Redis took more than {DEADLINE:?}").into()))
            }),
        }
    }
}

fn redis_key<R: Record>(key: R::Key) -> String {
    format!("{KEY_PREFIX}{}", R::key_text(key))
}

/// Redis refuses an expiry of 0.
fn millis_to_live(record: &impl Record, now: Moment) -> u64 {
    record.expires_at().since(now).as_millis().max(1) as u64
}
