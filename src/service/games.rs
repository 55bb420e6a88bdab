//! Starting, playing and deleting a game. Solo, daily and room games share the same routes. If a
//! game's id holds a room's code, the move is made on that room's record.

use std::num::NonZeroU16;
use std::sync::Arc;

use super::views::{game_view, seat_view};
use super::{ClientAddress, Result, Service, run_to_the_end};
use crate::api::GameView;
use crate::ids::GameId;
use crate::records::StoredGame;
use crate::rules::{Board, Code, Draft, Game, Refusal, Room, Rules, Status, Verdict};
use crate::store::Updated;

pub struct NewGame {
    pub rules: Rules,
    pub max_attempts: Option<NonZeroU16>,
    pub secret: Option<Code>,
}

impl Service {
    pub async fn create_game(&self, new: NewGame, client: ClientAddress) -> Result<GameView> {
        let secret = new.secret.unwrap_or_else(|| self.randomness.secret(new.rules));
        self.insert_game(Game::new(Board::new(new.rules, new.max_attempts, secret)), client).await
    }

    pub async fn game(self: &Arc<Self>, id: GameId) -> Result<GameView> {
        match id.room() {
            Some(code) => Ok(seat_view(id, &self.room_of_game(code).await?)?),
            None => Ok(game_view(id, &self.stored_game(id).await?)),
        }
    }

    pub async fn guess(
        self: &Arc<Self>,
        id: GameId,
        guess: Draft,
        attempt: Option<u64>,
    ) -> Result<Verdict> {
        if let Some(code) = id.room() {
            let play = move |room: &mut Room, now| room.guess(id, &guess, attempt, now);
            return Ok(self.update_room(code, play).await?.ok_or(Refusal::NoSuchGame)?.outcome);
        }
        Ok(self.update_game(id, move |game| game.guess(&guess, attempt)).await?.outcome)
    }

    pub async fn give_up(self: &Arc<Self>, id: GameId) -> Result<GameView> {
        if let Some(code) = id.room() {
            let updated = self.update_room(code, move |room, now| room.give_up(id, now)).await?;
            return Ok(seat_view(id, &updated.ok_or(Refusal::NoSuchGame)?.after)?);
        }
        Ok(game_view(id, &self.update_game(id, Game::give_up).await?.after))
    }

    pub async fn delete_game(self: &Arc<Self>, id: GameId) -> Result<()> {
        if let Some(code) = id.room() {
            let updated = self.update_room(code, move |room, now| room.leave(id, now)).await?;
            updated.ok_or(Refusal::NoSuchGame)?;
            return Ok(());
        }
        let service = Arc::clone(self);
        run_to_the_end(async move {
            let deleted = service.store.delete::<StoredGame>(id, service.clock.now()).await?;
            let game = deleted.ok_or(Refusal::NoSuchGame)?.game;
            // A game that had ended was counted when it did.
            if game.board().status() == Status::Playing {
                service.count_for_puzzle(&game).await;
            }
            Ok(())
        })
        .await
    }

    pub(super) async fn insert_game(&self, game: Game, client: ClientAddress) -> Result<GameView> {
        let charge = self.allowances.charge(client)?;
        let (id, now) = (GameId::random(&mut rand::rng()), self.clock.now());
        let stored = StoredGame { game, created_at: now, expires_at: now.plus(self.store.ttl()) };
        let view = game_view(id, &stored);
        // An id has too many random bits ever to be taken already.
        let inserted = self.store.insert(id, stored, charge.usage, now).await;
        inserted.inspect_err(|_| charge.refund())?;
        self.metrics.game_started();
        Ok(view)
    }

    pub(super) async fn stored_game(&self, id: GameId) -> Result<StoredGame> {
        Ok(self.store.get(id, self.clock.now()).await?.ok_or(Refusal::NoSuchGame)?)
    }

    /// Makes one move in a solo or daily game, and counts the game if that move ended it.
    pub(super) async fn update_game<T: Send + 'static>(
        self: &Arc<Self>,
        id: GameId,
        make_move: impl Fn(&mut Game) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<Updated<StoredGame, T>> {
        let service = Arc::clone(self);
        run_to_the_end(async move {
            let change = move |stored: &mut StoredGame| make_move(&mut stored.game);
            let updated = service.store.update(id, service.clock.now(), change).await?;
            let Updated { before, after, outcome } = updated.ok_or(Refusal::NoSuchGame)?;
            let board = after.game.board();
            if board.status().has_ended() && !before.game.board().status().has_ended() {
                service.metrics.game_ended(board.status(), board.attempts());
                service.count_for_puzzle(&after.game).await;
            }
            Ok(Updated { before, after, outcome: outcome? })
        })
        .await
    }
}
