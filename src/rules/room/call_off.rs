//! A duel that never really got going is called off, so that nobody wins or loses it.

use serde::{Deserialize, Serialize};

use super::{Phase, Room};
use crate::ids::Key;

/// Why a duel was called off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CallOff {
    /// An inning that had the grace ran out before both had made its guess.
    NoShow,
    /// A player gave up or left before both had made a guess.
    Left,
    /// One of the two who were invited to a rematch did not want it.
    Declined,
    /// An offer of a quick match ran out before anyone took it.
    Unmatched,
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
        let (Some(invited), Some(Key::Seat(id))) = (&duel.invited, key) else { return false };
        !self.has_computer() && (invited.contains(&id) || self.is_seated(key))
    }

    /// Why the duel would be called off if the holder of `key` finished it before it has begun.
    pub(super) fn call_off_by(&self, key: Option<Key>) -> Option<CallOff> {
        if self.is_offer() {
            return self.is_seated(key).then_some(CallOff::Left);
        }
        self.may_decline(key).then_some(CallOff::Declined)
    }

    fn has_computer(&self) -> bool {
        self.seats.iter().any(|seat| self.is_computer(seat))
    }

    /// Whether the duel has not got past the innings that have its grace.
    pub fn is_in_grace(&self) -> bool {
        let began_slowly = self.kind.duel().is_some_and(|duel| duel.began_slowly);
        self.kind.grace() > 0 && self.innings_completed() <= u16::from(began_slowly)
    }

    /// Whether giving up or leaving would now call the duel off, and not lose it.
    pub(super) fn may_walk_away_freely(&self) -> bool {
        let is_in_first_inning =
            matches!(self.phase, Phase::Playing { .. }) && self.innings_completed() == 0;
        self.is_open_offer() || (self.is_in_grace() && is_in_first_inning)
    }
}
