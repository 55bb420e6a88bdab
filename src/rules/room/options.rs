use std::num::NonZeroU16;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::Rules;

/// What the host chose. A rematch has the same options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomOptions {
    pub mode: Mode,
    pub rules: Rules,
    pub max_attempts: NonZeroU16,
    /// The seconds for a whole race, or for each inning of a duel. 0 is no limit.
    pub time_limit: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Race { start: Start },
    Duel { computer: Option<Level> },
}

/// Who starts a race.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    /// The host or any player.
    #[default]
    Player,
    Host,
    /// Nobody has to: the race is open from the moment that it is made.
    Now,
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
}

impl Mode {
    /// A race that people drop in on, each in their own time.
    pub const OPEN_RACE: Self = Self::Race { start: Start::Now };

    pub fn name(self) -> &'static str {
        match self {
            Self::Race { .. } => "race",
            Self::Duel { .. } => "duel",
        }
    }

    pub fn start(self) -> Option<Start> {
        match self {
            Self::Race { start } => Some(start),
            Self::Duel { .. } => None,
        }
    }

    pub fn computer(self) -> Option<Level> {
        match self {
            Self::Race { .. } => None,
            Self::Duel { computer } => computer,
        }
    }

    pub fn is_duel(self) -> bool {
        matches!(self, Self::Duel { .. })
    }

    pub fn seats(self) -> usize {
        if self.is_duel() { 2 } else { 50 }
    }

    /// There is no limit where nobody is kept waiting.
    pub fn default_time_limit(self) -> u32 {
        match self {
            Self::OPEN_RACE | Self::Duel { computer: Some(_) } => 0,
            Self::Race { .. } => 600,
            Self::Duel { computer: None } => 120,
        }
    }
}
