//! Records in Redis or Valkey, shared by any number of replicas.

mod connector;

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use connector::Connector;
use redis::{FromRedisValue, Script, ScriptInvocation, cmd};
use tokio::sync::Mutex;

use super::StoreError;
use super::write::Write;
use crate::clock::Moment;
use crate::records::Record;

/// This covers a whole operation, with its wait for a lock and its retries.
const DEADLINE: Duration = Duration::from_millis(1_500);
const LOCKS: usize = 1_024;

// These write only over the bytes that were read, so a record that has gone is never made anew.
// `pcall` hands on a refusal such as `OOM` under its own code.
const REPLACE_IF_UNCHANGED: &str = "\
    if redis.call('GET', KEYS[1]) ~= ARGV[1] then return false end \
    return redis.pcall('SET', KEYS[1], ARGV[2], 'PX', ARGV[3])";
const DELETE_IF_UNCHANGED: &str = "\
    if redis.call('GET', KEYS[1]) ~= ARGV[1] then return false end \
    return redis.pcall('DEL', KEYS[1])";

/// A record ends when its key expires, so the replicas' clocks need not agree.
pub struct RedisStore {
    connector: Connector,
    replace: Script,
    delete: Script,
    /// These keep this replica's requests for one record from racing each other.
    locks: Vec<Mutex<()>>,
    lock_hasher: RandomState,
}

impl RedisStore {
    pub async fn open(url: &str) -> Option<Self> {
        Some(Self {
            connector: Connector::open(url).await?,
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
        now: Moment,
    ) -> Result<bool, StoreError> {
        let mut set = cmd("SET");
        set.arg(redis_key::<R>(key)).arg(record.encode());
        set.arg("NX").arg("PX").arg(millis_to_live(&record, now));
        within_deadline(self.query(&set)).await
    }

    pub async fn get<R: Record>(&self, key: R::Key) -> Result<Option<R>, StoreError> {
        let bytes = within_deadline(self.read(&redis_key::<R>(key))).await?;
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
        within_deadline(async move {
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
        within_deadline(self.query(cmd("EXISTS").arg(connector::PROBE_KEY))).await
    }

    /// Counts every key of the database, since counting by prefix would take a scan.
    pub async fn count(&self) -> Result<usize, StoreError> {
        within_deadline(self.query(&cmd("DBSIZE"))).await
    }

    pub async fn stay_connected(&self) -> ! {
        self.connector.stay_connected().await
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
            Write::Replace(record) => {
                let mut call = self.replace.key(key);
                self.invoke(call.arg(old).arg(record.encode()).arg(millis_to_live(&record, now)))
                    .await
            }
            Write::Delete => self.invoke(self.delete.key(key).arg(old)).await,
        }
    }

    async fn invoke<T: FromRedisValue>(
        &self,
        call: &ScriptInvocation<'_>,
    ) -> Result<T, StoreError> {
        let reply = call.invoke_async(&mut self.connector.connection()?).await;
        reply.map_err(|error| self.connector.classify(&error))
    }

    async fn query<T: FromRedisValue>(&self, command: &redis::Cmd) -> Result<T, StoreError> {
        let reply = command.query_async(&mut self.connector.connection()?).await;
        reply.map_err(|error| self.connector.classify(&error))
    }
}

fn redis_key<R: Record>(key: R::Key) -> String {
    format!("baseball:{}", R::key_text(key))
}

/// Redis refuses an expiry of 0.
fn millis_to_live(record: &impl Record, now: Moment) -> u64 {
    record.expires_at().since(now).as_millis().max(1) as u64
}

async fn within_deadline<T>(
    work: impl Future<Output = Result<T, StoreError>>,
) -> Result<T, StoreError> {
    tokio::time::timeout(DEADLINE, work).await.unwrap_or(Err(StoreError::Unavailable))
}
