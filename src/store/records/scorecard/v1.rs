//! Version 1 of a stored scorecard, which lists the games that are still to be entered.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::VERSION;
use crate::clock::Moment;
use crate::ids::GameId;
use crate::rules::{Date, Month, Scorecard, SeriesTotals};
use crate::store::StoreError;
use crate::store::records::read_json;

pub struct ScorecardV1 {
    pub scorecard: Scorecard,
    /// Some of these may have ended.
    pub open: Vec<OpenGame>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OpenGame {
    pub game: GameId,
    /// A series' game has none, and is the next round.
    pub date: Option<Date>,
    /// A round whose game was made and is missing has no points.
    pub is_made: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScorecardFormat {
    version: u64,
    open: Vec<OpenGame>,
    rounds: String,
    months: BTreeMap<Month, String>,
    expires_at_ms: Moment,
}

impl ScorecardV1 {
    pub fn decode(text: &str) -> Result<Self, StoreError> {
        read_json(text.as_bytes(), 1, |old: ScorecardFormat| {
            let next_round = old.open.iter().find(|open| open.date.is_none());
            let rounds_begun = old.rounds.len() + usize::from(next_round.is_some());
            let private_rounds = rounds_begun.try_into().ok()?;
            let format = super::ScorecardFormat {
                version: VERSION,
                rounds: old.rounds,
                next_game: next_round.map(|open| open.game),
                totals: SeriesTotals { private_rounds, ..SeriesTotals::default() },
                months: old.months,
                handed_over_by: None,
                check_at_ms: old.expires_at_ms,
            };
            (old.version == 1).then_some(Self { scorecard: format.restore()?, open: old.open })
        })
    }
}
