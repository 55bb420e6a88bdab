//! Joining a room, leaving it, and being removed from it.

use super::{Mode, Phase, Player, Room};
use crate::clock::Moment;
use crate::ids::{GameId, JoinKey, Key};
use crate::rules::{Code, Draft, Name, Refusal, Status};

/// What somebody sends in order to join.
#[derive(Clone)]
pub struct Applicant {
    pub name: Name,
    /// The secret for a duel's opponent to look for.
    pub secret: Option<Draft>,
    pub join_key: Option<JoinKey>,
    /// A duel's rematch asks for the id of a game in the room before.
    pub key: Option<Key>,
}

/// What has to be drawn or worked out for a new player, which the rules cannot do themselves.
pub struct SeatDraw {
    pub game_id: GameId,
    /// In a duel, the secret that the applicant chose, or else a drawn one.
    pub own_secret: Option<Code>,
    /// Against the computer, its guesses at that secret.
    pub computer_guesses: Vec<Code>,
}

impl Room {
    /// Reads the secret that an applicant has chosen, if any.
    pub fn chosen_by(&self, applicant: &Applicant) -> Result<Option<Code>, Refusal> {
        match &applicant.secret {
            None => Ok(None),
            Some(_) if !self.options.mode.is_duel() => Err(Refusal::SecretOfOtherMode),
            Some(draft) => self.options.rules.read_secret(draft).map(Some),
        }
    }

    /// Fails if the applicant cannot join. If they are repeating a join, this is their game.
    pub fn check_join(&self, applicant: &Applicant) -> Result<Option<GameId>, Refusal> {
        let has_same_key = |player: &&Player| {
            applicant.join_key.is_some() && player.join_key == applicant.join_key
        };
        if let Some(player) = self.players.iter().find(has_same_key) {
            let is_repeat = player.name == applicant.name;
            return if is_repeat { Ok(player.game_id) } else { Err(Refusal::JoinKeyReused) };
        }
        self.invitation_of(applicant)?;
        if self.is_finished() {
            return Err(Refusal::RoomOver);
        }
        if self.players.len() >= self.options.mode.seats() {
            return Err(Refusal::RoomFull { seats: self.options.mode.seats() });
        }
        let appearance = applicant.name.appearance();
        if self.players.iter().any(|player| player.name.appearance() == appearance) {
            return Err(Refusal::NameTaken);
        }
        Ok(None)
    }

    /// Returns the id of the applicant's game: the drawn one, or the old one for a repeat.
    pub fn join(
        &mut self,
        applicant: &Applicant,
        draw: &SeatDraw,
        now: Moment,
    ) -> Result<GameId, Refusal> {
        if let Some(earlier_game) = self.check_join(applicant)? {
            return Ok(earlier_game);
        }
        let invitation = self.invitation_of(applicant)?;
        let player = Player {
            game_id: Some(draw.game_id),
            join_key: applicant.join_key.clone(),
            invitation,
            ..self.next_player(applicant.name.clone(), draw.own_secret, now)
        };
        self.players.push(player);
        if self.duel_has_begun() {
            self.computer_guesses.clone_from(&draw.computer_guesses);
            self.begin_duel(now);
        }
        self.note_change(now);
        Ok(draw.game_id)
    }

    /// Ends a player's id. The seat is freed only where that takes no result out of the standings.
    pub fn leave(&mut self, id: GameId, now: Moment) -> Result<(), Refusal> {
        let index = self.index_of(id)?;
        let status = self.status_of(&self.players[index]);
        let race_is_open = self.options.mode == Mode::OPEN_RACE && !self.is_finished();
        if self.phase == Phase::Waiting || race_is_open && status != Status::Solved {
            self.players.remove(index);
        } else {
            if status == Status::Playing {
                self.give_up_board(index)?;
            }
            self.players[index].game_id = None;
            self.players[index].join_key = None;
        }
        self.note_change(now);
        Ok(())
    }

    /// Removing a seat that nobody has succeeds and changes nothing.
    pub fn remove(&mut self, key: Option<Key>, seat: u32, now: Moment) -> Result<(), Refusal> {
        self.require_host(key)?;
        let Some(index) = self.players.iter().position(|player| player.seat == seat) else {
            return Ok(());
        };
        if self.is_finished() {
            return Err(Refusal::RoomOver);
        }
        if self.duel_has_begun() {
            return Err(Refusal::DuelHasBegun);
        }
        if self.is_computer(&self.players[index]) {
            return Err(Refusal::ComputerStays);
        }
        self.players.remove(index);
        self.note_change(now);
        Ok(())
    }

    pub(super) fn seat_computer(&mut self, own_secret: Code, now: Moment) {
        let computer = self.next_player(Name::trusted("Computer"), Some(own_secret), now);
        self.players.push(computer);
    }

    /// Takes the next seat for a player who has no id or keys yet.
    fn next_player(&mut self, name: Name, own_secret: Option<Code>, now: Moment) -> Player {
        self.last_seat = self.last_seat.saturating_add(1);
        Player {
            seat: self.last_seat,
            wins_before: self.series.wins_of(&name),
            name,
            game_id: None,
            join_key: None,
            invitation: None,
            joined_at: now,
            own_secret,
            board: self.race_secret.map(|secret| self.new_board(secret.code)),
            solved_after: None,
        }
    }

    /// The invitation that the applicant would use up. It fails if one is needed and missing.
    fn invitation_of(&self, applicant: &Applicant) -> Result<Option<GameId>, Refusal> {
        let Some(invited) = &self.series.invited else { return Ok(None) };
        match applicant.key {
            Some(Key::Player(id)) if invited.contains(&id) && !self.has_used_invitation(id) => {
                Ok(Some(id))
            }
            _ => Err(Refusal::NotInvited),
        }
    }
}
