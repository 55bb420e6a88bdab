//! A duel that never really got going is called off, so that nobody wins or loses it.

use serde::{Deserialize, Serialize};

use super::{Phase, Room};
use crate::ids::Key;

/// Why a duel was called off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CallOff {
    /// The first inning ran out before both had made a guess.
    NoShow,
    /// A player gave up or left before both had made a guess.
    Left,
    /// One of the two who were invited to a rematch did not want it.
    Declined,
}

impl Room {
    pub fn called_off(&self) -> Option<CallOff> {
        match self.phase {
            Phase::CalledOff(reason) => Some(reason),
            _ => None,
        }
    }

    /// Whether `key` is that of either player of a rematch that has not begun, seated or not.
    pub(super) fn may_decline(&self, key: Option<Key>) -> bool {
        let Some(duel) = self.kind.duel().filter(|duel| !duel.has_begun()) else { return false };
        let (Some(invited), Some(Key::Player(id))) = (&duel.invited, key) else { return false };
        !self.has_computer() && (invited.contains(&id) || self.is_player(key))
    }

    fn has_computer(&self) -> bool {
        self.players.iter().any(|player| self.is_computer(player))
    }

    /// Whether a player's absence would now call the duel off, and not decide it.
    pub(super) fn is_in_grace(&self) -> bool {
        self.kind.grace() > 0
            && matches!(self.phase, Phase::Playing { .. })
            && self.players.iter().any(|player| player.attempts() == 0)
    }
}
