//! The event loop for one room, which takes typed lines and room updates from one channel.

use std::sync::mpsc::{self, Receiver, Sender};

use super::Visitor;
use super::countdown::Countdown;
use super::offer::Offer;
use crate::api::{GameView, RoomStatus, RoomView, SeatView};
use crate::terminal::client::{Failure, Live};
use crate::terminal::console::Closed;
use crate::terminal::cue::Cue;
use crate::terminal::session::{Interruption, Session};
use crate::terminal::words::RoomLine;

/// The prompt cannot change while a line is being typed, so a [`Cue`] says what to do next.
pub const PROMPT: &str = "> ";

pub struct Visit<'a> {
    pub session: &'a Session<'a>,
    pub room: RoomView,
    /// The user's game as it was on arrival. A spectator has none.
    pub game: Option<GameView>,
    pub host_key: Option<&'a str>,
    /// The user's latest game, which is in an earlier room if they have no seat in this one.
    pub last_game_id: Option<&'a str>,
    /// How many of the user's own guesses are on the screen.
    pub attempts_shown: u16,
    pub countdown: Countdown,
    pub offer: Option<Offer>,
    cue_shown: Option<Cue>,
    is_offline: bool,
    is_listening: bool,
}

enum Event {
    Line(Result<String, Closed>),
    Live(Live),
}

impl<'a> Visit<'a> {
    pub fn new(
        session: &'a Session,
        room: RoomView,
        game: Option<GameView>,
        visitor: &'a mut Visitor,
    ) -> Self {
        let countdown = Countdown::new(room.ms_left);
        Self {
            session,
            room,
            game,
            offer: visitor.offer.take(),
            host_key: visitor.host_key.as_deref(),
            last_game_id: visitor.last_game_id.as_deref(),
            attempts_shown: 0,
            countdown,
            cue_shown: None,
            is_offline: false,
            is_listening: false,
        }
    }

    /// Returns the code of the room that the user has agreed to go on to.
    pub fn run(mut self) -> Result<String, Interruption> {
        let (sender, events) = mpsc::channel();
        let outcome = self.arrive().and_then(|()| self.take_events(&sender, &events));
        if let Err(cause) = &outcome {
            self.leave(cause, &events)?;
        }
        outcome
    }

    pub fn seat(&self) -> Option<u32> {
        self.game.as_ref()?.seat
    }

    pub fn me(&self) -> Option<&SeatView> {
        self.room.player(self.seat()?)
    }

    /// Fetches the room now, so that the next typed line sees the effect of the last one.
    pub fn refresh(&mut self) -> Result<(), Interruption> {
        self.update(self.session.client.room(&self.room.code)?)
    }

    fn arrive(&mut self) -> Result<(), Interruption> {
        self.room = self.session.with_translated_names(self.session.client.room(&self.room.code)?);
        self.countdown = Countdown::new(self.room.ms_left);
        self.stop_if_nobody_came()?;
        if let Some(me) = self.me().filter(|_| self.room.quick_match) {
            self.session.tell(RoomLine::OwnName(&me.name))?;
        }
        if let Some(secret) = self.game.as_ref().and_then(|game| game.own_secret.as_ref()) {
            self.session.tell(RoomLine::OwnSecret(secret))?;
        }
        if self.game.is_some() && self.room.round == 1 && self.session.console.is_interactive() {
            self.list_commands()?;
        }
        self.show_missed_guesses()?;
        self.tell_state_on_arrival()?;
        self.give_cue_if_new()
    }

    fn take_events(
        &mut self,
        sender: &Sender<Event>,
        events: &Receiver<Event>,
    ) -> Result<String, Interruption> {
        let (Session { client, console, .. }, live_sender) = (self.session, sender.clone());
        client.watch(&self.room.code, move |live| live_sender.send(Event::Live(live)).is_ok());
        let mut held_line = None;
        loop {
            if held_line.is_none() && !self.is_listening {
                let sender = sender.clone();
                console.listen(PROMPT, move |line| drop(sender.send(Event::Line(line))));
                self.is_listening = true;
            }
            match events.recv_timeout(self.countdown.until_next_warning().min(self.until_renewal()))
            {
                Ok(Event::Line(line)) => {
                    self.is_listening = false;
                    held_line = Some(line?);
                }
                Ok(Event::Live(Live::Room(room))) => self.hear(|visit| visit.take_report(*room))?,
                Ok(Event::Live(Live::Quiet)) => {
                    let outcome = self.give_cue_if_new();
                    self.report_and_stay(outcome)?;
                }
                Ok(Event::Live(Live::Offline)) => self.set_offline(true)?,
                Ok(Event::Live(Live::Lost(failure))) => return Err(failure.into()),
                Err(_) if self.until_renewal().is_zero() => self.hear(Self::renew_offer)?,
                Err(_) => self.warn_of_deadline()?,
            }
            if let Some(line) = held_line.take_if(|line| self.is_due(line)) {
                let outcome = self.act_on(&line);
                if let Some(next_code) = self.report_and_stay(outcome)?.flatten() {
                    return Ok(next_code);
                }
            }
        }
    }

