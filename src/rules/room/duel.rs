//! How a duel is played: each player looks for the other's secret, in innings. In an inning both
//! make one guess, in either order, so neither gains by moving first.

use super::{Phase, Room, Seat};
use crate::clock::Moment;
use crate::ids::{GameId, Key};
use crate::rules::{Code, Name, RoomRefusal, Status};

/// The computer is seated when the room is made and never leaves, so it is always the first player.
pub const COMPUTER_INDEX: usize = 0;
pub const COMPUTER_SEAT: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Duel {
    /// There is one for each of the room's players.
    pub sides: Vec<Side>,
    /// In a rematch, the games in the room before whose players may join. With `None`, anyone may.
    pub invited: Option<Vec<GameId>>,
    /// The first inning took longer than the time limit. Whoever was kept waiting may have looked
    /// away, so the second inning has the grace too.
    pub began_slowly: bool,
}

/// What a player brings to a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side {
    pub seat: u32,
    /// The opponent looks for this.
    pub secret: Code,
    /// The game in the room before that gave this player a seat in a rematch.
    pub invitation: Option<GameId>,
}

impl Duel {
    pub(super) fn against_computer(secret: Code) -> Self {
        let sides = vec![Side { seat: COMPUTER_SEAT, secret, invitation: None }];
        Self { sides, ..Self::default() }
    }

    pub fn side_of(&self, seat: &Seat) -> Option<&Side> {
        self.sides.iter().find(|side| side.seat == seat.number)
    }

    pub(super) fn has_begun(&self) -> bool {
        self.sides.len() == 2
    }

    pub(super) fn add_side(
        &mut self,
        seat: u32,
        secret: Code,
        key: Option<Key>,
    ) -> Result<(), RoomRefusal> {
        self.sides.push(Side { seat, secret, invitation: self.invitation_in(key)? });
        Ok(())
    }

    /// The invitation that a join with this key would use up. It fails if one is needed and missing.
    pub(super) fn invitation_in(&self, key: Option<Key>) -> Result<Option<GameId>, RoomRefusal> {
        match (&self.invited, key) {
            (None, _) => Ok(None),
            (Some(invited), Some(Key::Seat(id))) if invited.contains(&id) && self.is_unused(id) => {
                Ok(Some(id))
            }
            _ => Err(RoomRefusal::NotInvited),
        }
    }

    /// A rematch is for the same two players. If the duel never began, one who was invited and did
    /// not come is invited again, and if there never was a pair, anyone may join.
    pub(super) fn invited_to_rematch(&self, seats: &[Seat]) -> Option<Vec<GameId>> {
        let seated = seats.iter().filter_map(|seat| seat.game_id);
        if self.has_begun() {
            return Some(seated.collect());
        }
        let invited = self.invited.as_ref()?.iter().copied();
        Some(seated.chain(invited.filter(|&id| self.is_unused(id))).collect())
    }

    fn is_unused(&self, invitation: GameId) -> bool {
        self.sides.iter().all(|side| side.invitation != Some(invitation))
    }
}

impl Room {
    pub(super) fn seat_computer(&mut self, now: Moment) {
        self.add_seat(self.new_seat(Name::trusted("Computer"), now));
    }

    /// Once both sides are there, each player gets a board with the other's secret.
    pub(super) fn begin_duel_if_full(&mut self, now: Moment) {
        let Some(&[first, second]) = self.kind.duel().map(|duel| &duel.sides[..]) else { return };
        for (seat, opponent) in self.seats.iter_mut().zip([second, first]) {
            seat.board = Some(self.options.new_board(opponent.secret));
        }
        self.begin(now);
    }

    /// The host cannot step in once a duel has begun.
    pub(super) fn refuse_once_duel_has_begun(&self) -> Result<(), RoomRefusal> {
        let has_begun = self.kind.duel().is_some_and(Duel::has_begun);
        if has_begun { Err(RoomRefusal::DuelHasBegun) } else { Ok(()) }
    }

    pub(super) fn restart_clock_after_inning(&mut self, now: Moment) {
        let Phase::Playing { started_at, .. } = self.phase else { return };
        if !inning_is_complete(&self.seats) {
            return;
        }
        let is_late = self.options.time_allowed().is_some_and(|time| now.since(started_at) > time);
        if is_late
            && self.innings_completed() == 1
            && self.kind.grace() > 0
            && let Some(duel) = self.kind.duel_mut()
        {
            duel.began_slowly = true;
        }
        self.phase = Phase::Playing { started_at, deadline: self.deadline_from(now) };
    }

    pub fn innings_completed(&self) -> u16 {
        self.seats.iter().map(Seat::attempts).min().unwrap_or(0)
    }
}

/// The first guess of its `plan` that the computer has not made yet.
pub fn next_of_computer(plan: &[Code], seats: &[Seat]) -> Option<Code> {
    plan.get(usize::from(seats.get(COMPUTER_INDEX)?.attempts())).copied()
}

/// Whether the player has moved in an inning in which the opponent has not.
pub fn is_ahead(seat: &Seat, seats: &[Seat]) -> bool {
    seats.iter().any(|other| seat.attempts() > other.attempts())
}

pub fn is_decided(seats: &[Seat]) -> bool {
    seats.iter().flat_map(|seat| &seat.board).any(|board| match board.status() {
        Status::GaveUp => true,
        Status::Solved | Status::Lost => inning_is_complete(seats),
        _ => false,
    })
}

pub fn rank_of(seat: &Seat, room: &Room) -> Option<usize> {
    let opponent = room.seats.iter().find(|other| other.number != seat.number)?;
    let (own, other) = (room.status_of(seat), room.status_of(opponent));
    let forfeits = |status| matches!(status, Status::GaveUp | Status::TimedOut);
    let has_won = own == Status::Solved || forfeits(other) && !forfeits(own);
    (room.is_finished() && has_won).then_some(1)
}

fn inning_is_complete(seats: &[Seat]) -> bool {
    !seats.iter().any(|seat| is_ahead(seat, seats))
}
