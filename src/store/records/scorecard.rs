//! The stored format of a scorecard. A table reads a hundred of these, so each result is one
//! character: its attempts in base 36, or `-` for a date that was not played.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Record, read_json, write_json};
use crate::clock::Moment;
use crate::ids::{LeagueCode, PlayerId};
use crate::rules::{Month, OpenEntry, RoomOptions, Scorecard, SeriesOptions};
use crate::store::{Quota, StoreError};

const VERSION: u64 = 1;
const BASE: u32 = 36;
const NOT_PLAYED: char = '-';
const _: () = assert!((RoomOptions::MAX_ATTEMPTS as u32) < BASE, "a result must be one digit");

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScorecardFormat {
    version: u64,
    open: Vec<OpenEntry>,
    rounds: String,
    months: BTreeMap<Month, String>,
    expires_at_ms: Moment,
}

impl Record for Scorecard {
    type Key = (LeagueCode, PlayerId);

    fn key_text((league, player): Self::Key) -> String {
        format!("scorecard:{}:{}", league.expose(), player.expose())
    }

    /// A league's roster limits its scorecards.
    fn quota(&self) -> Option<Quota> {
        None
    }

    fn expires_at(&self) -> Moment {
        self.expires_at
    }

    fn renew(&mut self, now: Moment, _: Duration) {
        self.keep_for_league_changed_at(now);
    }

    fn encode(&self) -> String {
        let month = |(month, results): (&Month, &[Option<u8>; 31])| {
            (*month, results.iter().copied().map(character_for).collect())
        };
        write_json(&ScorecardFormat {
            version: VERSION,
            open: self.open.clone(),
            rounds: self.rounds.iter().map(|&result| character_for(Some(result))).collect(),
            months: self.months.iter().map(month).collect(),
            expires_at_ms: self.expires_at,
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self, StoreError> {
        read_json(bytes, VERSION, ScorecardFormat::restore)
    }
}

impl ScorecardFormat {
    fn restore(self) -> Option<Scorecard> {
        let open_rounds = self.open.iter().filter(|open| open.date.is_none()).count();
        let is_possible = (1..=VERSION).contains(&self.version)
            && open_rounds <= 1
            && self.rounds.len() + open_rounds <= SeriesOptions::MAX_ROUNDS.into();
        let month = |(month, results): (&Month, &String)| {
            let results: Option<Vec<_>> = results.chars().map(result_in).collect();
            Some((*month, results?.try_into().ok()?))
        };
        is_possible.then_some(Scorecard {
            open: self.open,
            rounds: self.rounds.chars().map(|round| result_in(round)?).collect::<Option<_>>()?,
            months: self.months.iter().map(month).collect::<Option<_>>()?,
            expires_at: self.expires_at_ms,
        })
    }
}

fn character_for(result: Option<u8>) -> char {
    result.and_then(|attempts| char::from_digit(attempts.into(), BASE)).unwrap_or(NOT_PLAYED)
}

/// The outer `None` means that the character is damaged.
fn result_in(character: char) -> Option<Option<u8>> {
    match character {
        NOT_PLAYED => Some(None),
        digit => Some(Some(digit.to_digit(BASE)? as u8)),
    }
}
