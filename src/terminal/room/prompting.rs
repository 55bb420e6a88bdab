//! Works out the cue from the room, and gives it to the user.

use super::visit::Visit;
use crate::api::{RoomStatus, SeatView, Start};
use crate::rules::Status;
use crate::terminal::console::{Closed, Colour};
use crate::terminal::cue::Cue;
use crate::terminal::words::RoomLine;

impl Visit<'_> {
    pub fn cue(&self) -> Cue {
        let room = &self.room;
        if let Some(offer) = self.open_offer() {
            return if offer.has_waited_long { Cue::MayPlayComputer } else { Cue::WaitForStranger };
        }
        let is_up_to_host = room.start == Some(Start::Host) && self.host_key.is_none();
        match (room.status, self.me()) {
            (RoomStatus::Finished, _) if room.next_room.is_some() => Cue::RematchIsReady,
            (RoomStatus::Finished, Some(_)) if !is_up_to_host => Cue::MayRematch,
            (RoomStatus::Finished, None) if room.called_off && self.last_game_id.is_some() => {
                Cue::MayRematch
            }
            (RoomStatus::Finished, _) => Cue::WaitForRematch,
            (_, None) => Cue::Watch,
            (RoomStatus::Waiting, _) if room.is_duel() => Cue::WaitForOpponent,
            (RoomStatus::Waiting, _) if is_up_to_host => Cue::WaitForHost,
            (RoomStatus::Waiting, _) if room.players.len() < 2 => Cue::WaitForPlayers,
            (RoomStatus::Waiting, _) => Cue::MayStart,
            (RoomStatus::Playing, _) if room.is_duel() => {
                let is_ahead = self.rivals().any(|rival| self.attempts_shown > rival.attempts);
                if is_ahead {
                    Cue::WaitForMove
                } else {
                    Cue::GuessInInning(self.attempts_shown.saturating_add(1))
                }
            }
            (RoomStatus::Playing, Some(me)) if me.status == Status::Playing => Cue::GuessInRace,
            (RoomStatus::Playing, _) if room.start == Some(Start::Now) => Cue::ChallengeDone,
            (RoomStatus::Playing, _) => Cue::WaitForFinish,
        }
    }

    pub fn give_cue(&self) -> Result<(), Closed> {
        let cue = self.cue();
        let opponent = self.rivals().next().map_or("", |rival| &rival.name);
        let mut text = self.session.words.room_line(RoomLine::Awaited(cue, opponent));
        if let Some(time) =
            self.countdown.face().filter(|_| self.room.status != RoomStatus::Waiting)
        {
            text = format!("{text} {}", self.session.words.room_line(RoomLine::TimeLeft(&time)));
        }
        if cue.is_to_guess() || matches!(cue, Cue::MayStart | Cue::MayRematch | Cue::RematchIsReady)
        {
            text = self.session.console.paint(Colour::Cyan, &text);
        }
        self.session.console.say(&text)
    }

    pub fn list_commands(&self) -> Result<(), Closed> {
        let is_duel = self.room.is_duel();
        self.session.tell(if is_duel { RoomLine::DuelCommands } else { RoomLine::RaceCommands })
    }

    pub fn warn_of_deadline(&self) -> Result<(), Closed> {
        match self.countdown.face().filter(|_| self.cue().is_to_guess()) {
            Some(time) => {
                self.session.complain(&self.session.words.room_line(RoomLine::Hurry(&time)))
            }
            None => Ok(()),
        }
    }

    pub fn rivals(&self) -> impl Iterator<Item = &SeatView> {
        self.room.players.iter().filter(|player| Some(player.seat) != self.seat())
    }
}
