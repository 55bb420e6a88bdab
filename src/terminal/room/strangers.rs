//! Waiting for a stranger: keeping the offer open, and turning to the computer instead.

use std::time::Duration;

use serde_json::json;

use super::offer::Offer;
use super::visit::Visit;
use crate::api::{ErrorCode, RoomStatus, RoomView};
use crate::rules::Level;
use crate::terminal::client::Failure;
use crate::terminal::session::{Interruption, Session};
use crate::terminal::words::RoomLine;

impl Session<'_> {
    /// Puts the names that the server gives to strangers into the player's language.
    pub fn translated(&self, mut room: RoomView) -> RoomView {
        for player in room.players.iter_mut().filter(|_| room.quick_match) {
            let name = if player.name == "Home" { RoomLine::Home } else { RoomLine::Away };
            player.name = self.words.room_line(name);
        }
        room
    }
}

impl Visit<'_> {
    pub fn open_offer(&self) -> Option<&Offer> {
        self.offer.as_ref().filter(|_| self.room.status == RoomStatus::Waiting)
    }

    pub fn until_renewal(&self) -> Duration {
        self.open_offer().map_or(Duration::MAX, Offer::until_renewal)
    }

    pub fn renew_offer(&mut self) -> Result<(), Interruption> {
        let Some(offer) = &mut self.offer else { return Ok(()) };
        offer.note_renewal();
        let client = &self.session.client;
        match client.find_match(&offer.key, offer.length, None) {
            // A server that has lost the offer has made a new one, at which nobody is waiting.
            Ok(game) if game.id != self.game_id() => client.free_seat(&game.id)?,
            // The room's stream tells the player that the server is away.
            Err(failure) if failure.is_transient() => return Ok(()),
            reply => drop(reply?),
        }
        self.refresh()
    }

    /// An offer that has closed without a stranger has no rematch to stay for.
    pub fn stop_if_nobody_came(&self) -> Result<(), Interruption> {
        let room = &self.room;
        if room.is_offer() && room.called_off && room.players.len() < 2 {
            let reason = RoomLine::CalledOff(room.call_off_reason);
            return Err(Interruption::Stopped(self.session.words.room_line(reason)));
        }
        Ok(())
    }

    /// Returns the code of a new duel with the computer, unless a stranger has come just now.
    pub fn turn_to_computer(&mut self) -> Result<Option<String>, Interruption> {
        let client = &self.session.client;
        match client.finish(&self.room.code, self.game_id()) {
            Err(Failure::Refused(ErrorCode::NotAllowed)) => return self.refresh().map(|()| None),
            withdrawn => drop(withdrawn?),
        }
        let options = json!({"mode": "duel", "computer": Level::Normal});
        Ok(Some(client.create_room(self.room.rules(), options)?.room.code))
    }
}
