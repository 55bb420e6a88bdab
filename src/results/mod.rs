//! Takes a game's result to its player and their leagues, exactly once.
//!
//! The write that ends a game also notes that it owes its result. The request that made that write
//! then delivers it, and clears the note last. Whatever a failure leaves owed is delivered by `due/`.
//! A player and a scorecard both ignore a result that they already have.

mod open_games;
mod scorecards;

use std::sync::Arc;

use futures_util::future::try_join_all;
pub use open_games::OpenGame;

use crate::ids::GameId;
use crate::rules::{Ending, Game, League, Player, Puzzle, Report};
use crate::store::records::{StoredGame, StoredRoom};
use crate::store::{Store, StoreError, unless_damaged};

pub struct Results {
    pub store: Arc<Store>,
}

impl Results {
    /// Delivers what a game outside a room owes, if anything.
    pub async fn settle_game(&self, id: GameId, stored: &StoredGame) -> Result<(), StoreError> {
        let game = &stored.game;
        let Some(report) = game.owed(id) else { return Ok(()) };
        let player = self.count_for_player(&report).await?;
        if let Some(round) = game.round() {
            let league = unless_damaged(self.store.get::<League>(round.league).await)?;
            if let Some(league) = league.filter(|it| it.counts_round_of(report.player, report.at)) {
                self.enter_round(&league, report.player, id, stored).await?;
            }
        }
        if let (Some(date), Some(player)) = (game.puzzle_date(), player) {
            let links = player.leagues.iter();
            try_join_all(links.map(|link| self.enter_date(link.code, date, &report))).await?;
        }
        self.store
            .amend(id, |stored: &mut StoredGame, _| stored.game.note_delivered())
            .await
            .map(drop)
    }

    /// Delivers what a room owes, if anything.
    pub async fn settle_room(&self, stored: &StoredRoom) -> Result<(), StoreError> {
        if stored.owed.is_empty() {
            return Ok(());
        }
        // A racer's game has to count as played before its race's finish is added to it.
        let (finishes, ends): (Vec<_>, Vec<_>) =
            stored.owed.iter().partition(|report| matches!(report.ending, Ending::RaceFinished(_)));
        for reports in [ends, finishes] {
            try_join_all(reports.into_iter().map(|report| self.count_for_player(report))).await?;
        }
        let delivered = stored.owed.clone();
        let clear = move |stored: &mut StoredRoom, _| {
            stored.owed.retain(|report| !delivered.contains(report));
        };
        self.store.amend(stored.room.code, clear).await.map(drop)
    }

    /// Adds a daily game's result to its puzzle, and leaves other games alone. A failure is not
    /// tried again, because a write that timed out may have counted.
    pub async fn count_for_puzzle(&self, game: &Game) {
        let Some(date) = game.puzzle_date() else { return };
        let board = game.board().clone();
        let add_result = move |puzzle: &mut Puzzle, _| puzzle.results.add(&board);
        let _ = self.store.update(date, add_result).await;
    }

    /// Returns the player, unless they have been deleted.
    async fn count_for_player(&self, report: &Report) -> Result<Option<Player>, StoreError> {
        let Report { player, game, ending, .. } = report.clone();
        let count = move |player: &mut Player, entry: &mut _| player.count(game, entry, &ending);
        unless_damaged(self.store.update_entry(player, game, count).await)
    }
}
