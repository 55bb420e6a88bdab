//! What a typed line does in a room.

use super::visit::{PROMPT, Visit};
use crate::api::ErrorCode;
use crate::rules::Status;
use crate::terminal::client::Failure;
use crate::terminal::cue::Cue;
use crate::terminal::session::Interruption;
use crate::terminal::typed::{Typed, yes_or_no};
use crate::terminal::words::{Phrase, RoomLine};

/// A duel seldom runs out of attempts, so they are shown only when this many or fewer are left.
const FEW_ATTEMPTS: u16 = 5;

impl Visit<'_> {
    /// Whether to act on the line now. Piped guesses and answers wait, as scripts cannot see turns.
    pub fn is_due(&self, line: &str) -> bool {
        let cue = self.cue();
        let may_be_early =
            Typed::read(line) == Typed::Guess && !self.session.console.is_interactive();
        !may_be_early || cue.is_to_guess() || cue.follows_game()
    }

    /// Returns the code of the next room, if the line agrees to one.
    pub fn act_on(&mut self, line: &str) -> Result<Option<String>, Interruption> {
        let (session, cue) = (self.session, self.cue());
        session.console.echo(PROMPT, line)?;
        let answer = yes_or_no(line).filter(|_| self.room.is_finished());
        match Typed::read(line) {
            typed if typed == Typed::Quit || answer == Some(false) => {
                if self.room.is_finished() {
                    session.say(Phrase::Goodbye)?;
                }
                return Err(Interruption::PlayerLeft);
            }
            _ if answer == Some(true) && cue != Cue::WaitForRematch => {
                return self.rematch().map(Some);
            }
            Typed::Help => {
                session.show_how_to_play(self.room.rules())?;
                self.list_commands()?;
            }
            Typed::Hint | Typed::Why => {
                session.complain(&session.words.refusal(ErrorCode::HintsOff, self.room.rules()))?
            }
            Typed::Standings => {
                session.show_standings(&self.room, self.seat())?;
                session.show_running_score(&self.room)?;
                self.give_cue()?;
            }
            Typed::Start if matches!(cue, Cue::MayStart | Cue::WaitForPlayers) => self.start()?,
            Typed::Finish if !self.room.is_duel() && !self.room.is_finished() => self.finish()?,
            Typed::Computer if self.open_offer().is_some() => return self.turn_to_computer(),
            Typed::GiveUp => self.give_up()?,
            Typed::Guess if cue.is_to_guess() => self.guess(line)?,
            Typed::Guess if !cue.follows_game() => {
                session.complain(&session.words.room_line(RoomLine::CannotGuessNow))?;
                self.give_cue()?;
            }
            _ => self.give_cue()?,
        }
        Ok(None)
    }

    fn guess(&mut self, line: &str) -> Result<(), Interruption> {
        use ErrorCode::*;
        let (session, id) = (self.session, self.game_id());
        match session.client.guess(id, line, self.attempts_shown.saturating_add(1)) {
            // The room has moved on since its last event.
            Err(Failure::Refused(
                GameOver | NotStarted | AttemptMismatch | WaitingForOpponent | GameNotFound,
            )) => {
                session.tell(RoomLine::NotCounted)?;
            }
            reply => {
                let Some(mut result) = session.unless_refused(reply, self.room.rules())? else {
                    return Ok(());
                };
                self.attempts_shown = result.attempt;
                // Hide the secret here, because `tell_ending` shows it.
                result.secret = None;
                result.attempts_left.take_if(|left| self.room.is_duel() && *left > FEW_ATTEMPTS);
                session.show_result(&result)?;
            }
        }
        self.refresh()
    }

    fn start(&mut self) -> Result<(), Interruption> {
        match self.session.client.start(&self.room.code, self.key()) {
            Err(Failure::Refused(ErrorCode::TooFewPlayers)) => self.give_cue()?,
            reply => drop(reply?),
        }
        self.refresh()
    }

    fn finish(&mut self) -> Result<(), Interruption> {
        match self.session.client.finish(&self.room.code, self.key()) {
            Err(Failure::Refused(ErrorCode::NotAllowed)) => {
                self.session.tell(RoomLine::CannotFinish)?
            }
            reply => drop(reply?),
        }
        self.refresh()
    }

    /// Calls off a duel's rematch so that the opponent is not left waiting, and returns whether it
    /// did. The server refuses if the rematch has begun, or if this user may not decline it.
    pub fn decline(&self, rematch: &str) -> Result<bool, Interruption> {
        if !self.room.is_duel() {
            return Ok(false);
        }
        match self.session.client.finish(rematch, self.game_id()) {
            Err(Failure::Refused(ErrorCode::NotAllowed | ErrorCode::RoomNotFound)) => Ok(false),
            reply => Ok(reply?.called_off),
        }
    }

    /// Gives up the game. Before the start, it frees the seat or declines the rematch instead.
    fn give_up(&mut self) -> Result<(), Interruption> {
        let client = &self.session.client;
        match self.me().map(|me| me.status) {
            Some(Status::Waiting) => {
                if self.room.round > 1 && self.decline(&self.room.code)? {
                    self.session.tell(RoomLine::RematchDeclined)?;
                } else {
                    client.free_seat(self.game_id())?;
                    self.session.tell(RoomLine::SeatFreed)?;
                }
                self.game = None;
                return Err(Interruption::PlayerLeft);
            }
            Some(Status::Playing) => match client.give_up(self.game_id()) {
                Err(Failure::Refused(ErrorCode::GameOver)) => self.give_cue()?,
                reply => drop(reply?),
            },
            _ => self.give_cue()?,
        }
        self.refresh()
    }

    fn rematch(&self) -> Result<String, Interruption> {
        match &self.room.next_room {
            Some(code) => Ok(code.clone()),
            None => Ok(self.session.client.rematch(&self.room.code, self.key())?.code),
        }
    }

    /// The id of the user's latest game. A spectator's is empty, which the server takes as no key.
    pub fn game_id(&self) -> &str {
        self.last_game_id.unwrap_or_default()
    }

    fn key(&self) -> &str {
        self.host_key.unwrap_or(self.game_id())
    }
}