    /// Applies a background update, and rings the bell if it is now the user's turn to act.
    fn hear(
        &mut self,
        take_news: impl FnOnce(&mut Self) -> Result<(), Interruption>,
    ) -> Result<(), Interruption> {
        let cue_before = self.cue();
        let outcome = take_news(self);
        self.report_and_stay(outcome)?;
        if self.cue() != cue_before && self.cue().calls_player() {
            self.session.console.ring_bell()?;
        }
        Ok(())
    }

    /// Applies a room update. One with an older revision means that a direct read overtook it, or
    /// that the store lost writes. Fetching the room again is right in both cases.
    fn take_report(&mut self, room: RoomView) -> Result<(), Interruption> {
        if room.revision >= self.room.revision {
            return self.update(room);
        }
        match self.session.client.room(&self.room.code) {
            // Another report will come when the server is back.
            Err(failure) if failure.is_transient() => Ok(self.set_offline(true)?),
            room => self.update(room?),
        }
    }

    fn update(&mut self, room: RoomView) -> Result<(), Interruption> {
        self.set_offline(false)?;
        self.countdown = Countdown::new(room.ms_left);
        let before = std::mem::replace(&mut self.room, self.session.with_translated_names(room));
        if self.room.revision < before.revision {
            self.session.tell(RoomLine::WentBack)?;
        }
        match self.me().map(|me| me.attempts) {
            Some(attempts) => self.attempts_shown = self.attempts_shown.min(attempts),
            None if self.game.is_some() => {
                return Err(Interruption::Stopped(self.session.words.room_line(RoomLine::Removed)));
            }
            None => {}
        }
        self.stop_if_nobody_came()?;
        self.tell_news(&before)?;
        self.show_missed_guesses()?;
        self.give_cue_if_new()
    }

    fn give_cue_if_new(&mut self) -> Result<(), Interruption> {
        let (cue, before) = (self.cue(), self.cue_shown);
        if before != Some(cue) {
            if cue.follows_game() && !before.is_some_and(Cue::follows_game) {
                self.tell_ending()?;
            }
            // Set this only after `tell_ending`, so that the ending is retried if a request fails.
            self.cue_shown = Some(cue);
            self.give_cue()?;
        }
        Ok(())
    }

    fn set_offline(&mut self, is_offline: bool) -> Result<(), Closed> {
        match (std::mem::replace(&mut self.is_offline, is_offline), is_offline) {
            (false, true) => self.session.tell(RoomLine::Offline),
            (true, false) => self.session.tell(RoomLine::Online),
            _ => Ok(()),
        }
    }

    /// Prints a recoverable failure and returns `None`, so that the user stays in the room. That is
    /// a refusal from a later release or, at a terminal, a transient failure.
    fn report_and_stay<T>(
        &self,
        outcome: Result<T, Interruption>,
    ) -> Result<Option<T>, Interruption> {
        match outcome {
            Err(Interruption::Failed(failure))
                if matches!(failure, Failure::UnknownCode { .. })
                    || failure.is_transient() && self.session.console.is_interactive() =>
            {
                self.session.complain(&self.session.explain(&failure, self.room.rules()))?;
                Ok(None)
            }
            outcome => outcome.map(Some),
        }
    }

    fn leave(&self, cause: &Interruption, events: &Receiver<Event>) -> Result<(), Closed> {
        // The line editor leaves raw mode only when its line ends, so the user must press Enter.
        if self.is_listening && self.session.console.is_interactive() {
            self.session.tell(RoomLine::PressEnterToLeave)?;
            events.iter().find(|event| matches!(event, Event::Line(_)));
        }
        if let (Interruption::PlayerLeft, Some(rematch)) = (cause, &self.room.next_room) {
            // Ignore errors, because leaving must work even if the server is down.
            let _ = self.decline(rematch);
        }
        match &self.game {
            // Withdraw the offer, so that nobody joins an absent user. If this fails, it expires.
            Some(game) if self.room.is_offer() && self.room.status == RoomStatus::Waiting => {
                let _ = self.session.client.free_seat(&game.id);
                Ok(())
            }
            Some(game) if !self.room.is_finished() => self.session.show_resume_command(game, cause),
            _ => Ok(()),
        }
    }
}
