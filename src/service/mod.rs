//! The use cases. This is where the clock, the randomness and the solver's workers come in.
//!
//! Any of them can fail because the store does, because the game, room or league is not there,
//! or because a player's key has just been replaced. `# Errors` gives the other causes.

mod allowance;
mod client_address;
mod coach;
mod coach_views;
mod daily;
mod error;
mod feeds;
mod following;
mod games;
mod heartbeat;
mod join;
mod keyed_locks;
mod lane;
mod leagues;
mod limiter;
mod matches;
mod moves;
mod profile_views;
mod profiles;
mod progress;
mod randomness;
#[cfg(test)]
mod room_properties;
mod rooms;
mod settling;
mod survey;
mod views;
mod watching;
mod workers;

use std::sync::Arc;

pub use allowance::Allowances;
pub use client_address::ClientAddress;
pub use error::Error;
use error::Result;
use feeds::Feeds;
pub use games::NewGame;
pub use heartbeat::{HEARTBEAT, next_heartbeat};
pub use join::Joined;
use keyed_locks::KeyedLocks;
pub use leagues::{Detail, NewLeague, TableQuery};
pub use matches::MatchRequest;
pub use profiles::Identity;
pub use randomness::Randomness;
pub use rooms::NewRoom;
use tokio::sync::Mutex;
pub use views::room_view;
pub use watching::{Listing, RoomEvent, Watcher};
use workers::Workers;

use crate::clock::Clock;
use crate::ids::{JoinKey, RoomCode};
use crate::metrics::Metrics;
use crate::store::{LogNotMerged, Store};

pub struct Service {
    store: Store,
    clock: Clock,
    randomness: Randomness,
    allowances: Allowances,
    workers: Workers,
    feeds: Feeds,
    joins: KeyedLocks<(RoomCode, JoinKey)>,
    matchmaking: Mutex<()>,
    metrics: Arc<Metrics>,
    public_url: Option<String>,
}

/// The answer to a request for something that a player has only one of.
pub enum Obtained<T> {
    New(T),
    Existing(T),
}

impl Service {
    pub fn new(
        store: Store,
        clock: Clock,
        randomness: Randomness,
        allowances: Allowances,
        metrics: Arc<Metrics>,
        public_url: Option<String>,
    ) -> Self {
        Self {
            store,
            clock,
            randomness,
            allowances,
            workers: Workers::default(),
            feeds: Feeds::default(),
            joins: KeyedLocks::default(),
            matchmaking: Mutex::default(),
            metrics,
            public_url,
        }
    }

    pub async fn check_store(&self) -> Result<()> {
        Ok(self.store.check().await?)
    }

    pub async fn maintain_store(&self) -> ! {
        tokio::select! {
            never = self.store.maintain(&self.clock) => never,
            never = self.store.keep_log_merged() => never,
        }
    }

    pub async fn prune_allowances(&self) -> ! {
        self.allowances.prune_forever().await
    }

    /// # Errors
    /// As [`Store::close`].
    pub async fn close_store(&self) -> Result<(), LogNotMerged> {
        self.store.close().await
    }

    pub fn public_url(&self) -> Option<&str> {
        self.public_url.as_deref()
    }

    pub fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    pub async fn render_metrics(&self, open_streams: usize) -> String {
        self.metrics.render(self.store.held().await, open_streams)
    }
}
