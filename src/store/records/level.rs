//! The computer's level, as rooms and profiles store it.

use serde::{Deserialize, Serialize};

use crate::rules::Level;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LevelFormat {
    Easy,
    Normal,
    Perfect,
}

impl LevelFormat {
    pub fn of(level: Level) -> Self {
        match level {
            Level::Easy => Self::Easy,
            Level::Normal => Self::Normal,
            Level::Perfect => Self::Perfect,
        }
    }

    pub fn restore(&self) -> Level {
        match self {
            Self::Easy => Level::Easy,
            Self::Normal => Level::Normal,
            Self::Perfect => Level::Perfect,
        }
    }
}
