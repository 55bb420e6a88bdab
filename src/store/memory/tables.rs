//! One hash table for each kind of record.

use dashmap::DashMap;

use super::counts::Counts;
use crate::clock::Moment;
use crate::rules::{League, Player, Puzzle, Scorecard};
use crate::store::records::{MatchOffer, Record, StoredGame, StoredRoom};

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
    match_offers: Table<MatchOffer>,
    puzzles: Table<Puzzle>,
    players: Table<Player>,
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

impl Storable for MatchOffer {
    fn table(tables: &Tables) -> &Table<Self> {
        &tables.match_offers
    }
}

impl Storable for Puzzle {
    fn table(tables: &Tables) -> &Table<Self> {
        &tables.puzzles
    }
}

impl Storable for Player {
    fn table(tables: &Tables) -> &Table<Self> {
        &tables.players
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
    /// Drops the records that have expired, and takes them off the `counts`.
    pub fn sweep(&self, now: Moment, counts: &Counts) {
        // This pattern names every table, so that a new one cannot be forgotten here.
        let Self { games, rooms, match_offers, puzzles, players, leagues, scorecards } = self;
        games.sweep(now, counts);
        rooms.sweep(now, counts);
        match_offers.sweep(now, counts);
        puzzles.sweep(now, counts);
        players.sweep(now, counts);
        leagues.sweep(now, counts);
        scorecards.sweep(now, counts);
    }
}

impl<R: Record> Default for Table<R> {
    fn default() -> Self {
        Self(DashMap::with_shard_amount(SHARDS))
    }
}

impl<R: Record> Table<R> {
    fn sweep(&self, now: Moment, counts: &Counts) {
        self.0.retain(|_, record| {
            let is_alive = now < record.expires_at();
            if !is_alive {
                counts.remove(record.quota());
            }
            is_alive
        });
        if self.0.len() * 4 <= self.0.capacity() {
            self.0.shrink_to_fit();
        }
    }
}
