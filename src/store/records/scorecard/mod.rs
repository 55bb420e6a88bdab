//! The stored format of a scorecard.

mod v1;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
pub use v1::ScorecardV1;

use super::marks::{marks_in, text_of_marks};
use super::{Record, read_newest_json, write_json};
use crate::clock::Moment;
use crate::ids::{GameId, KeyHash, LeagueCode, PlayerId};
use crate::rules::{Month, Scorecard, SeriesOptions, SeriesTotals};
use crate::store::{Quota, StoreError};

const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScorecardFormat {
    version: u64,
    /// A mark for each round played, as `marks.rs` describes.
    rounds: String,
    next_game: Option<GameId>,
    #[serde(default)]
    totals: SeriesTotals,
    /// 31 marks for each month.
    months: BTreeMap<Month, String>,
    /// The hash of the token with which it came to this player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    handed_over_by: Option<KeyHash>,
    /// When to check that its league still has it. This is in the past while a review is owed.
    check_at_ms: Moment,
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

    /// It is deleted with its league.
    fn expires_at(&self) -> Moment {
        Moment::LAST
    }

    fn due_at(&self) -> Option<Moment> {
        Some(self.check_at)
    }

    fn encode(&self) -> String {
        write_json(&ScorecardFormat {
            version: VERSION,
            rounds: text_of_marks(self.rounds.iter().copied().map(Some)),
            next_game: self.next_game,
            totals: self.totals,
            months: self
                .months
                .iter()
                .map(|(&month, &days)| (month, text_of_marks(days)))
                .collect(),
            handed_over_by: self.handed_over_by,
            check_at_ms: self.check_at,
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self, StoreError> {
        read_newest_json(bytes, VERSION, ScorecardFormat::restore)
    }
}

impl ScorecardFormat {
    fn restore(self) -> Option<Scorecard> {
        let rounds_begun = self.rounds.len() + usize::from(self.next_game.is_some());
        let SeriesTotals { lost, given_up, unreviewed, first_game, .. } = self.totals;
        let is_possible = self.version == VERSION
            && rounds_begun <= SeriesOptions::MAX_ROUNDS.into()
            && usize::from(lost.max(given_up).max(unreviewed)) <= self.rounds.len()
            && (unreviewed == 0 || first_game.is_some());
        let month =
            |(&month, days): (&Month, &String)| Some((month, marks_in(days)?.try_into().ok()?));
        is_possible.then_some(Scorecard {
            rounds: marks_in(&self.rounds)?.into_iter().collect::<Option<_>>()?,
            next_game: self.next_game,
            totals: self.totals,
            months: self.months.iter().map(month).collect::<Option<_>>()?,
            handed_over_by: self.handed_over_by,
            check_at: self.check_at_ms,
        })
    }
}
