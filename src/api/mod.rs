//! The JSON that the server writes and the terminal client reads. `openapi.yaml` describes it.

mod coach;
mod league;
mod problem;
mod profile;
mod puzzle;
mod room;

use std::num::NonZeroU16;

pub use coach::{HintView, ReviewView, ReviewedTurnView, SummaryView};
pub use league::{CreatedLeagueView, LeagueKindName, LeagueView, OwnLeagueView, RowView};
pub use problem::{ErrorCode, Problem, ReceivedProblem, Ruling};
pub use profile::{
    DailyView, DayView, GameLabel, HostedView, KindName, OpenView, OutcomesView, ProfileView,
    ProfileWithKey, RacesView, ResultView, RulesView, SoloView,
};
pub use puzzle::PuzzleView;
pub use room::{CreatedRoomView, PublicTurnView, RoomMode, RoomStatus, RoomView, SeatView, Start};
use serde::{Deserialize, Deserializer, Serialize};

use crate::rules::{Board, Length, Rules, Status, Turn, Verdict, Zero};

#[derive(Serialize, Deserialize)]
pub struct GameView {
    pub id: String,
    pub status: Status,
    pub length: Length,
    pub zero: Zero,
    pub repeats: bool,
    pub hard: bool,
    pub max_attempts: Option<NonZeroU16>,
    pub attempts: u16,
    pub hints_used: u16,
    pub history: Vec<TurnView>,
    pub created_at: String,
    pub expires_at: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
    /// Only in a daily game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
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
        Rules { length: self.length, zero: self.zero, repeats: self.repeats, hard: self.hard }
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
