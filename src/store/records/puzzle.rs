//! The stored formats of a daily puzzle, and of the date of the first. Both are kept for good.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::board::restore_code;
use super::{Record, read_json, write_json};
use crate::clock::Moment;
use crate::ids::GameId;
use crate::rules::{Date, FirstPuzzle, Puzzle, PuzzleResults, Ticket};
use crate::store::{Quota, StoreError};

/// Version 1 lacks `tickets`.
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzleFormat {
    version: u64,
    date: Date,
    secret: String,
    finished: u64,
    histogram: [u64; 9],
    #[serde(default, skip_serializing_if = "HashMap::is_empty")]
    tickets: HashMap<GameId, Ticket>,
}

impl Record for Puzzle {
    type Key = Date;

    fn key_text(date: Date) -> String {
        format!("puzzle:{date}")
    }

    /// There is one puzzle a day, and a full store must not cost a day its puzzle.
    fn quota(&self) -> Option<Quota> {
        None
    }

    fn expires_at(&self) -> Moment {
        Moment::LAST
    }

    fn encode(&self) -> String {
        write_json(&PuzzleFormat {
            version: VERSION,
            date: self.date,
            secret: self.secret.to_string(),
            finished: self.results.finished,
            histogram: self.results.histogram,
            tickets: self.results.tickets.clone(),
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self, StoreError> {
        read_json(bytes, VERSION, |format: PuzzleFormat| {
            let PuzzleFormat { version, date, secret, finished, histogram, tickets } = format;
            let (secret, results) = (
                restore_code(Self::RULES, &secret)?,
                PuzzleResults { finished, histogram, tickets },
            );
            (1..=VERSION).contains(&version).then_some(Self { date, secret, results })
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FirstPuzzleFormat {
    version: u64,
    date: Date,
}

impl Record for FirstPuzzle {
    type Key = ();

    fn key_text((): ()) -> String {
        "first-puzzle:date".into()
    }

    fn quota(&self) -> Option<Quota> {
        None
    }

    fn expires_at(&self) -> Moment {
        Moment::LAST
    }

    fn encode(&self) -> String {
        write_json(&FirstPuzzleFormat { version: 1, date: self.date })
    }

    fn decode(bytes: &[u8]) -> Result<Self, StoreError> {
        read_json(bytes, 1, |FirstPuzzleFormat { version, date }| {
            (version == 1).then_some(Self { date })
        })
    }
}
