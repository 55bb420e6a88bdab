//! Hints, reviews, explanations and riddles. A chance is an `Option` twice over: it is absent from
//! a game without a limit on attempts, and `null` where it is not proven.

use serde::{Deserialize, Serialize};

use super::{TurnView, none_if_unknown};
use crate::rules::{Grade, KnownDigit, Step};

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
    /// This and `steps` are only in a hint that was asked to explain itself.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digits: Option<Vec<KnownDigit>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<Step>>,
}

#[derive(Serialize, Deserialize)]
pub struct RiddlesView {
    pub riddles: Vec<RiddleView>,
}

#[derive(Serialize, Deserialize)]
pub struct RiddleView {
    pub history: Vec<ClueView>,
    pub secret: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClueView {
    pub guess: String,
    pub ball: u8,
    pub strike: u8,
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
    /// What is known after this turn, if that is more than before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digits: Option<Vec<KnownDigit>>,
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
