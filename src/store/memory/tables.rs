//! One hash table for each kind of record.

use dashmap::DashMap;

use super::census::Census;
use crate::clock::Moment;
use crate::records::{Record, Signpost, StoredGame, StoredRoom};
use crate::rules::{League, Profile, Puzzle, Scorecard};

/// A map is locked, swept and grown one shard at a time. With this many, a request waits for at
/// most a few thousand of a million records.
const SHARDS: usize = 256;

/// All the records of one kind. They are boxed, because a hash table has up to twice as many
/// slots as entries.
pub struct Table<R: Record>(pub DashMap<R::Key, Box<R>>);

#[derive(Default)]
pub struct Tables {
    games: Table<StoredGame>,
    rooms: Table<StoredRoom>,
    signposts: Table<Signpost>,
    puzzles: Table<Puzzle>,
    profiles: Table<Profile>,
    leagues: Table<League>,
    scorecards: Table<Scorecard>,
}

/// A record that has a table in the memory store. The other stores keep every kind as text.
pub trait Storable: Record {
    fn table(tables: &Tables) -> &Table<Self>;
}

impl Storable for StoredGame {
    fn table(tables: &Tables) -> &Table<Self> {
        &tables.games
    }
}

impl Storable for StoredRoom {
    fn table(tables: &Tables) -> &Table<Self> {
        &tables.rooms
    }
}

impl Storable for Signpost {
    fn table(tables: &Tables) -> &Table<Self> {
        &tables.signposts
    }
}

impl Storable for Puzzle {
    fn table(tables: &Tables) -> &Table<Self> {
        &tables.puzzles
    }
}

impl Storable for Profile {
    fn table(tables: &Tables) -> &Table<Self> {
        &tables.profiles
    }
}

impl Storable for League {
    fn table(tables: &Tables) -> &Table<Self> {
        &tables.leagues
    }
}

impl Storable for Scorecard {
    fn table(tables: &Tables) -> &Table<Self> {
        &tables.scorecards
    }
}

impl Tables {
    /// Drops the records that have expired, and takes them off the `census`.
    pub fn sweep(&self, now: Moment, census: &Census) {
        // This pattern names every table, so that a new one cannot be forgotten here.
        let Self { games, rooms, signposts, puzzles, profiles, leagues, scorecards } = self;
        games.sweep(now, census);
        rooms.sweep(now, census);
        signposts.sweep(now, census);
        puzzles.sweep(now, census);
        profiles.sweep(now, census);
        leagues.sweep(now, census);
        scorecards.sweep(now, census);
    }
}

impl<R: Record> Default for Table<R> {
    fn default() -> Self {
        Self(DashMap::with_shard_amount(SHARDS))
    }
}

impl<R: Record> Table<R> {
    fn sweep(&self, now: Moment, census: &Census) {
        self.0.retain(|_, record| {
            let is_alive = now < record.expires_at();
            if !is_alive {
                census.remove(record.quota());
            }
            is_alive
        });
        if self.0.len() * 4 <= self.0.capacity() {
            self.0.shrink_to_fit();
        }
    }
}
