//! What happens before play: showing a room's rules and who is in it, and taking a seat.

use super::Visitor;
use super::countdown::clock_face;
use crate::api::{ErrorCode, GameView, RoomMode, RoomView, Start};
use crate::terminal::client::Failure;
use crate::terminal::console::{Closed, Colour};
use crate::terminal::session::{Interruption, Session};
use crate::terminal::words::{Phrase, RoomLine};

impl Session<'_> {
    /// Fetches the room, following its rematches to the latest one.
    pub(super) fn latest_room(&self, code: &str) -> Result<RoomView, Interruption> {
        let mut room = self.client.room(code)?;
        while let Some(next_code) = &room.next_room {
            match self.client.room(next_code) {
                // Its host has deleted that rematch.
                Err(Failure::Refused(ErrorCode::RoomNotFound)) => break,
                next => room = next?,
            }
        }
        if room.code != code {
            self.tell(RoomLine::MovedOn)?;
        }
        Ok(self.with_translated_names(room))
    }

    pub(super) fn show_rules(&self, room: &RoomView) -> Result<(), Closed> {
        self.tell(match room.computer {
            Some(level) => RoomLine::AboutComputer(level),
            None if room.mode == RoomMode::Unknown => RoomLine::AboutUnknown,
            None if room.quick_match => RoomLine::AboutMatch,
            None if room.is_duel() => RoomLine::AboutDuel,
            None if room.start == Some(Start::Now) => RoomLine::AboutChallenge,
            None => RoomLine::AboutRace,
        })?;
        self.show_goal(room.rules(), Some(room.max_attempts))?;
        self.show_time_limits(room)
    }

    pub(super) fn show_time_limits(&self, room: &RoomView) -> Result<(), Closed> {
        let [limit, grace] =
            [room.time_limit, room.grace].map(|time| clock_face(u64::from(time) * 1_000));
        match room.time_limit {
            0 => {}
            _ if room.is_duel() => self.tell(RoomLine::InningLimit(&limit))?,
            _ => self.tell(RoomLine::RaceLimit(&limit))?,
        }
        if room.grace > room.time_limit {
            self.tell(RoomLine::FirstInningLimit(&grace))?;
        }
        Ok(())
    }

    pub(super) fn show_players(&self, room: &RoomView) -> Result<(), Closed> {
        if room.players.is_empty() || room.computer.is_some() {
            return Ok(());
        }
        self.tell(RoomLine::Players(&self.names_of(&room.players)))
    }

    pub(super) fn show_invitation(&self, room: &RoomView) -> Result<(), Closed> {
        self.tell(RoomLine::Invite)?;
        let link = room.link.clone().unwrap_or_else(|| self.client.page_link("room", &room.code));
        self.console.say_unwrapped(&self.console.paint(Colour::Cyan, &link))?;
        if room.link.is_none() && self.client.is_local {
            self.tell(RoomLine::LinkIsLocal)?;
        }
        Ok(())
    }

    /// Returns the user's game, or `None` after saying why they can only watch.
    pub(super) fn take_seat(
        &self,
        room: &RoomView,
        visitor: &mut Visitor,
    ) -> Result<Option<GameView>, Interruption> {
        use ErrorCode::*;
        if visitor.secret.is_some() && !room.is_duel() {
            return Err(Interruption::Stopped(self.words.phrase(Phrase::RulesAreSet).into()));
        }
        if room.is_duel() && room.players.len() == 2 {
            self.tell(RoomLine::Full)?;
            return Ok(None);
        }
        if room.is_offer() {
            self.tell(RoomLine::ForStrangers)?;
            return Ok(None);
        }
        loop {
            let name_was_given = visitor.name.is_some();
            let name = self.name_for(visitor)?;
            let secret = self.secret_for(room, visitor)?;
            let key = visitor.last_game_id.as_deref().filter(|_| room.is_duel());
            let chosen = Some(secret.as_str()).filter(|secret| !secret.is_empty());
            let code = match self.client.join(&room.code, &name, chosen, key) {
                Ok(game) => {
                    (visitor.name, visitor.secret) = (Some(name), None);
                    return Ok(Some(game));
                }
                Err(Failure::Refused(code)) => code,
                Err(Failure::UnknownCode { detail, .. }) => {
                    self.complain(&detail)?;
                    return Ok(None);
                }
                Err(failure) => return Err(failure.into()),
            };
            let reason = self.words.refusal(code, room.rules());
            // In a pipe the next line is meant as a guess, so a bad flag fails instead of asking.
            let in_pipe = !self.console.is_interactive();
            match code {
                BadName | NameTaken if in_pipe && name_was_given => {
                    return Err(Interruption::Stopped(format!("--name: {reason}")));
                }
                BadName | NameTaken => (visitor.name, visitor.secret) = (None, Some(secret)),
                _ if code.is_bad_code() && in_pipe => {
                    return Err(Interruption::Stopped(format!("--secret: {reason}")));
                }
                _ if code.is_bad_code() => {
                    (visitor.name, visitor.secret) = (Some(name), None);
                }
                RoomFull | RoomLocked | RoomOver | NotAllowed | AlreadyPlayed => {
                    visitor.secret = None;
                    self.tell(match code {
                        RoomFull => RoomLine::Full,
                        RoomLocked => RoomLine::Locked,
                        RoomOver => RoomLine::AlreadyFinished,
                        AlreadyPlayed => RoomLine::HasLeft,
                        _ => RoomLine::NotInvited,
                    })?;
                    return Ok(None);
                }
                _ => return Err(Failure::Refused(code).into()),
            }
            self.complain(&reason)?;
        }
    }

    fn name_for(&self, visitor: &Visitor) -> Result<String, Closed> {
        match &visitor.name {
            Some(name) => Ok(name.clone()),
            None => self.console.ask_unless_quit(&self.words.room_line(RoomLine::AskName)),
        }
    }

    /// An empty string means that the server draws the secret.
    fn secret_for(&self, room: &RoomView, visitor: &Visitor) -> Result<String, Closed> {
        match &visitor.secret {
            Some(secret) => Ok(secret.clone()),
            None if room.is_duel() && self.console.is_interactive() => {
                self.console.ask_unless_quit(&self.words.room_line(RoomLine::AskSecret))
            }
            None => Ok(String::new()),
        }
    }
}
