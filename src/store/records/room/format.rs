//! Versions 1 to 3 of a stored room.

use std::num::{NonZeroU16, NonZeroU32};
use std::ops::Not;

use serde::{Deserialize, Serialize};

use crate::clock::Moment;
use crate::ids::{GameId, HostKey, JoinKey, PlayerId, RoomCode};
use crate::rules::{Level, Maker, Name, Owner, Phase, Rules};
use crate::store::records::result::ResultFormat;

/// Older versions lack only optional fields, so one type reads them all. Version 2 added locks, hard
/// mode, the grace, quick matches and players' seats. Version 3 added `began_slowly`, `barred`,
/// `maker`, `owed` and `gone`.
pub const VERSION: u64 = 3;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoomFormat {
    pub version: u64,
    pub code: RoomCode,
    pub host_key: HostKey,
    pub mode: ModeFormat,
    pub rules: Rules,
    pub max_attempts: NonZeroU16,
    pub time_limit: u32,
    pub series: ChainFormat,
    pub phase: Phase,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub locked: bool,
    /// A duel's first inning took so long that the second has the grace too.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub began_slowly: bool,
    pub players: Vec<SeatFormat>,
    /// The players who had moved when they were removed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub barred: Vec<PlayerId>,
    /// The highest seat ever given out.
    pub last_seat: u32,
    pub revision: u64,
    pub changed_at_ms: Moment,
    pub expires_at_ms: Moment,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub maker: Option<Maker>,
    /// The results that have not been delivered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub owed: Vec<ReportFormat>,
    /// It was deleted or has expired, and still owes results.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub gone: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReportFormat {
    pub player: PlayerId,
    pub game: GameId,
    pub at_ms: Moment,
    pub ending: EndingFormat,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EndingFormat {
    Played(ResultFormat),
    RaceFinished(ResultFormat),
    Void,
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
        computer: Option<Level>,
        /// The computer's whole game, which is shown an inning at a time.
        computer_guesses: Vec<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        grace: Option<NonZeroU32>,
    },
    Match {
        /// In a rematch, the `invitation` of the player who is called Home.
        home: Option<GameId>,
        /// The further keys under which a seat was asked for.
        spare_keys: Vec<JoinKey>,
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
pub struct ChainFormat {
    pub round: u32,
    /// Carried over from the room before.
    pub wins: Vec<(Name, u32)>,
    /// The names from the room before that only their players may take.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub kept_names: Vec<(Name, PlayerId)>,
    /// The ids that may join. Without them anyone may.
    pub invited: Option<Vec<GameId>>,
    /// The rematch's code, which is drawn in advance.
    pub next_code: RoomCode,
    pub next_is_made: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatFormat {
    pub seat: u32,
    pub name: Name,
    /// This and `join_key` go when the player leaves. The game has no record of its own.
    pub game_id: Option<GameId>,
    pub join_key: Option<JoinKey>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owner: Option<Owner>,
    /// The id with which the player joined a duel's rematch.
    pub invitation: Option<GameId>,
    pub wins_before: u32,
    pub joined_at_ms: Moment,
    pub own_secret: Option<String>,
    pub guesses: Vec<String>,
    pub gave_up: bool,
    pub solved_after_ms: Option<u64>,
}
