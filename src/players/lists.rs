//! Reads what a profile lists beside the totals: open games, results, hosted rooms and leagues.

use std::cmp::Reverse;

use futures_util::future::try_join_all;

use super::Players;
use crate::api::{HostedView, OwnLeagueView};
use crate::http::Caller;
use crate::ids::{GameId, PlayerId};
use crate::results::OpenGame;
use crate::rules::{Entry, EntryList, GameKind, GameResult, Owner};
use crate::store::{StoreError, if_readable};

const RESULTS_SHOWN: usize = 100;
const OPEN_GAMES_SHOWN: usize = 50;
/// Those that are shown are chosen from this many of the latest.
const OPEN_GAMES_READ: usize = 200;
/// The page starts a solo game on every visit. Beyond this many games, such a game with no guess
/// makes way for older ones.
const VERY_LATEST: usize = 10;

/// Games and results have the newest first.
#[derive(Default)]
pub struct Lists {
    pub open: Vec<OpenGame>,
    pub results: Vec<(GameId, GameResult)>,
    pub hosting: Vec<HostedView>,
    pub leagues: Vec<OwnLeagueView>,
}

impl Players {
    pub(super) async fn lists_of(&self, caller: &Caller) -> Result<Lists, StoreError> {
        let (open, results, hosted, leagues) = tokio::try_join!(
            self.open_games(caller.id),
            self.latest_results(caller.id),
            self.rooms.hosted_by(caller),
            self.leagues.own_leagues(caller),
        )?;
        Ok(Lists { open, results, hosting: hosted.current, leagues })
    }

    async fn latest_results(&self, id: PlayerId) -> Result<Vec<(GameId, GameResult)>, StoreError> {
        let entries = self
            .store
            .latest_entries(id, EntryList::Results, Entry::AFTER_ALL, RESULTS_SHOWN)
            .await?;
        let mut results: Vec<_> =
            entries.into_iter().filter_map(|entry| Some((entry.game, entry.result?))).collect();
        // Entries are in the order of their delivery, and one may have come late.
        results.sort_by_key(|(_, result)| Reverse(result.finished_at));
        Ok(results)
    }

    async fn open_games(&self, id: PlayerId) -> Result<Vec<OpenGame>, StoreError> {
        let entries = self
            .store
            .latest_entries(id, EntryList::Open, Entry::AFTER_ALL, OPEN_GAMES_READ)
            .await?;
        let look_up =
            async |game| if_readable(self.results.open_game(Owner { player: id, game }).await);
        let found = try_join_all(entries.iter().map(|entry| look_up(entry.game))).await?;
        Ok(those_shown(found.into_iter().flatten().flatten().collect()))
    }
}

fn those_shown(mut games: Vec<OpenGame>) -> Vec<OpenGame> {
    let is_untouched = |game: &OpenGame| game.kind == GameKind::Solo && game.attempts == 0;
    while games.len() > OPEN_GAMES_SHOWN {
        let oldest_untouched = games.iter().rposition(is_untouched).filter(|&at| at >= VERY_LATEST);
        games.remove(oldest_untouched.unwrap_or(games.len() - 1));
    }
    games
}
