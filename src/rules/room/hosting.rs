//! Starting, finishing and deleting a room, and who may do so.

use std::time::Duration;

use super::{Phase, Room};
use crate::clock::Moment;
use crate::ids::Key;
use crate::rules::RoomRefusal;

/// A race that has not changed for this long is waiting for somebody who has gone.
const ABANDONED_AFTER: Duration = Duration::from_mins(2);

impl Room {
    /// Starting a room that no longer waits succeeds and changes nothing.
    pub fn start(&mut self, key: Option<Key>, now: Moment) -> Result<(), RoomRefusal> {
        self.require_starter(key)?;
        if self.phase != Phase::Waiting {
            return Ok(());
        }
        // A waiting duel never has enough players, because it starts by itself when it is full.
        let needed = if self.is_host(key) && !self.kind.is_duel() { 1 } else { 2 };
        if self.seats.len() < needed {
            return Err(RoomRefusal::TooFewPlayers { needed });
        }
        self.begin(now);
        self.note_change(now);
        Ok(())
    }

    /// Finishing a finished room succeeds and changes nothing. A player who finishes a rematch
    /// or an offer before it has begun calls it off.
    pub fn finish(&mut self, key: Option<Key>, now: Moment) -> Result<(), RoomRefusal> {
        let call_off = self.call_off_by(key);
        let stands_in_for_host = self.is_seated(key) && self.players_may_finish();
        if call_off.is_none() && !stands_in_for_host {
            self.require_host(key)?;
        }
        if self.is_finished() {
            return Ok(());
        }
        if stands_in_for_host && now.since(self.changed_at) < ABANDONED_AFTER {
            return Err(RoomRefusal::StillActive { quiet_for: ABANDONED_AFTER });
        }
        self.refuse_once_duel_has_begun()?;
        self.phase = call_off.map_or(Phase::Finished { at_deadline: false }, Phase::CalledOff);
        self.note_change(now);
        Ok(())
    }

    pub fn check_deletion(&self, key: Option<Key>) -> Result<(), RoomRefusal> {
        self.require_host(key)?;
        let must_stay = self.is_running_duel_of_people() && key != Some(Key::Admin);
        if must_stay { Err(RoomRefusal::DuelHasBegun) } else { Ok(()) }
    }
}
