//! A player's totals by the month, which outlast the results that they were added from.

use std::collections::BTreeMap;
use std::num::Saturating;

use super::statistics::Count;
use crate::rules::{GameResult, KindName, Month, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// By the month in UTC in which the games ended.
    pub months: BTreeMap<(Month, KindName, Rules), MonthTally>,
    /// Release 1.2 kept only the latest results. The months before this one may lack some.
    pub complete_from: Option<Month>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MonthTally {
    pub played: Count,
    /// The games that were solved, whoever won their room.
    pub won: Count,
    /// The sum over those.
    pub attempts: Saturating<u64>,
}

impl Progress {
    pub fn add(&mut self, result: &GameResult) {
        let Some(month) = Month::in_utc_at(result.finished_at) else { return };
        let tally = self.months.entry((month, result.kind.name(), result.rules)).or_default();
        tally.played += 1;
        if let Some(attempts) = result.solved_in() {
            tally.won += 1;
            tally.attempts += u64::from(attempts);
        }
    }
}
