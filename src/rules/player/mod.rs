//! All that is kept for one player.
//!
//! A game counts exactly once, with no transaction. It is listed in `open` before it is made, and
//! [`Player::settle`] takes it off that list in the same write that counts it.

mod calendar;
mod import;
mod leagues;
mod statistics;

use std::time::Duration;

pub use calendar::{Calendar, Day};
pub use import::Import;
pub use leagues::LeagueLink;
use serde::{Deserialize, Serialize};
pub use statistics::{Outcomes, SoloStatistics, Statistics};

use super::{Date, GameKind, GameResult, Name, Progress};
use crate::clock::Moment;
use crate::ids::{GameId, HostKey, KeyHash, RoomCode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub key_hash: KeyHash,
    pub name: Name,
    pub created_at: Moment,
    pub used_at: Moment,
    pub statistics: Statistics,
    pub calendar: Calendar,
    /// This and the next two lists have the newest first.
    pub open: Vec<OpenGame>,
    pub hosting: Vec<HostedRoom>,
    pub results: Vec<GameResult>,
    /// The sources whose figures have been imported.
    pub imports: Vec<String>,
    pub leagues: Vec<LeagueLink>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpenGame {
    #[serde(rename = "game")]
    pub id: GameId,
    #[serde(rename = "opened_at_ms")]
    pub opened_at: Moment,
    /// A solo game with a chosen secret does not count.
    pub counts: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HostedRoom {
    #[serde(rename = "room")]
    pub code: RoomCode,
    pub host_key: HostKey,
}

impl Player {
    pub const LIFE: Duration = Duration::from_hours(400 * 24);
    /// `GET /me` trims `open` to this many running games.
    const MAX_RUNNING: usize = 50;
    /// Until then `open` may also hold games that have expired, or that a crash left uncounted.
    const MAX_OPEN: usize = 200;
    pub const MAX_HOSTING: usize = 20;
    const MAX_RESULTS: usize = 100;

    pub fn new(key_hash: KeyHash, name: Name, now: Moment) -> Self {
        Self {
            key_hash,
            name,
            created_at: now,
            used_at: now,
            statistics: Statistics::default(),
            calendar: Calendar::default(),
            open: Vec::new(),
            hosting: Vec::new(),
            results: Vec::new(),
            imports: Vec::new(),
            leagues: Vec::new(),
        }
    }

    /// Lists a game that is about to be made. Doing so again changes nothing.
    pub fn open_game(&mut self, game: OpenGame) {
        let is_counted = self.results.iter().any(|result| result.game == game.id);
        if !is_counted && self.open.iter().all(|open| open.id != game.id) {
            self.open.insert(0, game);
            self.open.truncate(Self::MAX_OPEN);
        }
    }

    /// Returns the id of the player's one game on `date`, which is `new_id` if they had none.
    /// `None` means that the date has a result, and its game is no longer known.
    pub fn open_daily(&mut self, date: Date, new_id: GameId, now: Moment) -> Option<GameId> {
        if self.calendar.has_result(date) {
            return self.calendar.game_on(date);
        }
        let id = self.calendar.claim(date, new_id);
        self.open_game(OpenGame { id, opened_at: now, counts: true });
        Some(id)
    }

    pub fn host(&mut self, room: HostedRoom) {
        self.hosting.insert(0, room);
        self.hosting.truncate(Self::MAX_HOSTING);
    }

    /// A rematch takes its room's place in the list. Without a `latest_room` the room is gone.
    pub fn follow_hosted_room(&mut self, code: RoomCode, latest_room: Option<RoomCode>) {
        let Some(index) = self.hosting.iter().position(|hosted| hosted.code == code) else {
            return;
        };
        match latest_room {
            Some(latest) => self.hosting[index].code = latest,
            None => self.hosting.retain(|hosted| hosted.code != code),
        }
    }

    /// Counts a game that has ended. It is safe to repeat, in any order and at any time.
    pub fn settle(&mut self, id: GameId, progress: &Progress) {
        match progress {
            Progress::Running { .. } => {}
            Progress::Ended(result) => match self.take_open(id) {
                Some(open) if open.counts => self.count(result),
                Some(_) => {}
                None => self.complete(result),
            },
            Progress::Void => {
                self.take_open(id);
                self.calendar.release(id);
                if let Some(result) = self.result_awaiting_finish(id) {
                    result.awaits_finish = false;
                }
            }
            Progress::Forfeited(date) => {
                self.take_open(id);
                self.calendar.add(Day { date: *date, attempts: 0 });
            }
        }
    }

    /// `running` has the newest first, each with its kind and its attempts. The games that drop
    /// out can still be played, but will not be counted.
    ///
    /// The page starts a solo game on every visit. So such a game with no guess drops out first,
    /// unless it is among the very latest.
    pub fn trim_open(&mut self, running: impl Iterator<Item = (GameId, GameKind, u16)>) {
        const VERY_LATEST: usize = 10;
        let (abandoned, wanted): (Vec<_>, Vec<_>) =
            running.enumerate().partition(|&(place, (_, kind, attempts))| {
                kind == GameKind::Solo && attempts == 0 && place >= VERY_LATEST
            });
        for (_, (id, ..)) in wanted.into_iter().chain(abandoned).skip(Self::MAX_RUNNING) {
            self.take_open(id);
        }
    }

    fn take_open(&mut self, id: GameId) -> Option<OpenGame> {
        let index = self.open.iter().position(|open| open.id == id)?;
        Some(self.open.remove(index))
    }

    fn count(&mut self, result: &GameResult) {
        self.statistics.add(result);
        if let GameKind::Daily(date) = result.kind {
            self.calendar.add(Day { date, attempts: result.solved_in().unwrap_or(0) });
        }
        let place = self.results.partition_point(|other| other.finished_at > result.finished_at);
        self.results.insert(place, result.clone());
        self.results.truncate(Self::MAX_RESULTS);
    }

    /// A racer's game counts as played when it ends. The win and the secret may come much later.
    fn complete(&mut self, result: &GameResult) {
        if let Some(earlier) = self.result_awaiting_finish(result.game)
            && !result.awaits_finish
        {
            *earlier = GameResult { finished_at: earlier.finished_at, ..result.clone() };
            self.statistics.add_finish_of_race(result);
        }
    }

    fn result_awaiting_finish(&mut self, id: GameId) -> Option<&mut GameResult> {
        self.results.iter_mut().find(|result| result.game == id && result.awaits_finish)
    }
}
