//! One player's results in one league.
//!
//! Each round and each date has one place, and its first result stands. So a game counts once,
//! however often its end is reported.

use std::collections::BTreeMap;

use super::League;
use crate::clock::Moment;
use crate::ids::{GameId, KeyHash};
use crate::rules::{Date, LeagueRefusal, Month};

/// A result is the attempts that a game was solved in, or 0 if it was not solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorecard {
    /// In a series, the result of each round that has been played.
    pub rounds: Vec<u8>,
    /// The id that is reserved for the game of the next round.
    pub next_game: Option<GameId>,
    /// In a daily league, the result of each date, with the 1st of its month first.
    pub months: BTreeMap<Month, [Option<u8>; 31]>,
    /// The token of the handover whose results it has taken over.
    pub handed_over_by: Option<KeyHash>,
    /// A scorecard goes with its league. In case a crash has left it behind, the server looks for
    /// the league at this time.
    pub check_at: Moment,
}

impl Scorecard {
    pub fn new(now: Moment) -> Self {
        let check_at = now.plus(League::LIFE);
        Self {
            rounds: Vec::new(),
            next_game: None,
            months: BTreeMap::new(),
            handed_over_by: None,
            check_at,
        }
    }

    /// Returns the next round's number and the id of its game, which is `new_id` if it had none.
    pub fn reserve_round(
        &mut self,
        new_id: GameId,
        rounds: u16,
    ) -> Result<(u16, GameId), LeagueRefusal> {
        if self.rounds.len() >= rounds.into() {
            return Err(LeagueRefusal::NoRoundLeft);
        }
        Ok((self.rounds.len() as u16 + 1, *self.next_game.get_or_insert(new_id)))
    }

    pub fn has_results(&self) -> bool {
        !self.rounds.is_empty() || !self.months.is_empty()
    }

    /// Takes the results of a row that was handed over in place of its own, once. It returns the game
    /// of a round that was open here, and can no longer be entered.
    pub fn take_over(&mut self, old: &Self, token_hash: KeyHash) -> Option<GameId> {
        if self.handed_over_by.replace(token_hash) == Some(token_hash) {
            return None;
        }
        self.months.clone_from(&old.months);
        self.rounds.clone_from(&old.rounds);
        std::mem::replace(&mut self.next_game, old.next_game)
    }

    pub fn enter_round(&mut self, game: GameId, attempts: u16) {
        if self.next_game.take_if(|next| *next == game).is_some() {
            // A league's game has at most 30 attempts.
            self.rounds.push(attempts as u8);
        }
    }

    pub fn enter_date(&mut self, date: Date, attempts: u16) {
        let month = self.months.entry(Month::of(date)).or_default();
        month[date.days_into_month()].get_or_insert(attempts as u8);
        // One extra month is kept, because months begin earlier east of UTC.
        if self.months.len() > Month::KEPT as usize + 1 {
            self.months.pop_first();
        }
    }
}
