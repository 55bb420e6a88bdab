//! The JSON that the server writes and the terminal client reads. `openapi.yaml` describes it.

mod coach;
mod league;
mod problem;
mod profile;
mod puzzle;
mod room;

use std::num::NonZeroU16;
use std::ops::Not;

pub use coach::*;
pub use league::*;
pub use problem::*;
pub use profile::*;
pub use puzzle::*;
pub use room::*;
use serde::{Deserialize, Deserializer, Serialize};

use crate::rules::{Board, Rules, Status, Turn, Verdict};

#[derive(Serialize, Deserialize)]
pub struct GameView {
    pub id: String,
    pub status: Status,
    #[serde(flatten)]
    pub rules: RulesView,
    pub max_attempts: Option<NonZeroU16>,
    pub attempts: u16,
    pub hints_used: u16,
    pub history: Vec<TurnView>,
    pub created_at: String,
    pub expires_at: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
    /// Only in a game on a puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub practice: bool,
    /// This and the next field are only in a round of a league.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub league: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u16>,
    /// This and the fields below are only in a room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub can_guess: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub own_secret: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct TurnView {
    pub attempt: u16,
    pub guess: String,
    pub ball: u8,
    pub strike: u8,
}

#[derive(Serialize, Deserialize)]
pub struct GuessResult {
    pub ball: u8,
    pub strike: u8,
    pub attempt: u16,
    pub solved: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempts_left: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
}

impl GameView {
    pub fn rules(&self) -> Rules {
        self.rules.into()
    }
}

impl TurnView {
    pub fn history_of(board: &Board) -> Vec<Self> {
        (1..).zip(board.history()).map(|(attempt, turn)| Self::new(attempt, turn)).collect()
    }

    pub fn new(attempt: u16, Turn { guess, score }: Turn) -> Self {
        Self { attempt, guess: guess.to_string(), ball: score.ball, strike: score.strike }
    }
}

impl From<Verdict> for GuessResult {
    fn from(verdict: Verdict) -> Self {
        Self {
            ball: verdict.score.ball,
            strike: verdict.score.strike,
            attempt: verdict.attempt,
            solved: verdict.solved,
            attempts_left: verdict.attempts_left,
            secret: verdict.secret.map(|secret| secret.to_string()),
        }
    }
}

#[expect(clippy::expect_used, reason = "the API's types hold nothing that JSON cannot")]
pub fn to_json(view: &impl Serialize) -> String {
    serde_json::to_string(view).expect("a view is plain JSON")
}

/// Reads a field to which a later release may add values.
fn none_if_unknown<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    field: D,
) -> Result<Option<T>, D::Error> {
    Ok(T::deserialize(serde_json::Value::deserialize(field)?).ok())
}
