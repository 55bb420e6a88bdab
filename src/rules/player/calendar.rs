//! A player's daily puzzles: one game and one result for each date.

use super::statistics::Count;
use crate::ids::GameId;
use crate::rules::{Date, Puzzle};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Calendar {
    /// The latest results, by date. The three figures below also cover those that have dropped out.
    pub days: Vec<Day>,
    pub played: Count,
    pub histogram: [Count; Puzzle::MAX_ATTEMPTS as usize],
    pub best_streak: u16,
    /// The games of the latest dates, by date.
    pub games: Vec<(Date, GameId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub date: Date,
    /// This is 0 if the puzzle was not solved.
    pub attempts: u16,
}

impl Calendar {
    pub const MAX_DAYS: usize = 1_000;
    /// No more puzzles than this are open at any moment.
    pub const MAX_GAMES: usize = 3;

    pub fn has_result(&self, date: Date) -> bool {
        self.find(date).is_ok()
    }

    /// The run of solved dates that ends at the latest date played.
    pub fn streak(&self) -> u16 {
        self.streaks().last().unwrap_or(0)
    }

    /// A date's first result stands. A full calendar ignores older dates, which it may have counted.
    pub(super) fn add(&mut self, day: Day) {
        let Err(place) = self.find(day.date) else { return };
        if place == 0 && self.days.len() >= Self::MAX_DAYS {
            return;
        }
        self.days.insert(place, day);
        self.played += 1;
        if let Some(bar) = usize::from(day.attempts).checked_sub(1) {
            self.histogram[bar.min(self.histogram.len() - 1)] += 1;
        }
        if self.days.len() > Self::MAX_DAYS {
            self.days.remove(0);
        }
        self.best_streak = self.streaks().fold(self.best_streak, u16::max);
    }

    pub(super) fn game_on(&self, date: Date) -> Option<GameId> {
        self.games.iter().find(|&&(other, _)| other == date).map(|&(_, id)| id)
    }

    /// Returns the date's game, which becomes `new_id` if there is none.
    pub(super) fn claim(&mut self, date: Date, new_id: GameId) -> GameId {
        if let Some(id) = self.game_on(date) {
            return id;
        }
        self.games.push((date, new_id));
        self.games.sort_by_key(|&(date, _)| date);
        if self.games.len() > Self::MAX_GAMES {
            self.games.remove(0);
        }
        new_id
    }

    /// A game that has gone unfinished does not use up its date.
    pub(super) fn release(&mut self, id: GameId) {
        self.games.retain(|&(_, other)| other != id);
    }

    fn find(&self, date: Date) -> Result<usize, usize> {
        self.days.binary_search_by_key(&date, |day| day.date)
    }

    /// The streak as it stood after each day.
    fn streaks(&self) -> impl Iterator<Item = u16> {
        let (mut streak, mut date_before) = (0, None);
        self.days.iter().map(move |day| {
            let goes_on = date_before.is_some_and(|before| day.date.is_day_after(before));
            streak = match day.attempts {
                0 => 0,
                _ if goes_on => streak + 1,
                _ => 1,
            };
            date_before = Some(day.date);
            streak
        })
    }
}
