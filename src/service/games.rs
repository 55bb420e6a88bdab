//! Starting, playing and deleting a game. Every kind of game has the same routes. If a
//! game's id holds a room's code, the move is made on that room's record.

use std::num::NonZeroU16;
use std::sync::Arc;

use super::allowance::Charge;
use super::views::{game_view, seat_view};
use super::{ClientAddress, Error, Identity, Result, Service};
use crate::api::GameView;
use crate::ids::GameId;
use crate::rules::{Board, Code, Draft, Game, Progress, Refusal, Rules, Verdict};
use crate::store::StoreError;
use crate::store::records::{Quota, StoredGame};

pub struct NewGame {
    pub rules: Rules,
    pub max_attempts: Option<NonZeroU16>,
    pub secret: Option<Code>,
}

impl Service {
    /// # Errors
    /// If the client's allowance is used up.
    pub async fn create_game(
        &self,
        new: NewGame,
        player: Option<&Identity>,
        client: ClientAddress,
    ) -> Result<GameView> {
        let quota = if player.is_some() { Quota::OtherGames } else { Quota::AnonymousGames };
        let charge = self.allowances.charge(client, quota)?;
        let id = GameId::random(&mut rand::rng());
        let secret = new.secret.unwrap_or_else(|| self.randomness.secret(new.rules));
        let mut game = Game::new(Board::new(new.rules, new.max_attempts, secret));
        if let Some(player) = player {
            let counts = new.secret.is_none();
            self.list_as_open(player, id, counts).await.inspect_err(|_| charge.refund())?;
            game = game.owned_by(player.id);
        }
        self.insert_game(id, game, charge).await
    }

    pub async fn game(self: &Arc<Self>, id: GameId) -> Result<GameView> {
        match id.room() {
            Some(code) => Ok(seat_view(id, &self.room_of_game(code).await?)?),
            None => Ok(game_view(id, &self.stored_game(id).await?)),
        }
    }

    /// # Errors
    /// As [`Board::guess`] or [`Room::guess`](crate::rules::Room::guess).
    pub async fn guess(
        self: &Arc<Self>,
        id: GameId,
        guess: Draft,
        attempt: Option<u64>,
    ) -> Result<Verdict> {
        if let Some(code) = id.room() {
            let moved =
                self.update_room(code, move |room, now| room.guess(id, &guess, attempt, now));
            return Ok(moved.await.map_err(Error::for_game)?.outcome);
        }
        Ok(self.update_game(id, move |game| game.guess(&guess, attempt)).await?.outcome)
    }

    /// # Errors
    /// If the game has not begun, or has ended in another way.
    pub async fn give_up(self: &Arc<Self>, id: GameId) -> Result<GameView> {
        if let Some(code) = id.room() {
            let moved = self.update_room(code, move |room, now| room.give_up(id, now));
            return Ok(seat_view(id, &moved.await.map_err(Error::for_game)?.stored)?);
        }
        Ok(game_view(id, &self.update_game(id, Game::give_up).await?.stored))
    }

    pub async fn delete_game(self: &Arc<Self>, id: GameId) -> Result<()> {
        if let Some(code) = id.room() {
            let moved = self.update_room(code, move |room, now| room.leave(id, now));
            return moved.await.map(drop).map_err(Error::for_game);
        }
        tokio::spawn(Arc::clone(self).deletion_task(id)).await?
    }

    /// An id has too many random bits to be taken by chance. If it is taken, another request has
    /// just made the same player's daily game or round, and that game is returned.
    pub(super) async fn insert_game(
        &self,
        id: GameId,
        game: Game,
        charge: Charge<'_>,
    ) -> Result<GameView> {
        let (now, owner) = (self.clock.now(), game.owner());
        let stored = StoredGame { game, created_at: now, expires_at: now.plus(self.store.ttl()) };
        let view = game_view(id, &stored);
        let inserted = self.store.insert(id, stored, charge.usage, now).await;
        if inserted != Ok(true) {
            charge.refund();
            // A client that keeps asking a full store must not push its running games off the list.
            if let (Some(owner), Err(StoreError::Full(_))) = (owner, &inserted) {
                self.settle_in_profile(owner, id, Progress::Void).await;
            }
            inserted?;
            return Ok(game_view(id, &self.stored_game(id).await?));
        }
        self.metrics.game_started();
        Ok(view)
    }

    pub(super) async fn stored_game(&self, id: GameId) -> Result<StoredGame> {
        Ok(self.store.get(id, self.clock.now()).await?.ok_or(Refusal::NoSuchGame)?)
    }

    /// Like a move, this is spawned so that the count is made even if the client leaves.
    async fn deletion_task(self: Arc<Self>, id: GameId) -> Result<()> {
        let deleted = self.store.delete_if(id, self.clock.now(), |_: &StoredGame| true).await?;
        let stored = deleted.ok_or(Refusal::NoSuchGame)?;
        // A game that had ended was counted when it did.
        if !stored.game.board().status().has_ended() {
            self.count_for_puzzle(&stored.game).await;
        }
        let progress = Progress::of_deleted_game(id, &stored.game, self.last_change_of(&stored));
        self.settle_game(id, &stored.game, progress).await;
        Ok(())
    }
}
