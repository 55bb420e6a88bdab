//! Starting, playing and deleting a game. Every kind of game has the same routes. If a game's id
//! holds a room's code, the move is passed on to that room.

mod bodies;
mod metrics;
mod routes;
mod views;

use std::sync::Arc;

#[cfg(feature = "fuzzing")]
pub use bodies::GuessRequest;
pub use bodies::NewGame;
pub use metrics::GameMetrics;
pub use routes::routes;
pub use views::game_view;

use crate::allowance::{Allowances, ClientAddress};
use crate::api::{GameView, Problem};
use crate::http::Caller;
use crate::ids::GameId;
use crate::randomness::Randomness;
use crate::results::Results;
use crate::rooms::Rooms;
use crate::rules::{Board, Draft, Game, Owner, Ownership, Refusal, Verdict};
use crate::store::records::StoredGame;
use crate::store::{Quota, Store, StoreError, Updated};
use crate::task::to_completion;

pub struct Games {
    pub store: Arc<Store>,
    pub allowances: Arc<Allowances>,
    pub randomness: Arc<Randomness>,
    pub results: Arc<Results>,
    pub rooms: Arc<Rooms>,
    pub metrics: GameMetrics,
}

impl Games {
    async fn create(
        &self,
        new: NewGame,
        caller: Option<Caller>,
        client: ClientAddress,
    ) -> Result<GameView, Problem> {
        let id = GameId::random(&mut rand::rng());
        let secret = new.secret.unwrap_or_else(|| self.randomness.secret(new.rules));
        let mut game = Game::new(Board::new(new.rules, new.max_attempts, secret));
        if let Some(caller) = caller {
            let has_chosen_secret = new.secret.is_some();
            game = game.owned(Ownership { has_chosen_secret, ..Ownership::of(caller.id) });
        }
        self.insert(id, game, client).await
    }

    async fn view(&self, id: GameId) -> Result<GameView, Problem> {
        match id.room() {
            Some(code) => self.rooms.game(code, id).await,
            None => Ok(game_view(id, &self.read(id).await?)),
        }
    }

    async fn guess(
        self: Arc<Self>,
        id: GameId,
        guess: Draft,
        attempt: Option<u64>,
    ) -> Result<Verdict, Problem> {
        if let Some(code) = id.room() {
            return self.rooms.guess(code, id, guess, attempt).await;
        }
        let (_, verdict) = self.make_move(id, move |game| game.guess(&guess, attempt)).await?;
        Ok(verdict)
    }

    async fn give_up(self: Arc<Self>, id: GameId) -> Result<GameView, Problem> {
        if let Some(code) = id.room() {
            return self.rooms.give_up(code, id).await;
        }
        let (stored, ()) = self.make_move(id, Game::give_up).await?;
        Ok(game_view(id, &stored))
    }

    async fn delete(self: Arc<Self>, id: GameId) -> Result<(), Problem> {
        if let Some(code) = id.room() {
            return self.rooms.leave(code, id).await;
        }
        to_completion(async move {
            let deleted = self.store.delete_if(id, |_: &StoredGame| true).await?;
            let stored = deleted.ok_or(Refusal::NoSuchGame)?;
            if stored.game.counts_somewhere() {
                // If this fails, the game stays due.
                let _ = Box::pin(self.settle(id)).await;
            }
            Ok(())
        })
        .await
    }

    /// Stores a new game. An id has too many random bits to be taken by chance. If it is taken,
    /// another request has just made the same player's daily game or round, which is returned.
    pub async fn insert(
        &self,
        id: GameId,
        game: Game,
        client: ClientAddress,
    ) -> Result<GameView, Problem> {
        let charge = self.allowances.charge(client, Quota::of_game(&game))?;
        let stored = StoredGame::new(game, self.store.now(), self.store.ttl());
        let (view, owner) = (game_view(id, &stored), stored.game.owner());
        if !charge.insert(&self.store, id, stored).await? {
            return Ok(game_view(id, &self.read(id).await?));
        }
        self.metrics.started.inc();
        if let Some(owner) = owner {
            // Boxing keeps this step from making the future of every anonymous request larger.
            Box::pin(self.results.list_as_open(Owner { player: owner, game: id })).await?;
        }
        Ok(view)
    }

    /// Shows a player's daily game or round to them again. The request that made it may have failed
    /// before it was listed.
    pub async fn resume(&self, id: GameId, stored: &StoredGame) -> Result<GameView, Problem> {
        if let Some(owner) = stored.game.owner().filter(|_| stored.game.is_running()) {
            self.results.list_as_open(Owner { player: owner, game: id }).await?;
        }
        Ok(game_view(id, stored))
    }

    /// Delivers what a game owes. If it has run out of time, that ends it first.
    pub async fn settle(&self, id: GameId) -> Result<(), StoreError> {
        let discard = |stored: &mut StoredGame, now| {
            if stored.game.is_running() && stored.expires_at <= now {
                stored.game.discard(now);
            }
        };
        match self.store.amend(id, discard).await? {
            Some(stored) => self.results.settle_game(id, &stored).await,
            None => Ok(()),
        }
    }

    /// Reads a game outside a room.
    pub async fn read(&self, id: GameId) -> Result<StoredGame, Problem> {
        Ok(self.store.get(id).await?.ok_or(Refusal::NoSuchGame)?)
    }

    /// Makes one move in a game outside a room, and delivers its result if that move has ended it.
    /// It returns the game as it then stands, with the move's outcome.
    pub async fn make_move<T: Send + 'static>(
        self: Arc<Self>,
        id: GameId,
        make_move: impl Fn(&mut Game) -> Result<T, Refusal> + Send + Sync + 'static,
    ) -> Result<(StoredGame, T), Problem> {
        to_completion(async move {
            let change = move |stored: &mut StoredGame, now| stored.game.play(now, &make_move);
            let updated = self.store.update(id, change).await?;
            let Updated { before, after, outcome } = updated.ok_or(Refusal::NoSuchGame)?;
            if !after.game.is_running() {
                // Boxing keeps this rare step from making every guess's future larger.
                Box::pin(self.after_end(id, &after, before.game.is_running())).await;
            }
            Ok((after, outcome?))
        })
        .await
    }

    /// A retry of the last move also comes here, and delivers what the first try has left owed.
    async fn after_end(&self, id: GameId, stored: &StoredGame, has_just_ended: bool) {
        if has_just_ended {
            self.metrics.count_end(stored.game.board());
        }
        // The move has been made, so a failure here does not fail it. The game stays due.
        let _ = self.results.settle_game(id, stored).await;
    }
}
