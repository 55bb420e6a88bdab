//! Versions 1 and 2 of a stored room. `docs/compatibility.md` describes the fields.

use std::num::{NonZeroU16, NonZeroU32};
use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::store::records::board::RulesFormat;
use crate::store::records::level::LevelFormat;

/// Version 2 only added fields that may be absent and new values, so one type reads both.
pub const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoomFormat {
    pub version: u64,
    pub code: String,
    pub host_key: String,
    pub mode: ModeFormat,
    pub rules: RulesFormat,
    pub max_attempts: NonZeroU16,
    pub time_limit: u32,
    pub series: SeriesFormat,
    pub phase: PhaseFormat,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub locked: bool,
    pub players: Vec<SeatFormat>,
    pub last_seat: u32,
    pub revision: u64,
    pub changed_at_ms: u64,
    pub expires_at_ms: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum ModeFormat {
    Race {
        start: StartFormat,
        secret: String,
        chosen_secret: bool,
    },
    Duel {
        computer: Option<LevelFormat>,
        computer_guesses: Vec<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        grace: Option<NonZeroU32>,
    },
    Match {
        home: Option<String>,
        spare_keys: Vec<String>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StartFormat {
    Player,
    Host,
    Now,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeriesFormat {
    pub round: u32,
    pub wins: Vec<(String, u32)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kept_names: Vec<(String, String)>,
    pub invited: Option<Vec<String>>,
    pub next_code: String,
    pub next_is_made: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum PhaseFormat {
    Waiting,
    Playing { started_at_ms: u64, deadline_ms: Option<u64> },
    Finished { at_deadline: bool },
    CalledOff(CallOffFormat),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CallOffFormat {
    NoShow,
    Left,
    Declined,
    Unmatched,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatFormat {
    pub seat: u32,
    pub name: String,
    pub game_id: Option<String>,
    pub join_key: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<OwnerFormat>,
    pub invitation: Option<String>,
    pub wins_before: u32,
    pub joined_at_ms: u64,
    pub own_secret: Option<String>,
    pub guesses: Vec<String>,
    pub gave_up: bool,
    pub solved_after_ms: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnerFormat {
    pub player: String,
    pub game: String,
}
