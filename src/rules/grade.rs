//! The grades that a review gives.

use serde::{Deserialize, Serialize};

/// How good a guess was, from best to worst. `solver/grade.rs` has the thresholds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Best,
    Good,
    Inaccuracy,
    Mistake,
}
