//! A room is one record with all its seats, because an inning, the finish and the reveal each
//! need one atomic write.

mod format;
mod read;
mod write;

use std::time::Duration;

use format::{RoomFormat, VERSION};

use super::{Record, read_json, write_json};
use crate::clock::Moment;
use crate::ids::RoomCode;
use crate::rules::{Maker, Report, Room};
use crate::store::{Quota, StoreError};

/// A room that was made with a `Player-Key` can be read this long after its finish.
const LIFE_OF_A_PLAYERS_ROOM: Duration = Duration::from_hours(30 * 24);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRoom {
    pub room: Room,
    /// The player with whose key it was made, or its chain's first room was.
    pub maker: Option<Maker>,
    /// What has not been delivered to its players yet, oldest first.
    pub owed: Vec<Report>,
    /// It was deleted or has expired.
    pub is_gone: bool,
    /// A race that no deadline ends is finished at this time, and expires later.
    pub expires_at: Moment,
}

impl StoredRoom {
    pub fn new(room: Room, maker: Option<Maker>, ttl: Duration) -> Self {
        let (owed, expires_at) = (Vec::new(), room.changed_at);
        let mut stored = Self { room, maker, owed, is_gone: false, expires_at };
        stored.renew(expires_at, ttl);
        stored
    }

    /// Lets the time pass and makes one move. Whatever either has ended is owed from then on.
    pub fn play<T>(
        &mut self,
        now: Moment,
        end_of_outage: Moment,
        make_move: impl FnOnce(&mut Room) -> T,
    ) -> T {
        let unfinished = self.room.unfinished();
        self.room.catch_up(now, end_of_outage);
        if let Some(end) = self.end_of_untimed_race().filter(|&end| end <= now) {
            self.room.run_out_of_time(end);
        }
        let outcome = make_move(&mut self.room);
        self.owed.extend(unfinished.reports(Some(&self.room), self.room.changed_at));
        outcome
    }

    /// Whether letting the time pass would change the room.
    pub fn is_behind(&self, now: Moment, end_of_outage: Moment) -> bool {
        self.room.is_behind(now, end_of_outage)
            || self.end_of_untimed_race().is_some_and(|end| end <= now)
    }

    /// Ends the games of a room that is deleted or has expired.
    pub fn discard(&mut self, now: Moment) {
        if !self.is_gone {
            self.is_gone = true;
            self.owed.extend(self.room.unfinished().reports(None, now));
        }
    }

    /// When the room finishes, if nothing happens in it.
    fn finishes_at(&self) -> Option<Moment> {
        self.room.deadline().or(self.end_of_untimed_race())
    }

    fn end_of_untimed_race(&self) -> Option<Moment> {
        self.room.is_untimed_race().then_some(self.expires_at)
    }
}

impl Record for StoredRoom {
    type Key = RoomCode;

    const IS_WATCHED: bool = true;

    fn key_text(code: RoomCode) -> String {
        format!("room:{}", code.expose())
    }

    fn quota(&self) -> Option<Quota> {
        Some(Quota::OtherGames)
    }

    fn expires_at(&self) -> Moment {
        self.expires_at
    }

    /// A room first finishes and delivers its results, however late that is.
    fn has_expired(&self, now: Moment) -> bool {
        let is_done = self.finishes_at().is_none() && self.owed.is_empty();
        self.is_gone || (self.expires_at <= now && is_done)
    }

    /// A player is told of a game's end, and also if its room expires before that.
    fn due_at(&self) -> Option<Moment> {
        let owed_since = self.owed.first().map(|report| report.at);
        if self.is_gone || owed_since.is_some() {
            return owed_since;
        }
        let expiry_of_games =
            || self.room.unfinished().has_running_games().then_some(self.expires_at);
        self.finishes_at().or_else(expiry_of_games)
    }

    fn remains(&self, now: Moment) -> Option<Self> {
        let mut remains = self.clone();
        remains.discard(now);
        (!remains.owed.is_empty()).then_some(remains)
    }

    /// This goes by the room's own time of change, so that noticing a deadline late does not
    /// lengthen its life.
    fn renew(&mut self, _: Moment, ttl: Duration) {
        let room = &self.room;
        let is_kept_for_its_maker = self.maker.is_some() && room.is_finished();
        let life = if is_kept_for_its_maker { ttl.max(LIFE_OF_A_PLAYERS_ROOM) } else { ttl };
        self.expires_at =
            room.changed_at.max(room.deadline().unwrap_or(room.changed_at)).plus(life);
    }

    fn encode(&self) -> String {
        write_json(&RoomFormat::of(self))
    }

    fn decode(bytes: &[u8]) -> Result<Self, StoreError> {
        read_json(bytes, VERSION, RoomFormat::restore)
    }
}
