//! A player's totals for solo games, duels and races. The daily puzzle's are in `calendar.rs`.

use std::collections::BTreeMap;
use std::num::Saturating;

use serde::{Deserialize, Serialize};

use crate::rules::{GameKind, GameResult, Level, Outcome, Rules};

pub type Count = Saturating<u32>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub solo: BTreeMap<Rules, SoloStatistics>,
    pub duels: Outcomes,
    pub computer: BTreeMap<Level, Outcomes>,
    pub races_played: Count,
    pub races_won: Count,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SoloStatistics {
    pub played: Count,
    /// The sum over all wins.
    pub attempts: Saturating<u64>,
    /// The fewest attempts in a win with no hint.
    pub best: Option<u16>,
    /// The wins in one attempt, in two, and so on. The last bar also has all longer ones.
    pub histogram: [Count; Self::BARS],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Outcomes {
    pub won: Count,
    pub drawn: Count,
    pub lost: Count,
}

impl Statistics {
    pub(super) fn add(&mut self, result: &GameResult) {
        match result.kind {
            GameKind::Solo => self.add_solo(result.rules, SoloStatistics::of_one(result)),
            GameKind::Daily(_) | GameKind::Practice(_) | GameKind::League(_) => {}
            GameKind::Duel => self.duels.add(result.outcome),
            GameKind::Computer(level) => {
                self.computer.entry(level).or_default().add(result.outcome)
            }
            GameKind::Race => {
                self.races_played += 1;
                self.add_finish_of_race(result);
            }
        }
    }

    pub(super) fn add_finish_of_race(&mut self, result: &GameResult) {
        self.races_won += u32::from(result.outcome == Some(Outcome::Won));
    }

    pub(super) fn add_solo(&mut self, rules: Rules, more: SoloStatistics) {
        let solo = self.solo.entry(rules).or_default();
        solo.played += more.played;
        solo.attempts += more.attempts;
        solo.best = solo.best.into_iter().chain(more.best).min();
        for (wins, more_wins) in solo.histogram.iter_mut().zip(more.histogram) {
            *wins += more_wins;
        }
    }
}

impl SoloStatistics {
    pub const BARS: usize = 12;

    pub fn won(&self) -> u64 {
        self.histogram.iter().map(|wins| u64::from(wins.0)).sum()
    }

    /// The index of the bar for a win in this many attempts.
    pub fn bar_for(attempts: u16) -> usize {
        usize::from(attempts).clamp(1, Self::BARS) - 1
    }

    fn of_one(result: &GameResult) -> Self {
        let mut solo = Self { played: Saturating(1), ..Self::default() };
        if let Some(attempts) = result.solved_in() {
            solo.attempts += u64::from(attempts);
            solo.best = (result.hints_used == 0).then_some(attempts);
            solo.histogram[Self::bar_for(attempts)] += 1;
        }
        solo
    }
}

impl Outcomes {
    fn add(&mut self, outcome: Option<Outcome>) {
        match outcome {
            Some(Outcome::Won) => self.won += 1,
            Some(Outcome::Drawn) => self.drawn += 1,
            Some(Outcome::Lost) => self.lost += 1,
            None => {}
        }
    }
}
