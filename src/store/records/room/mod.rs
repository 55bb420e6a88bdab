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
use crate::rules::Room;
use crate::store::{Quota, StoreError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRoom {
    pub room: Room,
    pub expires_at: Moment,
}

impl StoredRoom {
    pub fn new(room: Room, ttl: Duration) -> Self {
        Self { expires_at: expiry_of(&room, ttl), room }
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

    /// A room whose clock runs finishes first, however late that is noticed.
    fn has_expired(&self, now: Moment) -> bool {
        self.expires_at <= now && self.room.deadline().is_none()
    }

    fn due_at(&self) -> Option<Moment> {
        self.room.deadline()
    }

    /// This goes by the room's own time of change, so that noticing a deadline late does not
    /// lengthen its life.
    fn renew(&mut self, _: Moment, ttl: Duration) {
        self.expires_at = expiry_of(&self.room, ttl);
    }

    fn encode(&self) -> String {
        write_json(&RoomFormat::of(self))
    }

    fn decode(bytes: &[u8]) -> Result<Self, StoreError> {
        read_json(bytes, VERSION, RoomFormat::restore)
    }
}

fn expiry_of(room: &Room, ttl: Duration) -> Moment {
    room.changed_at.max(room.deadline().unwrap_or(room.changed_at)).plus(ttl)
}
