//! A player's account and totals. Each of their games is an [`Entry`] of its own.

mod calendar;
mod device_link;
mod entry;
mod import;
mod leagues;
mod progress;
mod statistics;

use std::time::Duration;

pub use calendar::{Calendar, DailyGame, Day};
pub use device_link::DeviceLink;
pub use entry::{Entry, EntryList};
pub use import::Import;
pub use leagues::LeagueLink;
pub use progress::{MonthTally, Progress};
pub use statistics::{Outcomes, SoloStatistics, Statistics};

use super::Name;
use crate::clock::Moment;
use crate::ids::{KeyHash, RoomCode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub key_hash: KeyHash,
    /// The key before. It can ask for another new key until the present one is first used.
    pub old_key_hash: Option<KeyHash>,
    pub keys_replaced: u32,
    pub device_link: Option<DeviceLink>,
    pub name: Name,
    pub created_at: Moment,
    pub used_at: Moment,
    pub statistics: Statistics,
    pub calendar: Calendar,
    pub progress: Progress,
    /// The number of the latest entry in each list.
    pub games_opened: u64,
    pub results_counted: u64,
    /// The newest comes first.
    pub hosting: Vec<RoomCode>,
    /// The sources whose figures have been imported.
    pub imports: Vec<String>,
    pub leagues: Vec<LeagueLink>,
}

impl Player {
    pub const LIFE: Duration = Duration::from_hours(400 * 24);
    pub const MAX_HOSTING: usize = 20;

    pub fn new(key_hash: KeyHash, name: Name, now: Moment) -> Self {
        Self {
            key_hash,
            old_key_hash: None,
            keys_replaced: 0,
            device_link: None,
            name,
            created_at: now,
            used_at: now,
            statistics: Statistics::default(),
            calendar: Calendar::default(),
            progress: Progress::default(),
            games_opened: 0,
            results_counted: 0,
            hosting: Vec::new(),
            imports: Vec::new(),
            leagues: Vec::new(),
        }
    }

    /// Says whether the key that was `sent` may be replaced. If not, nothing changes.
    pub fn replace_key(&mut self, sent: KeyHash, new: KeyHash, now: Moment) -> bool {
        let is_allowed = sent == self.key_hash || Some(sent) == self.old_key_hash;
        if is_allowed {
            (self.old_key_hash, self.key_hash) = (Some(sent), new);
            self.keys_replaced = self.keys_replaced.wrapping_add(1);
            self.device_link = None;
            self.note_use(now);
        }
        is_allowed
    }

    /// Reading renews a player only once an hour, so that not every reading is a write.
    pub fn is_due_to_note_use(&self, now: Moment) -> bool {
        now.since(self.used_at) >= Duration::from_hours(1)
    }

    pub fn note_use(&mut self, now: Moment) {
        // Another replica's clock may be ahead of this one's.
        self.used_at = self.used_at.max(now);
        self.device_link.take_if(|link| link.expires_at <= now);
    }

    /// In a full list the oldest of the `finished` rooms gives up its place, or else the oldest.
    pub fn host(&mut self, room: RoomCode, finished: &[RoomCode]) {
        if self.hosting.contains(&room) {
            return;
        }
        if self.hosting.len() >= Self::MAX_HOSTING
            && let Some(index) = self.hosting.iter().rposition(|old| finished.contains(old))
        {
            self.hosting.remove(index);
        }
        self.hosting.insert(0, room);
        self.hosting.truncate(Self::MAX_HOSTING);
    }

    /// A rematch takes its room's place in the list. Without a `latest_room` the room is gone.
    pub fn follow_hosted_room(&mut self, code: RoomCode, latest_room: Option<RoomCode>) {
        let Some(index) = self.hosting.iter().position(|&hosted| hosted == code) else { return };
        match latest_room {
            Some(latest) => self.hosting[index] = latest,
            None => self.hosting.retain(|&hosted| hosted != code),
        }
    }
}
