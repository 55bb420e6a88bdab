//! Where a daily game counts: in its puzzle's histogram, and in its player's daily leagues.

use futures_util::future::try_join_all;

use super::{Results, if_readable};
use crate::http::{Caller, KeyError};
use crate::ids::{GameId, PlayerId};
use crate::rules::{Date, Game, League, OpenGame, Player, Puzzle, Scorecard};
use crate::store::{StoreError, Updated};

impl Results {
    /// Adds a daily game's result to its puzzle, and leaves other games alone. A failure is not
    /// tried again, because a write that timed out may have counted.
    pub async fn count_for_puzzle(&self, game: &Game) {
        let Some(date) = game.puzzle_date() else { return };
        let board = game.board().clone();
        let add_result = move |puzzle: &mut Puzzle, _| puzzle.results.add(&board);
        let _ = self.store.update(date, add_result).await;
    }

    /// Reserves the player's one game on `date`, as [`Player::open_daily`] does. It first counts
    /// their games that have ended uncounted, since that date's may be among them.
    pub async fn reserve_daily_game(
        &self,
        caller: &Caller,
        date: Date,
        new_id: GameId,
    ) -> Result<Updated<Player, Option<GameId>>, KeyError> {
        let look_up = async |open: OpenGame| {
            let found = if_readable(self.progress_of_game(open.id).await)?;
            let progress =
                found.and_then(|found| found.or(self.progress_if_missing(open.opened_at)));
            Ok(progress.map(|progress| (open.id, progress)))
        };
        let outside_rooms = caller.player.open.iter().filter(|open| open.id.room().is_none());
        let lookups: Vec<_> = outside_rooms.map(|&open| look_up(open)).collect();
        let found = try_join_all(lookups).await.map_err(KeyError::Store)?;
        let reserve = move |player: &mut Player, now| {
            found.iter().flatten().rev().for_each(|(id, progress)| player.settle(*id, progress));
            player.open_daily(date, new_id, now)
        };
        caller.update(&self.store, reserve).await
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
