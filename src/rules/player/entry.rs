//! Counts a game exactly once, however often its end is reported.
//!
//! A player has one entry for each game. The store changes an entry and its player in one step, so
//! an entry that has a result shows that the totals have it too.

use super::{Day, Player};
use crate::ids::GameId;
use crate::rules::{Ending, GameKind, GameResult};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub game: GameId,
    /// Its place in its list, counted from 1.
    pub number: u64,
    /// An open game has none.
    pub result: Option<GameResult>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum EntryList {
    Open,
    Results,
}

impl Entry {
    /// A number that no entry reaches.
    pub const AFTER_ALL: u64 = i64::MAX as u64;

    pub fn list(&self) -> EntryList {
        if self.result.is_some() { EntryList::Results } else { EntryList::Open }
    }
}

impl Player {
    /// The totals also cover the results before these.
    pub const RESULTS_KEPT: u64 = 10_000;

    /// The results up to this number are no longer kept.
    pub fn last_result_dropped(&self) -> u64 {
        self.results_counted.saturating_sub(Self::RESULTS_KEPT)
    }

    /// Lists a game as open, unless it has an entry.
    pub fn list_as_open(&mut self, game: GameId, entry: &mut Option<Entry>) {
        if entry.is_none() {
            self.games_opened = self.games_opened.saturating_add(1);
            *entry = Some(Entry { game, number: self.games_opened, result: None });
        }
    }

    /// `entry` is the one for `game`.
    pub fn count(&mut self, game: GameId, entry: &mut Option<Entry>, ending: &Ending) {
        if let Some(Entry { result: Some(counted), .. }) = entry {
            if let Ending::Played(result) | Ending::RaceFinished(result) = ending {
                self.complete(counted, result);
            }
            return;
        }
        *entry = match ending {
            Ending::Played(result) => {
                self.statistics.add(result);
                self.progress.add(result);
                if let GameKind::Daily(date) = result.kind {
                    let attempts = result.solved_in().unwrap_or(0);
                    self.calendar.add_game(game, Day { date, attempts });
                }
                Some(self.next_result(game, result))
            }
            // The game was counted as played so long ago that its entry has been dropped.
            Ending::RaceFinished(result) => {
                self.statistics.add_finish_of_race(result);
                Some(self.next_result(game, result))
            }
            Ending::Forfeited(date) => {
                self.calendar.add_game(game, Day { date: *date, attempts: 0 });
                None
            }
            Ending::Void => {
                self.calendar.release(game);
                None
            }
        };
    }

    /// Makes the entry for a result that the totals have.
    pub fn next_result(&mut self, game: GameId, result: &GameResult) -> Entry {
        self.results_counted = self.results_counted.saturating_add(1);
        Entry { game, number: self.results_counted, result: Some(result.clone()) }
    }

    /// Only a race gets its outcome later than its result.
    fn complete(&mut self, counted: &mut GameResult, result: &GameResult) {
        if counted.outcome.is_none() && result.outcome.is_some() {
            *counted = GameResult { finished_at: counted.finished_at, ..result.clone() };
            self.statistics.add_finish_of_race(result);
        }
    }
}
