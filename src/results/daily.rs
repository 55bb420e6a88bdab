//! Where a daily game counts: in its puzzle's histogram, and in its player's daily leagues.

use futures_util::future::try_join_all;

use super::{Results, if_readable};
use crate::ids::{GameId, PlayerId};
use crate::rules::{Date, Game, League, Player, Puzzle, Scorecard};
use crate::store::StoreError;

impl Results {
    /// Adds a daily game's result to its puzzle, and leaves other games alone. A failure is not
    /// tried again, because a write that timed out may have counted.
    pub async fn count_for_puzzle(&self, game: &Game) {
        let Some(date) = game.puzzle_date() else { return };
        let board = game.board().clone();
        let add_result = move |puzzle: &mut Puzzle, _| puzzle.results.add(&board);
        let _ = self.store.update(date, add_result).await;
    }

    /// Call this before the game is made, so that no crash leaves a game that a table lacks.
    pub async fn list_in_daily_leagues(
        &self,
        owner: PlayerId,
        player: &Player,
        date: Date,
        id: GameId,
    ) -> Result<(), StoreError> {
        let list = async |code| match if_readable(self.store.get::<League>(code).await)?.flatten() {
            Some(league) if league.counts_daily_games_of(owner) => {
                let open = move |scorecard: &mut Scorecard| scorecard.open_date(date, id);
                self.update_scorecard(code, owner, open).await?;
                self.note_play(&league).await
            }
            _ => Ok(()),
        };
        try_join_all(player.leagues.iter().map(|link| list(link.code))).await.map(drop)
    }
}
