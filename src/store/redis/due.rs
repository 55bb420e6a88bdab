//! The index of due times, which is one sorted set of keys.
//!
//! A Cluster cannot write the set and a record in one step. So a write that makes a record due
//! earlier first lists it to be looked at soon. Whoever then claims it reads the record, and files
//! it under its real time. An item too many is harmless, and a missing one is not.

use std::sync::LazyLock;
use std::time::Duration;

use redis::cmd;

use super::writes::Lua;
use super::{DEADLINE, KEY_PREFIX, RedisStore};
use crate::clock::Moment;
use crate::store::StoreError;
use crate::store::due::DueKey;

pub const DUE_KEY: &str = "baseball:due";
/// This item says that the set covers every record. It never falls due, and is lost with the set.
const INDEXED: &str = "indexed";
/// Work that has not been done by the end of this is claimed again.
const LEASE: Duration = Duration::from_secs(2);

static FILE: LazyLock<Lua> = LazyLock::new(|| Lua::new(include_str!("scripts/file.lua")));
static CLAIM: LazyLock<Lua> = LazyLock::new(|| Lua::new(include_str!("scripts/claim.lua")));

impl RedisStore {
    /// Call this before the write. The record is looked at once that has succeeded or given up.
    pub(super) async fn look_soon_at(&self, key: &str) -> Result<(), StoreError> {
        let item = key.strip_prefix(KEY_PREFIX).unwrap_or(key);
        let file = FILE.call(DUE_KEY, &[]).arg((item, self.now().plus(DEADLINE).millis()));
        file.repeatable().send(&self.connector).await.map(drop)
    }

    pub async fn claim_due(&self, now: Moment, limit: usize) -> Result<Vec<DueKey>, StoreError> {
        // Mostly nothing is due, and then this costs one read.
        if self.listed_until(now, 1).await?.is_empty() {
            return Ok(Vec::new());
        }
        let at = now.plus(LEASE);
        let claim = CLAIM.call(DUE_KEY, &[]).arg((now.millis(), limit, score_of_lease(at)));
        let keys: Vec<String> =
            self.within_deadline(claim.send_unconfirmed(&self.connector)).await?;
        Ok(keys.into_iter().map(|key| DueKey { at, key }).collect())
    }

    pub async fn due_or_claimed(
        &self,
        now: Moment,
        limit: usize,
    ) -> Result<Vec<String>, StoreError> {
        // Another replica's clock, and so its lease, may be a little ahead.
        self.listed_until(now.plus(2 * LEASE), limit).await
    }

    pub async fn refile(&self, item: DueKey, to: Option<Moment>) -> Result<(), StoreError> {
        let time = to.map_or_else(String::new, |moment| moment.millis().to_string());
        let file = FILE.call(DUE_KEY, &[]).arg((&item.key, time, score_of_lease(item.at)));
        self.within_deadline(file.send_unconfirmed(&self.connector)).await
    }

    pub async fn is_indexed(&self) -> Result<bool, StoreError> {
        let score = cmd("ZSCORE").arg((DUE_KEY, INDEXED)).take();
        let score: Option<String> = self.within_deadline(self.query(DUE_KEY, &score)).await?;
        Ok(score.is_some())
    }

    pub async fn note_indexed(&self) -> Result<(), StoreError> {
        let file = FILE.call(DUE_KEY, &[]).arg((INDEXED, "+inf"));
        self.within_deadline(file.send_unconfirmed(&self.connector)).await
    }

    async fn listed_until(&self, time: Moment, limit: usize) -> Result<Vec<String>, StoreError> {
        let list =
            cmd("ZRANGEBYSCORE").arg((DUE_KEY, "-inf", time.millis(), "LIMIT", 0, limit)).take();
        self.within_deadline(self.query(DUE_KEY, &list)).await
    }
}

/// No other score has a half. So a claimer can tell whether a write has listed the item again.
fn score_of_lease(end: Moment) -> String {
    format!("{}.5", end.millis())
}
