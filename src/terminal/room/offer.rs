//! Waiting for a stranger: keeping the offer open, and turning to the computer instead.

use std::time::{Duration, Instant};

use serde_json::json;

use super::visit::Visit;
use crate::api::{ErrorCode, RoomStatus, RoomView};
use crate::rules::{Length, Level};
use crate::terminal::client::{Failure, new_request_key};
use crate::terminal::session::{Interruption, Session};
use crate::terminal::words::RoomLine;

/// The server keeps an offer for 30 seconds, so one renewal may be lost.
const RENEW_EVERY: Duration = Duration::from_secs(10);

/// A request for a quick match, which is repeated for as long as it waits.
pub struct Offer {
    pub key: String,
    pub length: Length,
    renewed_at: Instant,
    /// The computer is suggested from the first renewal on.
    pub has_waited_long: bool,
}

impl Offer {
    pub fn new(length: Length) -> Self {
        Self { key: new_request_key(), length, renewed_at: Instant::now(), has_waited_long: false }
    }
}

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
        let until = |offer: &Offer| RENEW_EVERY.saturating_sub(offer.renewed_at.elapsed());
        self.open_offer().map_or(Duration::MAX, until)
    }

    pub fn renew_offer(&mut self) -> Result<(), Interruption> {
        let Some(offer) = &mut self.offer else { return Ok(()) };
        (offer.renewed_at, offer.has_waited_long) = (Instant::now(), true);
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
        if room.quick_match && room.round == 1 && room.called_off && room.players.len() < 2 {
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
