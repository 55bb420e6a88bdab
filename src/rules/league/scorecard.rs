//! One player's results in one league.
//!
//! Each round and each date has one place, and its first result stands. So a game counts once,
//! however often its end is reported.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{League, LeagueKind, Scoresheet, ScoresheetKey, SkillPoints};
use crate::clock::Moment;
use crate::ids::{GameId, KeyHash, LeagueCode};
use crate::rules::{Board, Date, LeagueRefusal, Month, Status};

/// A result is the attempts that a game was solved in, or 0 if it was not solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scorecard {
    /// In a series, the result of each round that has been played.
    pub rounds: Vec<u8>,
    /// The id that is reserved for the game of the next round.
    pub next_game: Option<GameId>,
    pub totals: SeriesTotals,
    /// In a daily league, the result of each date, with the 1st of its month first.
    pub months: BTreeMap<Month, [Option<u8>; 31]>,
    /// The token of the handover whose results it has taken over.
    pub handed_over_by: Option<KeyHash>,
    /// A scorecard goes with its league. In case a crash has left it behind, the server looks for
    /// the league at this time. While a review is owed, this time has passed.
    pub check_at: Moment,
}

/// What a series notes of a member's rounds, beside their results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SeriesTotals {
    /// This names the scoresheets, once there is one.
    pub first_game: Option<GameId>,
    /// This many rounds were begun under release 1.2, which told nobody that a host might see them.
    pub private_rounds: u16,
    /// This and the next count leave out the rounds that ended under 1.2.
    pub lost: u16,
    pub given_up: u16,
    /// The sum over the rounds that have been reviewed.
    pub skill_points: SkillPoints,
    /// This many of the latest rounds are still owed their review.
    pub unreviewed: u16,
    /// How often the host has let the member start again.
    pub retakes: u32,
}

impl Scorecard {
    pub fn new(now: Moment) -> Self {
        let check_at = now.plus(League::LIFE);
        Self {
            rounds: Vec::new(),
            next_game: None,
            totals: SeriesTotals::default(),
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
        Ok((self.rounds_played() + 1, *self.next_game.get_or_insert(new_id)))
    }

    pub fn rounds_played(&self) -> u16 {
        self.rounds.len() as u16
    }

    /// Where the round with this number is written down. Until a round has been entered, the running
    /// one names the sheets.
    pub fn sheet_of(&self, league: LeagueCode, number: u16) -> Option<ScoresheetKey> {
        let first_game = self.totals.first_game.or(self.next_game)?;
        Some(ScoresheetKey {
            league,
            first_game,
            index: number.saturating_sub(1) / Scoresheet::ROUNDS,
        })
    }

    /// The running round's sheet is among these, since it is written before the round is entered here.
    pub fn sheets(&self, league: LeagueCode) -> impl Iterator<Item = ScoresheetKey> {
        let numbers = (1..=self.rounds_played() + 1).step_by(Scoresheet::ROUNDS.into());
        numbers.filter_map(move |number| self.sheet_of(league, number))
    }

    /// The sheet and the number under which `game` is to be entered, if it is the next round.
    pub fn place_of(&self, league: LeagueCode, game: GameId) -> Option<(ScoresheetKey, u16)> {
        let number = (self.next_game == Some(game)).then(|| self.rounds_played() + 1)?;
        Some((self.sheet_of(league, number)?, number))
    }

    pub fn has_results(&self) -> bool {
        !self.rounds.is_empty() || !self.months.is_empty()
    }

    /// Takes the results of a row that was handed over in place of its own, once. It returns what it
    /// held before.
    pub fn take_over(&mut self, old: &Self, token_hash: KeyHash) -> Option<Self> {
        let handed_over_by = Some(token_hash);
        let is_done = self.handed_over_by == handed_over_by;
        (!is_done).then(|| std::mem::replace(self, Self { handed_over_by, ..old.clone() }))
    }

    /// Starts again at round 1, and returns what it held before. With no round begun it changes
    /// nothing, so a request that is sent twice counts once.
    pub fn retake(&mut self) -> Option<Self> {
        if self.rounds.is_empty() && self.next_game.is_none() {
            return None;
        }
        let retakes = self.totals.retakes.saturating_add(1);
        let totals = SeriesTotals { retakes, ..SeriesTotals::default() };
        let blank = Self { rounds: Vec::new(), next_game: None, totals, ..self.clone() };
        Some(std::mem::replace(self, blank))
    }

    /// Enters a round that is on its scoresheet, unless it has been entered.
    pub fn enter_round(&mut self, game: GameId, board: &Board, kind: LeagueKind, now: Moment) {
        let status = board.status();
        if !self.mark_round(game, if status == Status::Solved { board.attempts() } else { 0 }) {
            return;
        }
        self.totals.first_game.get_or_insert(game);
        self.totals.lost += u16::from(status == Status::Lost);
        self.totals.given_up += u16::from(status == Status::GaveUp);
        // Rounds are counted in order, so one that was given up still waits behind an earlier one.
        if kind.has_skill_points() && (status != Status::GaveUp || self.totals.unreviewed > 0) {
            self.totals.unreviewed += 1;
            self.check_at = self.check_at.min(now);
        }
    }

    /// The earliest round that is owed its review, and its sheet.
    pub fn next_to_review(&self, league: LeagueCode) -> Option<(ScoresheetKey, u16)> {
        let number = self.rounds_played() - self.totals.unreviewed.checked_sub(1)?;
        Some((self.sheet_of(league, number)?, number))
    }

    /// Only the [next round to review](Self::next_to_review) is counted, so each counts once.
    pub fn count_review(&mut self, round: (ScoresheetKey, u16), points: SkillPoints, now: Moment) {
        if self.next_to_review(round.0.league) == Some(round) {
            self.totals.skill_points = self.totals.skill_points.plus(points);
            self.totals.unreviewed -= 1;
            self.postpone_check(now);
        }
    }

    pub fn postpone_check(&mut self, now: Moment) {
        if self.totals.unreviewed == 0 {
            self.check_at = now.plus(League::LIFE);
        }
    }

    /// Notes only the result of the next round, and says whether `game` was that round.
    pub fn mark_round(&mut self, game: GameId, attempts: u16) -> bool {
        let is_next = self.next_game.take_if(|next| *next == game).is_some();
        // A league's game has at most 30 attempts.
        self.rounds.extend(is_next.then_some(attempts as u8));
        is_next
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
