//! The stored format of a daily puzzle.

use serde::{Deserialize, Serialize};

use super::board::restore_code;
use super::{Record, read_json, write_json};
use crate::clock::Moment;
use crate::rules::{Date, Puzzle, PuzzleResults};
use crate::store::{Quota, StoreError};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PuzzleFormat {
    version: u64,
    date: Date,
    secret: String,
    finished: u64,
    histogram: [u64; 9],
}

impl Record for Puzzle {
    type Key = Date;

    fn key_text(date: Date) -> String {
        format!("puzzle:{date}")
    }

    /// At most ten puzzles are stored at once, and a full store must not cost a day its puzzle.
    fn quota(&self) -> Option<Quota> {
        None
    }

    fn expires_at(&self) -> Moment {
        Self::forgotten_at(self.date)
    }

    fn encode(&self) -> String {
        write_json(&PuzzleFormat {
            version: VERSION,
            date: self.date,
            secret: self.secret.to_string(),
            finished: self.results.finished,
            histogram: self.results.histogram,
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self, StoreError> {
        read_json(bytes, VERSION, |format: PuzzleFormat| {
            let PuzzleFormat { version, date, secret, finished, histogram } = format;
            let (secret, results) =
                (restore_code(Self::RULES, &secret)?, PuzzleResults { finished, histogram });
            (1..=VERSION).contains(&version).then_some(Self { date, secret, results })
        })
    }
}
