//! The JSON of a player's profile, for whoever has its key.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use serde::{Deserialize, Deserializer, Serialize};

use super::{OwnLeagueView, none_if_unknown};
use crate::rules::{KindName, Length, Level, Outcome, Rules, Status, Zero};

#[derive(Serialize, Deserialize)]
pub struct ProfileView {
    pub name: String,
    pub created_at: String,
    pub expires_at: String,
    pub durable: bool,
    pub solo: Vec<SoloView>,
    pub duels: OutcomesView,
    #[serde(deserialize_with = "known_levels")]
    pub computer: BTreeMap<Level, OutcomesView>,
    pub races: RacesView,
    pub daily: DailyView,
    pub open: Vec<OpenView>,
    pub hosting: Vec<HostedView>,
    pub leagues: Vec<OwnLeagueView>,
    pub results: Vec<ResultView>,
    pub imports: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub public_url: Option<String>,
}

/// The reply that makes or replaces a key, which is the only one to hold it.
#[derive(Serialize, Deserialize)]
pub struct ProfileWithKey {
    pub key: String,
    #[serde(flatten)]
    pub profile: ProfileView,
}

/// A token that is good once.
#[derive(Serialize, Deserialize)]
pub struct TokenView {
    pub token: String,
    pub expires_at: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RulesView {
    pub length: Length,
    pub zero: Zero,
    pub repeats: bool,
    pub hard: bool,
}

#[derive(Serialize, Deserialize)]
pub struct SoloView {
    #[serde(flatten)]
    pub rules: RulesView,
    pub played: u32,
    pub won: u64,
    pub attempts: u64,
    pub best: Option<u16>,
    pub histogram: Vec<u32>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct OutcomesView {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

#[derive(Serialize, Deserialize)]
pub struct RacesView {
    pub played: u32,
    pub won: u32,
}

#[derive(Serialize, Deserialize)]
pub struct DailyView {
    pub played: u32,
    pub won: u64,
    pub streak: u16,
    pub best_streak: u16,
    pub last_date: Option<String>,
    pub histogram: Vec<u32>,
    pub days: Vec<DayView>,
}

#[derive(Serialize, Deserialize)]
pub struct DayView {
    pub date: String,
    pub attempts: u16,
}

/// What says which game an entry is about.
#[derive(Serialize, Deserialize)]
pub struct GameLabel {
    pub game: String,
    pub kind: KindName,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub room: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub league: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u16>,
}

#[derive(Serialize, Deserialize)]
pub struct OpenView {
    #[serde(flatten)]
    pub label: GameLabel,
    pub attempts: u16,
    #[serde(default)]
    pub your_turn: bool,
}

#[derive(Serialize, Deserialize)]
pub struct HostedView {
    pub room: String,
    pub host_key: String,
}

#[derive(Serialize, Deserialize)]
pub struct ResultView {
    #[serde(flatten)]
    pub label: GameLabel,
    pub finished_at: String,
    pub status: Status,
    #[serde(default, deserialize_with = "none_if_unknown")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub outcome: Option<Outcome>,
    /// This is absent until the game's room has finished, and then `null` for a player with no rank.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rank: Option<Option<u16>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub players: Option<u16>,
    #[serde(flatten)]
    pub rules: RulesView,
    pub max_attempts: Option<NonZeroU16>,
    pub attempts: u16,
    pub hints_used: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
    pub guesses: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct HistoryView {
    pub results: Vec<ResultView>,
    pub next: Option<String>,
}

#[derive(Serialize)]
pub struct ProgressView {
    pub months: Vec<MonthView>,
    pub complete_from: String,
}

#[derive(Serialize)]
pub struct MonthView {
    pub month: String,
    pub kind: KindName,
    #[serde(flatten)]
    pub rules: RulesView,
    pub played: u32,
    pub won: u32,
    pub attempts: u64,
}

impl From<Rules> for RulesView {
    fn from(Rules { length, zero, repeats, hard }: Rules) -> Self {
        Self { length, zero, repeats, hard }
    }
}

impl From<RulesView> for Rules {
    fn from(RulesView { length, zero, repeats, hard }: RulesView) -> Self {
        Self { length, zero, repeats, hard }
    }
}

/// Leaves out a level that a later release has added.
fn known_levels<'de, D: Deserializer<'de>>(
    field: D,
) -> Result<BTreeMap<Level, OutcomesView>, D::Error> {
    let known =
        |(name, outcomes): (String, _)| Some((serde_json::from_value(name.into()).ok()?, outcomes));
    Ok(BTreeMap::deserialize(field)?.into_iter().filter_map(known).collect())
}
