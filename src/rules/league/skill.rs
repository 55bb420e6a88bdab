//! Skill points: a round's points with the luck taken out.
//!
//! A round earns `max_attempts` + 1, less its attempts. Its skill points are the same sum with the
//! attempts that its choices would take on average, which a review works out.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use crate::rules::Rules;

/// These are whole millionths, so that a sum is exact and equal play ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SkillPoints(u64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RankBy {
    #[default]
    Points,
    Skill,
}

const MILLION: f64 = 1e6;

impl SkillPoints {
    pub const ZERO: Self = Self(0);

    /// Under other rules, too few of a review's figures can be proven.
    pub fn exist_under(rules: Rules) -> bool {
        matches!((rules.length.get(), rules.repeats), (3, _) | (4, false))
    }

    pub fn of_round(max_attempts: NonZeroU16, expected_attempts: f64) -> Self {
        let points = f64::from(max_attempts.get() + 1) - expected_attempts;
        Self((points.max(0.0) * MILLION).round() as u64)
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    pub fn exactly(self) -> f64 {
        self.0 as f64 / MILLION
    }

    /// A table shows these, and ranks by them.
    pub fn hundredths(self) -> u32 {
        (self.0 as f64 / (MILLION / 100.0)).round() as u32
    }

    pub fn to_two_decimals(self) -> f64 {
        f64::from(self.hundredths()) / 100.0
    }
}
