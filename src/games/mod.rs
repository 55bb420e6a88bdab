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

use crate::allowance::{Allowances, Charge, ClientAddress};
use crate::api::{GameView, Problem};
use crate::http::Caller;
use crate::ids::GameId;
use crate::randomness::Randomness;
use crate::results::Results;
use crate::rooms::Rooms;
use crate::rules::{Board, Draft, Game, Progress, Refusal, Verdict};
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
        let quota = if caller.is_some() { Quota::OtherGames } else { Quota::AnonymousGames };
        let charge = self.allowances.charge(client, quota)?;
        let id = GameId::random(&mut rand::rng());
        let secret = new.secret.unwrap_or_else(|| self.randomness.secret(new.rules));
        let mut game = Game::new(Board::new(new.rules, new.max_attempts, secret));
        if let Some(caller) = caller {
            let counts = new.secret.is_none();
            let listed = self.results.list_as_open(&caller, id, counts).await;
            listed.inspect_err(|_| charge.refund())?;
            game = game.owned_by(caller.id);
        }
        self.insert(id, game, charge).await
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
            // A game that had ended was counted in its puzzle when it did.
            if !stored.game.board().status().has_ended() {
                self.results.count_for_puzzle(&stored.game).await;
            }
            let changed_at = self.results.last_change_of(&stored);
            let progress = Progress::of_deleted_game(id, &stored.game, changed_at);
            self.results.count_game(id, &stored.game, progress).await;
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
        charge: Charge<'_>,
    ) -> Result<GameView, Problem> {
        let (now, owner) = (self.store.now(), game.owner());
        let stored = StoredGame { game, created_at: now, expires_at: now.plus(self.store.ttl()) };
        let view = game_view(id, &stored);
        let inserted = charge.insert(&self.store, id, stored).await;
        // A client that keeps asking a full store must not push its running games off its list.
        if let (Some(owner), Err(StoreError::Full(_))) = (owner, &inserted) {
            Box::pin(self.results.count_for_player(owner, id, Progress::Void)).await;
        }
        if !inserted? {
            return Ok(game_view(id, &self.read(id).await?));
        }
        self.metrics.started.inc();
        Ok(view)
    }

    /// Reads a game outside a room.
    pub async fn read(&self, id: GameId) -> Result<StoredGame, Problem> {
        Ok(self.store.get(id).await?.ok_or(Refusal::NoSuchGame)?)
    }

    /// Makes one move in a game outside a room, and counts the game if that move has ended it.
    /// It returns the game as it then stands, with the move's outcome.
    pub async fn make_move<T: Send + 'static>(
        self: Arc<Self>,
        id: GameId,
        make_move: impl Fn(&mut Game) -> Result<T, Refusal> + Send + Sync + 'static,
    ) -> Result<(StoredGame, T), Problem> {
        to_completion(async move {
            let change = move |stored: &mut StoredGame, _| make_move(&mut stored.game);
            let updated = self.store.update(id, change).await?;
            let Updated { before, after, outcome } = updated.ok_or(Refusal::NoSuchGame)?;
            if after.game.board().status().has_ended() && !before.game.board().status().has_ended()
            {
                // Boxing keeps this rare step from making every guess's future larger.
                Box::pin(self.count_end(id, &after)).await;
            }
            Ok((after, outcome?))
        })
        .await
    }

    async fn count_end(&self, id: GameId, stored: &StoredGame) {
        let game = &stored.game;
        self.metrics.count_end(game.board());
        self.results.count_for_puzzle(game).await;
        if game.owner().is_some() {
            let progress = Progress::of_game(id, game, self.results.last_change_of(stored));
            self.results.count_game(id, game, progress).await;
        }
    }
}
