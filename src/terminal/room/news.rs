//! Tells the user what has changed in the room.

use super::standings::is_crowded;
use super::visit::Visit;
use crate::api::{RoomStatus, RoomView, SeatView};
use crate::rules::Status;
use crate::terminal::console::Closed;
use crate::terminal::session::Interruption;
use crate::terminal::words::{GameLine, RoomLine};

impl Visit<'_> {
    pub fn tell_state_on_arrival(&self) -> Result<(), Closed> {
        let room = &self.room;
        let has_moves = room.players.iter().any(|player| player.attempts > 0);
        match room.status {
            RoomStatus::Waiting => Ok(()),
            _ if has_moves && room.is_duel() => {
                self.rivals().try_for_each(|rival| self.tell_turns(rival, 0))
            }
            RoomStatus::Playing if has_moves => self.session.show_standings(room, self.seat()),
            RoomStatus::Playing => self.session.tell(RoomLine::PlayBall),
            RoomStatus::Finished => Ok(()),
        }
    }

    /// Events may be skipped, so any number of things can have happened since `before`.
    pub fn tell_news(&self, before: &RoomView) -> Result<(), Closed> {
        let (session, room) = (self.session, &self.room);
        for player in before.players.iter().filter(|player| room.player(player.seat).is_none()) {
            session.tell(RoomLine::Left(&player.name))?;
        }
        for rival in self.rivals().filter(|rival| before.player(rival.seat).is_none()) {
            session.tell(RoomLine::Joined(&rival.name))?;
        }
        if (before.status, room.status) == (RoomStatus::Waiting, RoomStatus::Playing) {
            self.session.tell(RoomLine::PlayBall)?;
        }
        self.rivals().try_for_each(|rival| self.tell_moves(rival, before.player(rival.seat)))
    }

    /// Shows the user's guesses from before they came back, or from another screen.
    pub fn show_missed_guesses(&mut self) -> Result<(), Interruption> {
        let is_behind = self.me().is_some_and(|me| me.attempts > self.attempts_shown);
        let Some(game) = self.game.as_ref().filter(|_| is_behind) else { return Ok(()) };
        let game = self.session.client.game(&game.id)?;
        self.session
            .show_turns(game.history.get(self.attempts_shown.into()..).unwrap_or_default())?;
        self.attempts_shown = game.attempts;
        Ok(())
    }

    /// Shows the outcome, the secret and the review. Call it only once the user may know them.
    pub fn tell_ending(&self) -> Result<(), Interruption> {
        let (session, room) = (self.session, &self.room);
        session.console.say("")?;
        if room.is_finished() {
            session.show_outcome(room, self.seat())?;
        } else {
            session.show_standings(room, self.seat())?;
        }
        if let Some(game) = &self.game {
            let game = session.client.game(&game.id)?;
            if let Some(secret) = game.secret.as_ref().filter(|_| game.status != Status::Solved) {
                session.show(GameLine::SecretWas(secret))?;
            }
            if game.attempts > 0 {
                session.show_review(&game)?;
            }
        }
        session.console.say("")?;
        Ok(session.show_running_score(room)?)
    }

    fn tell_moves(&self, rival: &SeatView, before: Option<&SeatView>) -> Result<(), Closed> {
        let (session, room) = (self.session, &self.room);
        if !is_crowded(room) {
            self.tell_turns(rival, before.map_or(0, |before| before.history.len()))?;
        }
        // A duel shows that the opponent has moved before it shows the move.
        let has_hidden_move = usize::from(rival.attempts) > rival.history.len();
        if has_hidden_move && before.is_none_or(|before| before.attempts < rival.attempts) {
            session.tell(RoomLine::HasMoved(&rival.name))?;
        }
        if rival.status.has_ended()
            && !room.is_finished()
            && before.is_none_or(|before| before.status != rival.status)
        {
            session.console.say(&format!("{}: {}", rival.name, session.progress_of(rival)))?;
        }
        Ok(())
    }

    fn tell_turns(&self, rival: &SeatView, already_told: usize) -> Result<(), Closed> {
        let (session, name) = (self.session, &rival.name);
        rival.history.iter().skip(already_told).try_for_each(|turn| {
            session.console.say(&format!("  {name} #{}: {}", turn.attempt, session.turn_text(turn)))
        })
    }
}
