use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use dashmap::DashMap;

use super::{GameId, StoreError, StoredGame};
use crate::clock::{Clock, Moment};

/// A DashMap can only be swept whole. With a million games in many small maps, sweeping one
/// takes less time than a request waits anyway.
const SEGMENTS: usize = 1_024;

/// Games in this process. Only plain functions touch a map, since a guard held over an
/// `.await` could deadlock.
pub struct MemoryStore {
    /// Boxed, because a hash table has up to twice as many slots as entries.
    segments: Vec<DashMap<GameId, Box<StoredGame>>>,
    /// Counted apart, as `len()` would lock every shard.
    held: AtomicUsize,
    max_games: usize,
    ttl: Duration,
}

impl MemoryStore {
    pub fn new(max_games: usize, ttl: Duration) -> Self {
        let segments = (0..SEGMENTS).map(|_| DashMap::with_shard_amount(2)).collect();
        Self { segments, held: AtomicUsize::new(0), max_games, ttl }
    }

    pub fn insert(&self, id: GameId, game: StoredGame) -> Result<(), StoreError> {
        self.held
            .fetch_update(Relaxed, Relaxed, |held| (held < self.max_games).then_some(held + 1))
            .map_err(|_| StoreError::TooManyGames { limit: self.max_games })?;
        self.segment(id).insert(id, Box::new(game));
        Ok(())
    }

    pub fn update<T>(
        &self,
        id: GameId,
        now: Moment,
        change: impl Fn(&mut StoredGame) -> T,
    ) -> Result<T, StoreError> {
        let game = self.segment(id).get_mut(&id).filter(|game| now < game.expires_at);
        game.map(|mut game| change(&mut game)).ok_or(StoreError::NotFound)
    }

    pub fn delete(&self, id: GameId, now: Moment) -> Result<(), StoreError> {
        let removed = self.segment(id).remove_if(&id, |_, game| now < game.expires_at);
        removed.ok_or(StoreError::NotFound)?;
        self.held.fetch_sub(1, Relaxed);
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.held.load(Relaxed)
    }

    /// Visits every segment twice per `ttl` or per minute, whichever is shorter.
    pub async fn sweep_forever(&self, clock: &Clock) -> ! {
        let round = self.ttl.min(Duration::from_secs(60)) / 2;
        let mut ticks = tokio::time::interval(round / SEGMENTS as u32);
        loop {
            for segment in &self.segments {
                ticks.tick().await;
                self.sweep(segment, clock.now());
            }
        }
    }

    fn sweep(&self, segment: &DashMap<GameId, Box<StoredGame>>, now: Moment) {
        let mut expired = 0;
        segment.retain(|_, game| {
            expired += usize::from(game.expires_at <= now);
            now < game.expires_at
        });
        self.held.fetch_sub(expired, Relaxed);
        if segment.len() * 4 < segment.capacity() {
            segment.shrink_to_fit();
        }
    }

    fn segment(&self, id: GameId) -> &DashMap<GameId, Box<StoredGame>> {
        &self.segments[id.bucket(SEGMENTS)]
    }
}
