//! One hash table for each kind of record.

use dashmap::DashMap;

use super::counts::Counts;
use crate::clock::Moment;
use crate::rules::{FirstPuzzle, League, Player, Puzzle, Scorecard, Scoresheet};
use crate::store::records::{MatchOffer, Receipt, Record, StoredGame, StoredRoom};

/// A map is locked, swept and grown one shard at a time. With this many, a request waits for at
/// most a few thousand of a million records.
const SHARDS: usize = 256;

/// All the records of one kind. They are boxed, because a hash table has up to twice as many
/// slots as entries.
pub struct Table<R: Record>(pub DashMap<R::Key, Box<R>>);

/// A record that has a table in the memory store. The other stores keep every kind as text.
pub trait Storable: Record {
    fn table(tables: &Tables) -> &Table<Self>;
}

macro_rules! tables {
    ($($name:ident: $record:ty,)*) => {
        #[derive(Default)]
        pub struct Tables {
            $($name: Table<$record>,)*
        }

        impl Tables {
            /// Drops the records that have expired, and takes them off the `counts`.
            pub fn sweep(&self, now: Moment, counts: &Counts) {
                $(self.$name.sweep(now, counts);)*
            }
        }

        $(impl Storable for $record {
            fn table(tables: &Tables) -> &Table<Self> {
                &tables.$name
            }
        })*
    };
}

tables! {
    games: StoredGame,
    rooms: StoredRoom,
    match_offers: MatchOffer,
    receipts: Receipt,
    puzzles: Puzzle,
    first_puzzle: FirstPuzzle,
    players: Player,
    leagues: League,
    scorecards: Scorecard,
    scoresheets: Scoresheet,
}

impl<R: Record> Default for Table<R> {
    fn default() -> Self {
        Self(DashMap::with_shard_amount(SHARDS))
    }
}

impl<R: Record> Table<R> {
    fn sweep(&self, now: Moment, counts: &Counts) {
        self.0.retain(|_, record| {
            let is_alive = now < record.kept_until();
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
