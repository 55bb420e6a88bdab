//! Joining a room, leaving it, and being removed or kept out of it.

use super::{Kind, Owner, Room, Seat};
use crate::clock::Moment;
use crate::ids::{GameId, JoinKey, Key, PlayerId};
use crate::rules::{Code, Draft, Name, RoomRefusal, Status};

/// What somebody sends in order to join.
#[derive(Clone, Default)]
pub struct Applicant {
    /// This is required, except in a quick match, which gives its players their names.
    pub name: Option<Name>,
    /// The secret for a duel's opponent to look for.
    pub secret: Option<Draft>,
    pub join_key: Option<JoinKey>,
    /// A duel's rematch asks for the id of a game in the room before.
    pub key: Option<Key>,
    pub player: Option<PlayerId>,
}

/// The game that a join has given the applicant, and whether it is new.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Admission {
    New(GameId),
    /// This very join was made before.
    Replayed(GameId),
    /// The player has a seat already, perhaps from another device.
    Returning(GameId),
}

impl Admission {
    pub fn game_id(self) -> GameId {
        let (Self::New(id) | Self::Replayed(id) | Self::Returning(id)) = self;
        id
    }
}

/// What has to be drawn or worked out for a new player, which the rules cannot do themselves.
pub enum SeatDraw {
    Race,
    /// `secret` is the one that the applicant chose, or else a drawn one.
    Duel {
        secret: Code,
    },
    /// `computer_guesses` is the computer's whole search for that secret.
    ComputerDuel {
        secret: Code,
        computer_guesses: Vec<Code>,
    },
}

impl Room {
    /// A room takes no further key once its seats and its barred players are this many.
    pub const MAX_PLAYERS_REMEMBERED: usize = 1_000;

    /// Reads the secret that an applicant has chosen, if any.
    pub fn chosen_by(&self, applicant: &Applicant) -> Result<Option<Code>, RoomRefusal> {
        match &applicant.secret {
            None => Ok(None),
            Some(_) if !self.kind.is_duel() => Err(RoomRefusal::SecretOfOtherMode),
            Some(draft) => Ok(Some(self.options.rules.read_secret(draft)?)),
        }
    }

    /// Returns the seat that the applicant has already, if any.
    /// The API promises the order of the refusals.
    pub fn check_join(&self, applicant: &Applicant) -> Result<Option<Admission>, RoomRefusal> {
        if self.is_offer() {
            return Err(RoomRefusal::ForStrangers);
        }
        let name = self.name_for(applicant)?;
        if let Some(admission) = self.earlier_seat(applicant, &name)? {
            return Ok(Some(admission));
        }
        if let Some(duel) = self.kind.duel() {
            duel.invitation_in(applicant.key)?;
        }
        if self.is_finished() {
            return Err(RoomRefusal::RoomOver);
        }
        if self.locked {
            return Err(RoomRefusal::RoomLocked);
        }
        let seats = self.kind.mode().seats();
        if self.seats.len() >= seats {
            return Err(RoomRefusal::RoomFull { seats });
        }
        let remembered = self.seats.len() + self.barred.len();
        if applicant.player.is_some() && remembered >= Self::MAX_PLAYERS_REMEMBERED {
            return Err(RoomRefusal::TooManyRemoved);
        }
        let appearance = name.appearance();
        if self.seats.iter().any(|seat| seat.name.appearance() == appearance) {
            return Err(RoomRefusal::NameTaken);
        }
        if self.chain.keeper_of(&name).is_some_and(|id| Some(id) != applicant.player) {
            return Err(RoomRefusal::NameKept);
        }
        Ok(None)
    }

    /// Seats the applicant under `new_id`, unless they have a seat already.
    pub fn join(
        &mut self,
        applicant: &Applicant,
        new_id: GameId,
        draw: &SeatDraw,
        now: Moment,
    ) -> Result<Admission, RoomRefusal> {
        if let Some(earlier_seat) = self.check_join(applicant)? {
            return Ok(earlier_seat);
        }
        self.admit(self.name_for(applicant)?, applicant, new_id, draw, now)?;
        Ok(Admission::New(new_id))
    }

    /// Seats an applicant whose join has been judged.
    pub(super) fn admit(
        &mut self,
        name: Name,
        applicant: &Applicant,
        new_id: GameId,
        draw: &SeatDraw,
        now: Moment,
    ) -> Result<(), RoomRefusal> {
        let mut seat = Seat {
            game_id: Some(new_id),
            join_key: applicant.join_key.clone(),
            owner: applicant.player.map(|player| Owner { player, game: new_id }),
            ..self.new_seat(name, now)
        };
        match (&mut self.kind, draw) {
            (Kind::Race { secret, .. } | Kind::OpenRace { secret }, SeatDraw::Race) => {
                seat.board = Some(self.options.new_board(secret.code));
            }
            (Kind::Duel { duel, .. } | Kind::Match { duel, .. }, SeatDraw::Duel { secret }) => {
                duel.add_side(seat.number, *secret, applicant.key)?;
            }
            (
                Kind::ComputerDuel { duel, guesses, .. },
                SeatDraw::ComputerDuel { secret, computer_guesses },
            ) => {
                duel.add_side(seat.number, *secret, applicant.key)?;
                guesses.clone_from(computer_guesses);
            }
            _ => return Err(RoomRefusal::SecretOfOtherMode),
        }
        self.add_seat(seat);
        self.begin_duel_if_full(now);
        self.note_change(now);
        Ok(())
    }

