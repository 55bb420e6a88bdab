//! The JSON of a room, which is the same for everyone who looks.

use std::num::NonZeroU16;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{RulesView, none_if_unknown};
use crate::rules::{CallOff, Level, Rules, Status};

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    pub code: String,
    pub mode: RoomMode,
    pub status: RoomStatus,
    pub revision: u64,
    pub round: u32,
    #[serde(flatten)]
    pub rules: RulesView,
    pub max_attempts: NonZeroU16,
    pub time_limit: u32,
    pub grace: u32,
    #[serde(deserialize_with = "none_if_unknown")]
    pub start: Option<Start>,
    #[serde(deserialize_with = "none_if_unknown")]
    pub computer: Option<Level>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub quick_match: bool,
    pub chosen_secret: bool,
    pub locked: bool,
    pub called_off: bool,
    #[serde(default, deserialize_with = "none_if_unknown")]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call_off_reason: Option<CallOff>,
    pub ms_left: Option<u64>,
    pub next_room: Option<String>,
    pub expires_at: String,
    pub players: Vec<SeatView>,
    /// Every seat that is taken. This is there only if `players` leaves some out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<Vec<u32>>,
    /// The invitation, if the server has a `--public-url`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomMode {
    Race,
    Duel,
    /// A client reads an unknown mode as this, and plays it like a race.
    #[serde(other)]
    Unknown,
}

/// Who starts a race.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    /// The host or any player.
    Player,
    Host,
    /// Nobody has to: the race is open from the moment that it is made.
    Now,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomStatus {
    Waiting,
    Finished,
    /// A client reads a status of a later release as this, and lets the server judge each move.
    #[serde(other)]
    Playing,
}

/// The reply to `POST /rooms`, which is the only one with the host's key.
#[derive(Serialize, Deserialize)]
pub struct CreatedRoomView {
    #[serde(flatten)]
    pub room: RoomView,
    pub host_key: String,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    pub seat: u32,
    pub name: String,
    pub computer: bool,
    pub status: Status,
    pub attempts: u16,
    pub elapsed_ms: Option<u64>,
    pub rank: Option<usize>,
    pub wins: u32,
    pub history: Vec<PublicTurnView>,
    /// This is left out until the finish. It is `null` after a duel that never began.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret: Option<Option<String>>,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicTurnView {
    pub attempt: u16,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guess: Option<String>,
    pub ball: u8,
    pub strike: u8,
}

impl RoomView {
    pub fn rules(&self) -> Rules {
        self.rules.into()
    }

    pub fn is_duel(&self) -> bool {
        self.mode == RoomMode::Duel
    }

    /// Whether this is the first round of a quick match.
    pub fn is_offer(&self) -> bool {
        self.quick_match && self.round == 1
    }

    pub fn is_finished(&self) -> bool {
        self.status == RoomStatus::Finished
    }

    pub fn player(&self, seat: u32) -> Option<&SeatView> {
        self.players.iter().find(|player| player.seat == seat)
    }

    /// This room for somebody who has seen `before`: without the players who have not changed.
    pub fn changes_since(&self, before: &Self) -> Self {
        let mut changes = self.clone();
        changes.players.retain(|player| before.player(player.seat) != Some(player));
        changes.seats = Some(self.players.iter().map(|player| player.seat).collect());
        changes
    }
}
