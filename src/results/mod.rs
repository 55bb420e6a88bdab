//! Takes a game's result to its player, their leagues and its puzzle, exactly once.
//!
//! The write that ends a game also notes that it owes its result. The request that made that write
//! then delivers it, and clears the note last. Whatever a failure leaves owed is delivered by `due/`.
//! A player and a scorecard both ignore a result that they already have. A puzzle uses tickets.

mod open_games;
mod scorecards;

use std::sync::Arc;

use futures_util::future::try_join_all;
pub use open_games::OpenGame;

use crate::ids::GameId;
use crate::rules::{Board, Date, Ending, League, Player, Puzzle, Report};
use crate::store::records::{StoredGame, StoredRoom};
use crate::store::{Store, StoreError, Updated, unless_damaged};

pub struct Results {
    pub store: Arc<Store>,
}

impl Results {
    /// Delivers what a game outside a room owes, if anything.
    pub async fn settle_game(&self, id: GameId, stored: &StoredGame) -> Result<(), StoreError> {
        if stored.game.debt().is_none() {
            return Ok(());
        }
        if let Some(report) = stored.game.report_for_player(id) {
            self.deliver_to_player_and_leagues(&report, stored).await?;
        }
        if let Some(date) = stored.puzzle_owed() {
            self.count_for_puzzle(date, id, stored.game.board().clone()).await?;
        }
        let clear = |stored: &mut StoredGame, _| stored.game.note_delivered();
        self.store.amend(id, clear).await.map(drop)
    }

    async fn deliver_to_player_and_leagues(
        &self,
        report: &Report,
        stored: &StoredGame,
    ) -> Result<(), StoreError> {
        let player = self.count_for_player(report).await?;
        if let Some(round) = stored.game.round() {
            let league = unless_damaged(self.store.get::<League>(round.league).await)?;
            if let Some(league) = league.filter(|it| it.counts_round_of(report.player, report.at)) {
                self.enter_round(&league, report.player, report.game, stored).await?;
            }
        }
        if let (Some(date), Some(player)) = (stored.game.puzzle_date(), player) {
            let links = player.leagues.iter();
            try_join_all(links.map(|link| self.enter_date(link.code, date, report))).await?;
        }
        Ok(())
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

    /// The puzzle gives a ticket, the game keeps the first that it gets, and the puzzle redeems only
    /// that one. So these steps can be repeated from any point, also by two replicas at once.
    async fn count_for_puzzle(
        &self,
        date: Date,
        id: GameId,
        board: Board,
    ) -> Result<(), StoreError> {
        let give = move |puzzle: &mut Puzzle, _| puzzle.results.give_ticket(id);
        let given = unless_damaged(self.store.update(date, give).await)?;
        let Some(Updated { outcome: ticket, .. }) = given else { return Ok(()) };
        let take = move |stored: &mut StoredGame, _| stored.game.take_ticket(ticket);
        let held = self.store.amend(id, take).await?.and_then(|stored| stored.game.debt()?.ticket);
        let redeem = move |puzzle: &mut Puzzle, _| puzzle.results.redeem_ticket(id, held, &board);
        self.store.update(date, redeem).await.map(drop)
    }

    /// Returns the player, unless they have been deleted.
    async fn count_for_player(&self, report: &Report) -> Result<Option<Player>, StoreError> {
        let Report { player, game, ending, .. } = report.clone();
        let count = move |player: &mut Player, entry: &mut _| player.count(game, entry, &ending);
        unless_damaged(self.store.update_entry(player, game, count).await)
    }
}
