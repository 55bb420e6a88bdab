//! The use cases. This is where the clock, the randomness and the solver's workers come in.

mod coach;
mod workers;

use std::num::NonZeroU16;
use std::time::Duration;

use tracing::{error, warn};

use crate::api::Problem;
use crate::clock::Clock;
use crate::metrics::Metrics;
use crate::rules::{Board, Code, Draft, Game, Rules, Verdict};
use crate::store::{GameId, Store, StoreError, StoredGame};
use crate::throttle::Throttle;
use workers::Workers;

pub struct Service {
    store: Store,
    clock: Clock,
    ttl: Duration,
    fixed_secret: Option<Draft>,
    workers: Workers,
    metrics: Metrics,
    full_store_warnings: Throttle,
    bad_record_warnings: Throttle,
}

pub struct NewGame {
    pub rules: Rules,
    pub max_attempts: Option<NonZeroU16>,
    pub secret: Option<Code>,
}

impl Service {
    pub fn new(store: Store, clock: Clock, ttl: Duration, fixed_secret: Option<Draft>) -> Self {
        Self {
            store,
            clock,
            ttl,
            fixed_secret,
            workers: Workers::default(),
            metrics: Metrics::default(),
            full_store_warnings: Throttle::default(),
            bad_record_warnings: Throttle::default(),
        }
    }

    pub async fn create(&self, new: NewGame) -> Result<(GameId, StoredGame), Problem> {
        let secret = (new.secret)
            .or_else(|| new.rules.read(self.fixed_secret.as_ref()?).ok())
            .unwrap_or_else(|| new.rules.draw(&mut rand::rng()));
        let (id, now) = (GameId::random(&mut rand::rng()), self.clock.now());
        let game = Game::new(Board::new(new.rules, new.max_attempts, secret));
        let stored = StoredGame { game, created_at: now, expires_at: now.plus(self.ttl) };
        self.noted(self.store.insert(id, stored.clone()).await)?;
        self.metrics.game_started();
        Ok((id, stored))
    }

    pub async fn get(&self, id: GameId) -> Result<StoredGame, Problem> {
        self.noted(self.store.get(id, self.clock.now()).await)
    }

    pub async fn guess(
        &self,
        id: GameId,
        guess: &Draft,
        attempt: Option<u64>,
    ) -> Result<Verdict, Problem> {
        let play = |game: &mut Game| Ok(game.guess(guess, attempt)?);
        self.update(id, play, |verdict, _| verdict).await
    }

    pub async fn give_up(&self, id: GameId) -> Result<StoredGame, Problem> {
        self.update(id, |game| Ok(game.give_up()?), |(), stored| stored.clone()).await
    }

    pub async fn delete(&self, id: GameId) -> Result<(), Problem> {
        self.noted(self.store.delete(id, self.clock.now()).await)
    }

    pub async fn check_store(&self) -> Result<(), Problem> {
        self.noted(self.store.check().await)
    }

    pub async fn maintain_store(&self) -> ! {
        self.store.maintain(&self.clock).await
    }

    pub fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    pub async fn render_metrics(&self) -> String {
        self.metrics.render(self.store.count().await)
    }

    /// Makes one move atomically. Only a move that changes the game renews its life.
    async fn update<T, R>(
        &self,
        id: GameId,
        play: impl Fn(&mut Game) -> Result<T, Problem>,
        reply: impl Fn(T, &StoredGame) -> R,
    ) -> Result<R, Problem> {
        let now = self.clock.now();
        let progress =
            |game: &Game| (game.board().status(), game.board().attempts(), game.hints_used());
        let change = |stored: &mut StoredGame| {
            let before = progress(&stored.game);
            let outcome = play(&mut stored.game)?;
            let after = Some(progress(&stored.game)).filter(|&after| after != before);
            if after.is_some() {
                stored.expires_at = now.plus(self.ttl);
            }
            Ok::<_, Problem>((reply(outcome, stored), after))
        };
        let (reply, after) = self.noted(self.store.update(id, now, change).await)??;
        if let Some((status, attempts, _)) = after {
            self.metrics.game_changed(status, attempts);
        }
        Ok(reply)
    }

    /// Counts a store's failure, and logs what the operator must mend. The Redis store logs
    /// its own outages.
    fn noted<T>(&self, result: Result<T, StoreError>) -> Result<T, Problem> {
        result.map_err(|cause| {
            self.metrics.store_failed(cause);
            match cause {
                StoreError::TooManyGames { .. } | StoreError::OutOfMemory
                    if self.full_store_warnings.allows() =>
                {
                    warn!(?cause, "the store is full");
                }
                StoreError::Damaged | StoreError::TooNew if self.bad_record_warnings.allows() => {
                    error!(?cause, "a stored game cannot be read");
                }
                _ => {}
            }
            cause.into()
        })
    }
}
