mod connector;

use std::time::Duration;

use redis::{FromRedisValue, Script, cmd};
use tokio::sync::Mutex;

use super::{GameId, StoreError, StoredGame};
use crate::records::Record;
use connector::Connector;

const KEY_PREFIX: &str = "baseball:game:";
/// For a whole operation, its wait for a lock and its retries included.
const DEADLINE: Duration = Duration::from_millis(1_500);
const LOCKS: usize = 1_024;

/// Writes only over the bytes that were read, so a game that has gone is never made anew.
/// `pcall` hands on a refusal such as `OOM` under its own code.
const REPLACE_IF_UNCHANGED: &str = "\
    if redis.call('GET', KEYS[1]) ~= ARGV[1] then return false end \
    return redis.pcall('SET', KEYS[1], ARGV[2], 'PX', ARGV[3])";

/// Games in Redis or Valkey, shared by any number of replicas. The key's own expiry ends a
/// game, so their clocks need not agree.
pub struct RedisStore {
    connector: Connector,
    ttl_millis: u64,
    replace: Script,
    /// Keep this replica's requests for one game from racing each other.
    locks: Vec<Mutex<()>>,
}

impl RedisStore {
    /// Fails only on a bad URL: a server that is down is connected to when it returns.
    pub async fn open(url: &str, ttl: Duration) -> Option<Self> {
        Some(Self {
            connector: Connector::open(url).await?,
            ttl_millis: ttl.as_millis() as u64,
            replace: Script::new(REPLACE_IF_UNCHANGED),
            locks: (0..LOCKS).map(|_| Mutex::new(())).collect(),
        })
    }

    pub async fn insert(&self, id: GameId, game: &StoredGame) -> Result<(), StoreError> {
        let mut set = cmd("SET");
        set.arg(key(id)).arg(game.encode()).arg("PX").arg(self.ttl_millis);
        in_time(self.query(&set)).await
    }

    pub async fn get(&self, id: GameId) -> Result<StoredGame, StoreError> {
        Ok(in_time(self.read(id)).await?.1)
    }

    /// Tries again only on a conflict. After a timeout, a second read could not tell this
    /// write from another client's.
    pub async fn update<T>(
        &self,
        id: GameId,
        change: impl Fn(&mut StoredGame) -> T,
    ) -> Result<T, StoreError> {
        in_time(async {
            let _turn = self.locks[id.bucket(LOCKS)].lock().await;
            loop {
                let (bytes, before) = self.read(id).await?;
                let mut game = before.clone();
                let outcome = change(&mut game);
                if game == before || self.replace(id, &bytes, &game).await? {
                    return Ok(outcome);
                }
            }
        })
        .await
    }

    /// Reads first, so that a record this release does not understand is left alone.
    pub async fn delete(&self, id: GameId) -> Result<(), StoreError> {
        in_time(async {
            self.read(id).await?;
            let deleted: bool = self.query(cmd("DEL").arg(key(id))).await?;
            deleted.then_some(()).ok_or(StoreError::NotFound)
        })
        .await
    }

    pub async fn check(&self) -> Result<(), StoreError> {
        in_time(self.query(cmd("EXISTS").arg(connector::probe_key()))).await
    }

    /// Every key of the database, since counting by prefix would take a scan.
    pub async fn count(&self) -> Result<usize, StoreError> {
        in_time(self.query(&cmd("DBSIZE"))).await
    }

    pub async fn stay_connected(&self) -> ! {
        self.connector.stay_connected().await
    }

    async fn read(&self, id: GameId) -> Result<(Vec<u8>, StoredGame), StoreError> {
        let bytes: Option<Vec<u8>> = self.query(cmd("GET").arg(key(id))).await?;
        let bytes = bytes.ok_or(StoreError::NotFound)?;
        let game = StoredGame::decode(&bytes)?;
        Ok((bytes, game))
    }

    async fn replace(&self, id: GameId, old: &[u8], new: &StoredGame) -> Result<bool, StoreError> {
        let mut call = self.replace.key(key(id));
        call.arg(old).arg(new.encode()).arg(self.ttl_millis);
        let written = call.invoke_async(&mut self.connector.connection()?).await;
        written.map_err(|error| self.connector.classify(&error))
    }

    async fn query<T: FromRedisValue>(&self, command: &redis::Cmd) -> Result<T, StoreError> {
        let reply = command.query_async(&mut self.connector.connection()?).await;
        reply.map_err(|error| self.connector.classify(&error))
    }
}

fn key(id: GameId) -> String {
    format!("{KEY_PREFIX}{}", id.expose())
}

async fn in_time<T>(work: impl Future<Output = Result<T, StoreError>>) -> Result<T, StoreError> {
    tokio::time::timeout(DEADLINE, work).await.unwrap_or(Err(StoreError::Unavailable))
}
