//! One player's results in one league.
//!
//! A game is entered exactly once, as it is counted for its player. It is listed in `open`
//! before it is made, and [`Scorecard::settle`] takes it off in the write that enters its result.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::League;
use crate::clock::Moment;
use crate::ids::GameId;
use crate::rules::{Calendar, Date, LeagueRefusal, Month, Progress, Puzzle};

/// A result is the attempts that a game was solved in, or 0 if it was not solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorecard {
    pub open: Vec<OpenEntry>,
    /// In a series, the result of each round that has been played.
    pub rounds: Vec<u8>,
    /// In a daily league, the result of each date, with the 1st of its month first.
    pub months: BTreeMap<Month, [Option<u8>; 31]>,
    pub expires_at: Moment,
}

/// A game whose result is still to be entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpenEntry {
    pub game: GameId,
    /// The date of a daily game. A series' game has none, and is the next round.
    pub date: Option<Date>,
    /// A round's game has been made. If it is missing after that, the round has no points.
    pub is_made: bool,
}

impl Scorecard {
    pub fn new(now: Moment) -> Self {
        let expires_at = Self::expiry_after_change_at(now);
        Self { open: Vec::new(), rounds: Vec::new(), months: BTreeMap::new(), expires_at }
    }

    /// A scorecard has to outlive its league. Its expiry is rounded up, so that a league has to
    /// renew all its scorecards only once in 30 days.
    pub fn expiry_after_change_at(changed_at: Moment) -> Moment {
        const STEP: u64 = 30 * 24 * 60 * 60;
        let seconds = changed_at.plus(League::LIFE).since(Moment::EPOCH).as_secs();
        Moment::EPOCH.plus(Duration::from_secs((seconds / STEP + 1) * STEP))
    }

    pub fn keep_for_league_changed_at(&mut self, changed_at: Moment) {
        self.expires_at = self.expires_at.max(Self::expiry_after_change_at(changed_at));
    }

    /// Returns the next round's number and its entry, which is for `new_id` if it had none.
    pub fn open_round(
        &mut self,
        new_id: GameId,
        rounds: u16,
    ) -> Result<(u16, OpenEntry), LeagueRefusal> {
        if self.rounds.len() >= rounds.into() {
            return Err(LeagueRefusal::NoRoundLeft);
        }
        if self.open.is_empty() {
            self.open.push(OpenEntry { game: new_id, date: None, is_made: false });
        }
        Ok((self.rounds.len() as u16 + 1, self.open[0]))
    }

    pub fn note_made(&mut self, id: GameId) {
        for entry in &mut self.open {
            entry.is_made |= entry.game == id;
        }
    }

    /// Lists the player's game on a date that has no result yet. It replaces one that has gone
    /// unfinished. Doing so again changes nothing.
    pub fn open_date(&mut self, date: Date, game: GameId) {
        if self.result_on(date).is_some() || self.open.iter().any(|entry| entry.game == game) {
            return;
        }
        self.open.retain(|entry| entry.date != Some(date));
        self.open.insert(0, OpenEntry { game, date: Some(date), is_made: false });
        self.open.truncate(Calendar::MAX_GAMES);
    }

    /// Enters a game that has ended. It is safe to repeat, in any order and at any time.
    pub fn settle(&mut self, id: GameId, progress: &Progress) {
        let Some(index) = self.open.iter().position(|entry| entry.game == id) else { return };
        let result = match progress {
            Progress::Running { .. } => return,
            // A league's game has at most 30 attempts.
            Progress::Ended(result) => Some(result.solved_in().unwrap_or(0) as u8),
            Progress::Forfeited(_) => Some(0),
            Progress::Void => None,
        };
        match (self.open.remove(index).date, result) {
            (None, result) => self.rounds.push(result.unwrap_or(0)),
            (Some(date), Some(result)) => self.enter_date(date, result),
            // A daily game that has gone unfinished does not use up its date.
            (Some(_), None) => {}
        }
    }

    fn result_on(&self, date: Date) -> Option<u8> {
        self.months.get(&Month::of(date))?[date.days_into_month()]
    }

    fn enter_date(&mut self, date: Date, result: u8) {
        self.months.entry(Month::of(date)).or_default()[date.days_into_month()] = Some(result);
        // One extra month is kept, because months begin earlier east of UTC.
        if self.months.len() > League::MONTHS_KEPT as usize + 1 {
            self.months.pop_first();
        }
    }
}

impl OpenEntry {
    /// The progress of a game that is not in the store, or `None` if it may yet be made.
    pub fn progress_if_missing(self, now: Moment) -> Option<Progress> {
        let is_too_late = self.date.is_some_and(|date| Puzzle::closes_at(date) <= now);
        (self.is_made || is_too_late).then_some(Progress::Void)
    }
}
