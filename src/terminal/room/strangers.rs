//! Waits for a quick match: renews the offer, or switches to a duel with the computer.

use std::time::Duration;

use serde_json::json;

use super::offer::Offer;
use super::visit::Visit;
use crate::api::{ErrorCode, RoomStatus, RoomView};
use crate::rules::{Level, QuickMatch};
use crate::terminal::client::Failure;
use crate::terminal::session::{Interruption, Session};
use crate::terminal::words::RoomLine;

impl Session<'_> {
    /// The server names the computer's seat, and both seats of a quick match, in English.
    pub fn with_translated_names(&self, mut room: RoomView) -> RoomView {
        for player in &mut room.players {
            player.name = self.words.room_line(match player.name.as_str() {
                _ if player.computer => RoomLine::ComputerName,
                QuickMatch::HOME if room.quick_match => RoomLine::Home,
                QuickMatch::AWAY if room.quick_match => RoomLine::Away,
                _ => continue,
            });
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
            // The server lost the offer and made a new one. Nobody is watching that, so cancel it.
            Ok(game) if game.id != self.game_id() => client.free_seat(&game.id)?,
            // The room's stream already reports that the server is unreachable.
            Err(failure) if failure.is_transient() => return Ok(()),
            reply => drop(reply?),
        }
        self.refresh()
    }

    /// Stops if the offer closed without an opponent, because there is no rematch to wait for.
    pub fn stop_if_nobody_came(&self) -> Result<(), Interruption> {
        let room = &self.room;
        if room.is_offer() && room.called_off && room.players.len() < 2 {
            let reason = RoomLine::CalledOff(room.call_off_reason);
            return Err(Interruption::Stopped(self.session.words.room_line(reason)));
        }
        Ok(())
    }

    /// Withdraws the offer and returns a new computer duel's code, or `None` if it was just taken.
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
