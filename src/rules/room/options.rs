//! What the host chooses for a room. A rematch has the same.

use std::num::NonZeroU16;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::QuickMatch;
use crate::rules::{Board, Code, Rules};

/// The options that every kind of room has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RoomOptions {
    pub rules: Rules,
    pub max_attempts: NonZeroU16,
    /// The seconds for a whole race, or for each inning of a duel. 0 is no limit.
    pub time_limit: u32,
}

/// The kind of room that the host asks for. The room made from it has a [`Kind`](super::Kind).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Race { starter: Starter },
    OpenRace,
    Duel { grace: u32 },
    Match,
    ComputerDuel { level: Level },
}

/// Who may start a room, and ask for its rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Starter {
    HostOrPlayer,
    Host,
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Normal,
    Perfect,
}

impl RoomOptions {
    pub const MAX_ATTEMPTS: u16 = 30;
    pub const DEFAULT_ATTEMPTS: NonZeroU16 = NonZeroU16::new(20).unwrap();
    pub const MAX_TIME_LIMIT: u32 = 7 * 24 * 60 * 60;

    pub fn time_allowed(self) -> Option<Duration> {
        (self.time_limit > 0).then(|| Duration::from_secs(self.time_limit.into()))
    }

    pub(super) fn new_board(self, secret: Code) -> Board {
        Board::new(self.rules, Some(self.max_attempts), secret)
    }
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Race { .. } | Self::OpenRace => "race",
            Self::Duel { .. } | Self::Match | Self::ComputerDuel { .. } => "duel",
        }
    }

    pub fn seats(self) -> usize {
        match self {
            Self::Race { .. } | Self::OpenRace => 50,
            Self::Duel { .. } | Self::Match | Self::ComputerDuel { .. } => 2,
        }
    }

    /// Open races and computer duels have no limit, since they keep nobody waiting.
    pub fn default_time_limit(self) -> u32 {
        match self {
            Self::Race { .. } => 600,
            Self::Duel { .. } => 120,
            Self::Match => QuickMatch::TIME_LIMIT,
            Self::OpenRace | Self::ComputerDuel { .. } => 0,
        }
    }
}
