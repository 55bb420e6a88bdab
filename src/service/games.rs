//! Starting, playing and deleting a game.

use std::num::NonZeroU16;

use super::Service;
use crate::api::{ErrorCode, Problem};
use crate::ids::GameId;
use crate::records::StoredGame;
use crate::rules::{Board, Code, Draft, Game, Refusal, Rules, Verdict};
use crate::store::Updated;

pub struct NewGame {
    pub rules: Rules,
    pub max_attempts: Option<NonZeroU16>,
    pub secret: Option<Code>,
}

impl Service {
    pub async fn create_game(&self, new: NewGame) -> Result<(GameId, StoredGame), Problem> {
        let secret = new.secret.unwrap_or_else(|| self.draw_secret(new.rules));
        let game = Game::new(Board::new(new.rules, new.max_attempts, secret));
        let (id, now) = (GameId::random(&mut rand::rng()), self.clock.now());
        let stored = StoredGame { game, created_at: now, expires_at: now.plus(self.store.ttl()) };
        // An id has too many random bits ever to be taken already.
        self.store.games.insert(id, stored.clone(), now).await?;
        self.metrics.game_started();
        Ok((id, stored))
    }

    pub async fn game(&self, id: GameId) -> Result<StoredGame, Problem> {
        self.store.games.get(id, self.clock.now()).await?.ok_or_else(game_not_found)
    }

    pub async fn guess(
        &self,
        id: GameId,
        guess: Draft,
        attempt: Option<u64>,
    ) -> Result<Verdict, Problem> {
        Ok(self.update_game(id, move |game| game.guess(&guess, attempt)).await?.outcome)
    }

    pub async fn give_up(&self, id: GameId) -> Result<StoredGame, Problem> {
        Ok(self.update_game(id, Game::give_up).await?.record)
    }

    pub async fn delete_game(&self, id: GameId) -> Result<(), Problem> {
        self.store.games.delete(id, self.clock.now()).await?.ok_or_else(game_not_found)?;
        Ok(())
    }

    /// Makes one move atomically, and counts the game if that move ended it.
    pub(super) async fn update_game<T: Send + 'static>(
        &self,
        id: GameId,
        make_move: impl Fn(&mut Game) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<Updated<StoredGame, T>, Problem> {
        let change = move |stored: &mut StoredGame| Ok(make_move(&mut stored.game)?);
        let updated = self.store.games.update(id, self.clock.now(), change).await?;
        let updated = updated.ok_or_else(game_not_found)?;
        if updated.changed {
            let board = updated.record.game.board();
            self.metrics.game_changed(board.status(), board.attempts());
        }
        Ok(updated)
    }
}

pub fn game_not_found() -> Problem {
    let detail = "No game has this id; it may have expired. Use the id that POST /games returns.";
    Problem::new(ErrorCode::GameNotFound, detail)
}
