//! A race or a duel, as a state machine. `kind.rs` has what differs between the kinds of room.
//!
//! The time and all random values are passed in. A move that is refused changes nothing. The server
//! makes every move through `StoredRoom::play`, which first lets the time pass and then notes what is owed.

mod call_off;
mod deadline;
mod duel;
mod hosting;
mod kind;
mod moves;
mod options;
mod quick_match;
mod race;
mod rematch;
mod reports;
mod seating;

use std::time::Duration;

pub use call_off::CallOff;
pub use duel::{Duel, Side};
pub use kind::{Kind, RoomSecret};
pub use options::{Level, Mode, RoomOptions, Starter};
pub use quick_match::{MatchSeeker, QuickMatch};
pub use rematch::RematchChain;
pub use seating::{Admission, Applicant, SeatDraw};
use serde::{Deserialize, Serialize};

use super::{Board, Name, Refusal, RoomRefusal, Status};
use crate::clock::Moment;
use crate::ids::{GameId, HostKey, JoinKey, Key, PlayerId, RoomCode};

/// All of a room, secrets included. What a client may see of it is decided in `rooms/views.rs`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    pub code: RoomCode,
    pub host_key: HostKey,
    pub kind: Kind,
    pub options: RoomOptions,
    pub chain: RematchChain,
    pub phase: Phase,
    /// The host lets nobody new join.
    pub locked: bool,
    /// In the order of their numbers.
    pub seats: Vec<Seat>,
    /// The players who had moved when the host removed them. They cannot join again.
    pub barred: Vec<PlayerId>,
    /// The highest seat that was ever given out.
    pub last_seat: u32,
    pub revision: u64,
    pub changed_at: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub enum Phase {
    Waiting,
    Playing {
        #[serde(rename = "started_at_ms")]
        started_at: Moment,
        #[serde(rename = "deadline_ms")]
        deadline: Option<Moment>,
    },
    Finished {
        at_deadline: bool,
    },
    /// A duel has finished with no result.
    CalledOff(CallOff),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub number: u32,
    pub name: Name,
    /// The computer has none, and neither has a player who has left.
    pub game_id: Option<GameId>,
    pub join_key: Option<JoinKey>,
    pub owner: Option<Owner>,
    pub wins_before: u32,
    pub joined_at: Moment,
    /// In a duel there is none until the opponent has joined.
    pub board: Option<Board>,
    pub solved_after: Option<Duration>,
}

/// The player for whom a seat's game counts. This stays when they leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Owner {
    pub player: PlayerId,
    /// The game's id, as the player's results have it.
    pub game: GameId,
}

impl Room {
    pub fn new(
        code: RoomCode,
        host_key: HostKey,
        kind: Kind,
        options: RoomOptions,
        chain: RematchChain,
        now: Moment,
    ) -> Self {
        let mut room = Self {
            code,
            host_key,
            kind,
            options,
            chain,
            phase: Phase::Waiting,
            locked: false,
            seats: Vec::new(),
            barred: Vec::new(),
            last_seat: 0,
            revision: 1,
            changed_at: now,
        };
        room.open(now);
        room
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.phase, Phase::Finished { .. } | Phase::CalledOff(_))
    }

    pub fn seat_with(&self, id: GameId) -> Result<&Seat, Refusal> {
        Ok(&self.seats[self.index_of(id)?])
    }

    /// How a player's game really stands, which in a duel the opponent may not know yet.
    pub fn status_of(&self, seat: &Seat) -> Status {
        match (seat.board.as_ref().map_or(Status::Playing, Board::status), self.phase) {
            (_, Phase::CalledOff(_)) => Status::Stopped,
            (Status::Playing, Phase::Waiting) => Status::Waiting,
            (Status::Playing, Phase::Finished { at_deadline }) => {
                if at_deadline && !self.is_ahead(seat) { Status::TimedOut } else { Status::Stopped }
            }
            (status, _) => status,
        }
    }

    /// The seats with rank 1, once the room has finished.
    pub fn winners(&self) -> Vec<&Seat> {
        let has_won = |seat: &&Seat| self.is_finished() && self.rank_of(seat) == Some(1);
        self.seats.iter().filter(has_won).collect()
    }

    fn index_of(&self, id: GameId) -> Result<usize, Refusal> {
        let index = self.seats.iter().position(|seat| seat.game_id == Some(id));
        index.ok_or(Refusal::NoSuchGame)
    }

    fn is_host(&self, key: Option<Key>) -> bool {
        key.is_some_and(|key| key.hosts(self.host_key))
    }

    fn is_seated(&self, key: Option<Key>) -> bool {
        matches!(key, Some(Key::Seat(id)) if self.index_of(id).is_ok())
    }

    fn require_host(&self, key: Option<Key>) -> Result<(), RoomRefusal> {
        if self.is_host(key) { Ok(()) } else { Err(RoomRefusal::HostOnly) }
    }

    fn require_starter(&self, key: Option<Key>) -> Result<(), RoomRefusal> {
        match self.kind.starter() {
            Starter::Host => self.require_host(key),
            Starter::HostOrPlayer if self.is_host(key) || self.is_seated(key) => Ok(()),
            Starter::HostOrPlayer => Err(RoomRefusal::HostOrPlayerOnly),
        }
    }

    /// Every change ends here. It finishes the room if that change has decided it.
    fn note_change(&mut self, now: Moment) {
        if self.is_decided() && !self.is_finished() {
            self.phase = Phase::Finished { at_deadline: false };
        }
        self.revision = self.revision.saturating_add(1);
        // Another replica's clock may be ahead of this one's.
        self.changed_at = self.changed_at.max(now);
    }
}

impl Seat {
    pub fn attempts(&self) -> u16 {
        self.board.as_ref().map_or(0, Board::attempts)
    }

    fn belongs_to(&self, player: Option<PlayerId>) -> bool {
        self.owner.is_some_and(|owner| Some(owner.player) == player)
    }
}
