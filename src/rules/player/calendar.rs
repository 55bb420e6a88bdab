//! A player's daily puzzles: one game and one result for each date.

use serde::{Deserialize, Serialize};

use super::statistics::Count;
use crate::ids::GameId;
use crate::rules::{Date, Puzzle};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar {
    /// Every result, by date.
    pub days: Vec<Day>,
    pub played: Count,
    pub histogram: [Count; Puzzle::MAX_ATTEMPTS as usize],
    pub best_streak: u16,
    /// The games of the latest dates, by date.
    pub games: Vec<DailyGame>,
}

/// The player's own game on a date. An imported result has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyGame {
    pub date: Date,
    #[serde(rename = "game")]
    pub id: GameId,
    /// As in a [`Day`], once the game has ended.
    pub attempts: Option<u16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub date: Date,
    /// This is 0 if the puzzle was not solved.
    pub attempts: u16,
}

impl Calendar {
    /// No more puzzles than this are open at any moment.
    pub const MAX_GAMES: usize = 3;

    pub fn has_result(&self, date: Date) -> bool {
        self.find(date).is_ok()
    }

    /// The run of solved dates that ends at the latest date played.
    pub fn streak(&self) -> u16 {
        self.streaks().last().unwrap_or(0)
    }

    /// A date's first result stands.
    pub(super) fn add(&mut self, day: Day) {
        let Err(place) = self.find(day.date) else { return };
        self.days.insert(place, day);
        self.played += 1;
        if let Some(bar) = usize::from(day.attempts).checked_sub(1) {
            self.histogram[bar.min(self.histogram.len() - 1)] += 1;
        }
        self.best_streak = self.streaks().fold(self.best_streak, u16::max);
    }

    /// Returns the id of the player's one game on `date`, which is `new_id` if they had none.
    /// `None` means that the date has a result, and no game of it is known.
    pub fn reserve(&mut self, date: Date, new_id: GameId) -> Option<GameId> {
        let known = self.games.iter().find(|game| game.date == date).map(|game| game.id);
        if known.is_some() || self.has_result(date) {
            return known;
        }
        self.games.push(DailyGame { date, id: new_id, attempts: None });
        self.games.sort_by_key(|game| game.date);
        if self.games.len() > Self::MAX_GAMES {
            self.games.remove(0);
        }
        Some(new_id)
    }

    /// Doing so again changes nothing.
    pub(super) fn add_game(&mut self, id: GameId, day: Day) {
        self.add(day);
        if let Some(game) = self.games.iter_mut().find(|game| game.id == id) {
            game.attempts.get_or_insert(day.attempts);
        }
    }

    /// A game that has gone without a guess does not use up its date.
    pub(super) fn release(&mut self, id: GameId) {
        self.games.retain(|game| game.id != id || game.attempts.is_some());
    }

    fn find(&self, date: Date) -> Result<usize, usize> {
        self.days.binary_search_by_key(&date, |day| day.date)
    }

    /// The streak as it stood after each day.
    fn streaks(&self) -> impl Iterator<Item = u16> {
        let (mut streak, mut date_before) = (0_u16, None);
        self.days.iter().map(move |day| {
            let goes_on = date_before.is_some_and(|before| day.date.is_day_after(before));
            streak = match day.attempts {
                0 => 0,
                _ if goes_on => streak.saturating_add(1),
                _ => 1,
            };
            date_before = Some(day.date);
            streak
        })
    }
}
