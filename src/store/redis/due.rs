//! The index of due times, which is one sorted set of keys.
//!
//! A Cluster cannot write the set and a record in one step. So a write that makes a record due
//! earlier first lists it to be looked at soon. Whoever then claims it reads the record, and files
//! it under its real time. An item too many is harmless, and a missing one is not.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use dashmap::DashMap;
use redis::cmd;
use tokio::time::sleep;

use super::connector::{Links, Resend};
use super::writes::{Lua, WriteCommand, Written};
use super::{DEADLINE, KEY_PREFIX, RedisStore};
use crate::clock::Moment;
use crate::store::StoreError;
use crate::store::due::DueKey;

pub const DUE_KEY: &str = "baseball:due";
/// This item says that the set covers every record. It never falls due, and is lost with the set.
const INDEXED: &str = "indexed";
/// Work that has not been done by the end of this is claimed again.
const LEASE: Duration = Duration::from_secs(2);
/// Some hosts charge for each command, so an idle replica reads the set only this often.
const LOOK_EVERY: Duration = Duration::from_secs(1);

static FILE: LazyLock<Lua> = LazyLock::new(|| Lua::new(include_str!("scripts/file.lua")));
static CLAIM: LazyLock<Lua> = LazyLock::new(|| Lua::new(include_str!("scripts/claim.lua")));

/// What this replica knows beside the set.
#[derive(Default)]
pub struct DueState {
    /// The keys of the listed writes that Redis has not answered, each with when it was sent.
    unanswered: DashMap<String, Instant>,
    is_idle: AtomicBool,
}

impl RedisStore {
    /// Sends a write that makes the record under `key` due earlier, or deletes it.
    pub(super) async fn list_and_send(
        &self,
        key: &str,
        write: &WriteCommand<'_>,
    ) -> Result<Written, StoreError> {
        self.look_soon_at(key).await?;
        self.due.unanswered.insert(key.to_owned(), Instant::now());
        let written = write.send(&self.connector).await?;
        self.due.unanswered.remove(key);
        Ok(written)
    }

    /// A write that got no answer may still happen, after its record has been looked at. So it is
    /// listed again, once its node has answered a later command on the same connection.
    pub(super) async fn list_unanswered_writes_again(&self) -> ! {
        loop {
            sleep(LOOK_EVERY).await;
            let overdue = self.due.unanswered.iter().filter(|write| write.elapsed() > DEADLINE);
            let overdue = Vec::from_iter(overdue.map(|write| (write.key().clone(), *write)));
            for (key, sent_at) in &overdue {
                let ask = |links: Arc<Links>| async move {
                    links.writing.ask::<()>(key, cmd("EXISTS").arg(key)).await
                };
                let has_answered = self.connector.send(Resend::Harmless, ask).await.is_ok();
                if !has_answered || self.look_soon_at(key).await.is_err() {
                    break;
                }
                self.due.unanswered.remove_if(key, |_, latest| latest == sent_at);
            }
        }
    }

    /// The record is looked at once its write has succeeded or given up.
    async fn look_soon_at(&self, key: &str) -> Result<(), StoreError> {
        let item = key.strip_prefix(KEY_PREFIX).unwrap_or(key);
        let file = FILE.call(DUE_KEY, &[]).arg((item, self.now().plus(DEADLINE).millis()));
        file.repeatable().send(&self.connector).await.map(drop)
    }

    /// How long nothing can be due, as far as the last claim could tell.
    pub fn time_without_due_work(&self) -> Duration {
        if self.due.is_idle.load(Relaxed) { LOOK_EVERY } else { Duration::ZERO }
    }

    pub async fn claim_due(&self, now: Moment, limit: usize) -> Result<Vec<DueKey>, StoreError> {
        // Mostly nothing is due, and then this costs one read.
        self.due.is_idle.store(true, Relaxed);
        if self.listed_until(now.plus(LOOK_EVERY), 1).await?.is_empty() {
            return Ok(Vec::new());
        }
        self.due.is_idle.store(false, Relaxed);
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
