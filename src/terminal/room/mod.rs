//! Races and duels: getting into a room, playing in it, and going on to its rematch.

mod countdown;
mod join;
mod keys;
mod moves;
mod news;
mod offer;
mod prompting;
mod standings;
mod strangers;
mod visit;

use serde_json::json;

use super::session::{Interruption, Session};
use super::words::RoomLine;
use crate::api::{GameView, RoomStatus, RoomView};
use crate::ids::RoomCode;
use crate::rules::RoomOptions;
use keys::Keys;
use offer::Offer;
use visit::Visit;

/// A duel's first inning gets extra time, because the sender is seldom there when the link opens.
const GRACE_SECONDS: u32 = 30 * 60;

/// What the user carries from a room to its rematch.
#[derive(Default)]
pub struct Visitor {
    name: Option<String>,
    /// The secret of `--secret`, until a duel has used it.
    secret: Option<String>,
    host_key: Option<String>,
    /// The id of the user's latest game, which is the key to a duel's rematch.
    last_game_id: Option<String>,
    offer: Option<Offer>,
}

impl Session<'_> {
    pub fn host_room(&self) -> Result<(), Interruption> {
        let options = self.options;
        let mut visitor = self.new_visitor(self.profile()?.map(|profile| profile.name));
        let mut new_room = json!({
            "mode": if options.race { "race" } else { "duel" },
            "max_attempts": options.max_attempts, "computer": options.computer,
            "time_limit": options.time_limit,
            "secret": visitor.secret.take_if(|_| options.race),
        });
        if options.duel {
            new_room["grace"] = GRACE_SECONDS.into();
        }
        let created = self.client.create_room(options.rules(), new_room)?;
        visitor.host_key = Some(created.host_key);
        let room = created.room;
        self.show_rules(&room)?;
        if room.computer.is_some() {
            visitor.name.get_or_insert_with(|| self.words.room_line(RoomLine::OwnDefaultName));
        } else {
            self.show_invitation(&room)?;
        }
        let game = self.take_seat(&room, &mut visitor)?;
        self.play_rounds(room, game, visitor)
    }

    pub fn find_stranger(&self) -> Result<(), Interruption> {
        let rules = self.options.rules();
        self.tell(RoomLine::AboutMatch)?;
        self.show_goal(rules, Some(RoomOptions::DEFAULT_ATTEMPTS))?;
        let (secret, offer) = (self.options.secret.as_deref(), Offer::new(rules.length));
        let game = self.client.find_match(&offer.key, offer.length, secret)?;
        let room = self.client.room(game.room.as_deref().unwrap_or_default())?;
        self.show_time_limits(&room)?;
        // The server names both seats of a quick match. This name is for a computer duel instead.
        let name = self.words.room_line(RoomLine::OwnDefaultName);
        let name = self.options.name.clone().or(Some(name));
        let visitor = Visitor { name, offer: Some(offer), ..Visitor::default() };
        self.play_rounds(room, Some(game), visitor)
    }

    pub fn open_room(&self, code: RoomCode) -> Result<(), Interruption> {
        let room = self.latest_room(&code.expose())?;
        self.show_rules(&room)?;
        if room.is_finished() {
            self.tell(RoomLine::AlreadyFinished)?;
            return Ok(self.show_outcome(&room, None)?);
        }
        self.show_players(&room)?;
        let Keys { name, host_key, seat, invitation } = self.keys_to(&room)?;
        let mut visitor = Visitor { host_key, last_game_id: invitation, ..self.new_visitor(name) };
        let game = match seat {
            Some(game) => Some(game),
            None => self.take_seat(&room, &mut visitor)?,
        };
        self.play_rounds(room, game, visitor)
    }

    pub fn return_to_seat(&self, room: RoomView, game: GameView) -> Result<(), Interruption> {
        self.show_rules(&room)?;
        self.show_players(&room)?;
        if room.status == RoomStatus::Waiting && !room.quick_match {
            self.show_invitation(&room)?;
        }
        let name = game.seat.and_then(|seat| room.player(seat)).map(|player| player.name.clone());
        let Keys { host_key, .. } = self.keys_to(&room)?;
        self.play_rounds(room, Some(game), Visitor { name, host_key, ..Visitor::default() })
    }

    /// Plays in the room and in each rematch, until the user leaves. Without a game they watch.
    fn play_rounds(
        &self,
        mut room: RoomView,
        mut game: Option<GameView>,
        mut visitor: Visitor,
    ) -> Result<(), Interruption> {
        loop {
            if let Some(game) = &game {
                visitor.last_game_id = Some(game.id.clone());
            }
            let is_watching_duel = visitor.last_game_id.is_none() && room.is_duel();
            let own_secret = game.as_ref().and_then(|game| game.own_secret.clone());
            let next_code = Visit::new(self, room, game, &mut visitor).run()?;
            room = self.latest_room(&next_code)?;
            self.console.say("")?;
            // The next room is in round 1 only if the user left a quick match for the computer.
            if room.round == 1 {
                visitor.secret = own_secret;
                self.show_rules(&room)?;
            } else {
                self.tell(RoomLine::Round(room.round))?;
            }
            self.show_players(&room)?;
            let has_no_seat = is_watching_duel || room.called_off;
            game = if has_no_seat { None } else { self.take_seat(&room, &mut visitor)? };
        }
    }

    fn new_visitor(&self, players_name: Option<String>) -> Visitor {
        Visitor {
            name: self.options.name.clone().or(players_name),
            secret: self.options.secret.clone(),
            ..Visitor::default()
        }
    }
}
