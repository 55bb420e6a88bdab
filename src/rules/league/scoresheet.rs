//! The guesses of a member's rounds. They are kept apart from the scorecard, which every table reads.

use std::collections::BTreeMap;

use super::{League, LeagueKind, SkillPoints};
use crate::clock::Moment;
use crate::ids::{GameId, LeagueCode};
use crate::rules::{Board, Status};

/// Up to [`Scoresheet::ROUNDS`] rounds of one scorecard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoresheet {
    /// By their numbers.
    pub rounds: BTreeMap<u16, PlayedRound>,
    /// A scoresheet goes with its scorecard. In case a crash has left it behind, the server looks
    /// for its league at this time.
    pub check_at: Moment,
}

/// The key names no player, so a scoresheet stays where it is when its row is handed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScoresheetKey {
    pub league: LeagueCode,
    /// The first game on any of the scorecard's sheets.
    pub first_game: GameId,
    /// This counts from 0.
    pub index: u16,
}

/// A round that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedRound {
    pub board: Board,
    pub began_at: Moment,
    pub ended_at: Moment,
    /// This is `None` until the round has been reviewed.
    pub skill_points: Option<SkillPoints>,
}

impl Scoresheet {
    pub const ROUNDS: u16 = 100;

    pub fn new(now: Moment) -> Self {
        Self { rounds: BTreeMap::new(), check_at: now.plus(League::LIFE) }
    }

    /// The first round under a number stands.
    pub fn enter(&mut self, number: u16, round: &PlayedRound) {
        self.rounds.entry(number).or_insert_with(|| round.clone());
    }

    pub fn note_review(&mut self, number: u16, points: SkillPoints) {
        self.rounds.entry(number).and_modify(|round| round.skill_points = Some(points));
    }
}

impl PlayedRound {
    /// A round that was deleted before its end counts as given up. That earns no skill points, so
    /// it needs no review.
    pub fn new(mut board: Board, kind: LeagueKind, began_at: Moment, ended_at: Moment) -> Self {
        if !board.status().has_ended() {
            let _ = board.give_up();
        }
        let earns_nothing = kind.has_skill_points() && board.status() == Status::GaveUp;
        Self { board, began_at, ended_at, skill_points: earns_nothing.then_some(SkillPoints::ZERO) }
    }
}