    /// Makes an anonymous seat the player's, if its game has yet to count and they have had no other here.
    pub fn claim(&mut self, id: GameId, player: PlayerId) -> Result<(), RoomRefusal> {
        let index = self.index_of(id)?;
        let has_had_seat = self.barred.contains(&player)
            || self.seats.iter().any(|seat| seat.belongs_to(Some(player)));
        if !has_had_seat && !self.has_counted(&self.seats[index]) {
            self.seats[index].owner.get_or_insert(Owner { player, game: id });
        }
        Ok(())
    }

    /// Makes a game's id invalid. If its seat stays in the standings, a running game is given up.
    pub fn leave(&mut self, id: GameId, now: Moment) -> Result<(), RoomRefusal> {
        let index = self.index_of(id)?;
        if self.leaving_frees_seat_of(&self.seats[index]) {
            self.free_seat(index);
        } else {
            if self.may_walk_away_freely() || self.status_of(&self.seats[index]) == Status::Playing
            {
                self.walk_away(index)?;
            }
            self.seats[index].game_id = None;
            // A renewal that is still on its way must not be taken for a new request.
            if !self.is_offer() {
                self.seats[index].join_key = None;
            }
        }
        self.note_change(now);
        Ok(())
    }

    /// Removing a seat that nobody has succeeds and changes nothing.
    pub fn remove(
        &mut self,
        key: Option<Key>,
        number: u32,
        now: Moment,
    ) -> Result<(), RoomRefusal> {
        self.require_host(key)?;
        let Some(index) = self.seats.iter().position(|seat| seat.number == number) else {
            return Ok(());
        };
        if self.is_finished() {
            return Err(RoomRefusal::RoomOver);
        }
        self.refuse_once_duel_has_begun()?;
        if self.is_computer(&self.seats[index]) {
            return Err(RoomRefusal::ComputerStays);
        }
        let seat = &self.seats[index];
        if seat.attempts() > 0 || self.status_of(seat).has_ended() {
            self.barred.extend(seat.owner.map(|owner| owner.player));
        }
        self.free_seat(index);
        self.note_change(now);
        Ok(())
    }

    /// Locking a locked room succeeds and changes nothing.
    pub fn set_locked(
        &mut self,
        key: Option<Key>,
        locked: bool,
        now: Moment,
    ) -> Result<(), RoomRefusal> {
        self.require_host(key)?;
        if self.locked != locked {
            self.locked = locked;
            self.note_change(now);
        }
        Ok(())
    }

    /// The next seat, with no game id, keys or board yet.
    pub(super) fn new_seat(&self, name: Name, now: Moment) -> Seat {
        Seat {
            number: self.last_seat.saturating_add(1),
            wins_before: self.chain.wins_of(&name),
            name,
            game_id: None,
            join_key: None,
            owner: None,
            joined_at: now,
            board: None,
            solved_after: None,
        }
    }

    pub(super) fn add_seat(&mut self, seat: Seat) {
        self.last_seat = seat.number;
        self.seats.push(seat);
    }

    fn name_for(&self, applicant: &Applicant) -> Result<Name, RoomRefusal> {
        let given = self.name_of_stranger(applicant.key);
        given.or(applicant.name.clone()).ok_or(RoomRefusal::NameMissing)
    }

    fn earlier_seat(
        &self,
        applicant: &Applicant,
        name: &Name,
    ) -> Result<Option<Admission>, RoomRefusal> {
        let has_same_key =
            |seat: &&Seat| applicant.join_key.is_some() && seat.join_key == applicant.join_key;
        if let Some(seat) = self.seats.iter().find(has_same_key) {
            if seat.name != *name {
                return Err(RoomRefusal::JoinKeyReused);
            }
            return Ok(seat.game_id.map(Admission::Replayed));
        }
        if applicant.player.is_some_and(|player| self.barred.contains(&player)) {
            return Err(RoomRefusal::AlreadyPlayed);
        }
        let has_same_player = |seat: &&Seat| seat.belongs_to(applicant.player);
        let Some(seat) = self.seats.iter().find(has_same_player) else { return Ok(None) };
        Ok(Some(Admission::Returning(seat.game_id.ok_or(RoomRefusal::AlreadyPlayed)?)))
    }

    fn free_seat(&mut self, index: usize) {
        let number = self.seats.remove(index).number;
        if let Some(duel) = self.kind.duel_mut() {
            duel.sides.retain(|side| side.seat != number);
        }
    }
}
