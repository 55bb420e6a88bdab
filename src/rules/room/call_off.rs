//! A duel that never really got going is called off, so that nobody wins or loses it.

use serde::{Deserialize, Serialize};

use super::{Phase, Room};

/// Why a duel was called off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CallOff {
    /// The first inning ran out before both had made a guess.
    NoShow,
    /// A player gave up or left before both had made a guess.
    Left,
}

impl Room {
    pub fn called_off(&self) -> Option<CallOff> {
        match self.phase {
            Phase::CalledOff(reason) => Some(reason),
            _ => None,
        }
    }

    /// Whether a player's absence would now call the duel off, and not decide it.
    pub(super) fn is_in_grace(&self) -> bool {
        self.kind.grace() > 0
            && matches!(self.phase, Phase::Playing { .. })
            && self.players.iter().any(|player| player.attempts() == 0)
    }
}
