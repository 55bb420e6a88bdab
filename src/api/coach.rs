//! Hints and reviews. A chance is an `Option` twice over: it is absent from a game without a limit
//! on attempts, and `null` where it is not proven.

use serde::{Deserialize, Serialize};

use super::{TurnView, none_if_unknown};
use crate::rules::Grade;

#[derive(Serialize, Deserialize)]
pub struct HintView {
    pub guess: String,
    pub secrets_left: usize,
    pub could_win: bool,
    pub optimal: bool,
    pub expected_guesses: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_chance: Option<Option<f64>>,
    /// From `POST /solver` alone.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub candidates: Option<Vec<String>>,
}

#[derive(Serialize, Deserialize)]
pub struct ReviewView {
    pub secret: String,
    pub attempts: usize,
    pub turns: Vec<ReviewedTurnView>,
    pub summary: Option<SummaryView>,
}

#[derive(Serialize, Deserialize)]
pub struct ReviewedTurnView {
    #[serde(flatten)]
    pub turn: TurnView,
    pub secrets_before: usize,
    pub secrets_after: usize,
    pub could_win: bool,
    pub best_guess: Option<String>,
    pub extra_guesses: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_chance: Option<Option<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance_lost: Option<Option<f64>>,
    #[serde(deserialize_with = "none_if_unknown")]
    pub grade: Option<Grade>,
    pub proven: bool,
}

#[derive(Serialize, Deserialize)]
pub struct SummaryView {
    pub par: f64,
    pub extra_guesses: f64,
    pub luck: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance_lost: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chance_from_luck: Option<f64>,
    pub proven: bool,
}

impl SummaryView {
    pub fn is_flawless(&self) -> bool {
        self.extra_guesses == 0.0 && self.chance_lost.is_none_or(|chance| chance == 0.0)
    }
}
