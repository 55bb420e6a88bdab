//! The stored format of a player's totals by the month.

use std::num::Saturating;

use serde::{Deserialize, Serialize};

use super::RulesFormat;
use crate::rules::{KindName, Month, MonthTally, Progress};

/// Every request with a key reads all the months, so each is a list with no names in it.
#[derive(Serialize, Deserialize)]
struct MonthFormat(Month, KindName, RulesFormat, Totals);

/// The games played, those won, and the attempts in those.
type Totals = (Saturating<u32>, Saturating<u32>, Saturating<u64>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ProgressFormat {
    months: Vec<MonthFormat>,
    /// Only where release 1.2 may have dropped results.
    #[serde(skip_serializing_if = "Option::is_none")]
    complete_from: Option<Month>,
}

impl ProgressFormat {
    pub fn of(progress: &Progress) -> Self {
        let months = progress.months.iter().map(|(&(month, kind, rules), &tally)| {
            MonthFormat(month, kind, RulesFormat(rules), (tally.played, tally.won, tally.attempts))
        });
        Self { months: months.collect(), complete_from: progress.complete_from }
    }

    pub fn restore(self) -> Option<Progress> {
        let months = self.months.into_iter().map(|MonthFormat(month, kind, rules, totals)| {
            let (key, (played, won, attempts)) = ((month, kind, rules.0), totals);
            (kind != KindName::Unknown).then_some((key, MonthTally { played, won, attempts }))
        });
        Some(Progress { months: months.collect::<Option<_>>()?, complete_from: self.complete_from })
    }
}
