//! The stored format of a scoresheet.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::board::{restore_board, texts_of};
use super::{Record, read_json, write_json};
use crate::clock::Moment;
use crate::rules::{PlayedRound, Rules, Scoresheet, ScoresheetKey, SkillPoints, Status};
use crate::store::{Quota, StoreError};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoresheetFormat {
    version: u64,
    /// All rounds share these two. They mean nothing on an empty sheet.
    rules: Rules,
    max_attempts: Option<NonZeroU16>,
    rounds: BTreeMap<u16, RoundFormat>,
    /// When to check that its league is still there.
    check_at_ms: Moment,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RoundFormat {
    secret: String,
    guesses: Vec<String>,
    gave_up: bool,
    began_at_ms: Moment,
    ended_at_ms: Moment,
    /// In millionths, once the round has been reviewed.
    skill_points: Option<SkillPoints>,
}

impl Record for Scoresheet {
    type Key = ScoresheetKey;

    fn key_text(ScoresheetKey { league, first_game, index }: ScoresheetKey) -> String {
        format!("scoresheet:{}:{}:{index}", league.expose(), first_game.expose())
    }

    /// A league's roster and its number of rounds limit its scoresheets.
    fn quota(&self) -> Option<Quota> {
        None
    }

    /// It is deleted with its scorecard.
    fn expires_at(&self) -> Moment {
        Moment::LAST
    }

    fn due_at(&self) -> Option<Moment> {
        Some(self.check_at)
    }

    fn encode(&self) -> String {
        let board = self.rounds.values().next().map(|round| &round.board);
        let format = |(&number, round)| (number, RoundFormat::of(round));
        write_json(&ScoresheetFormat {
            version: VERSION,
            rules: board.map(|board| board.rules()).unwrap_or_default(),
            max_attempts: board.and_then(|board| board.max_attempts()),
            rounds: self.rounds.iter().map(format).collect(),
            check_at_ms: self.check_at,
        })
    }

    fn decode(bytes: &[u8]) -> Result<Self, StoreError> {
        read_json(bytes, VERSION, |sheet: ScoresheetFormat| {
            let restore =
                |(&number, round): (_, &RoundFormat)| Some((number, round.restore(&sheet)?));
            let rounds = sheet.rounds.iter().map(restore).collect::<Option<_>>()?;
            (sheet.version == VERSION).then_some(Self { rounds, check_at: sheet.check_at_ms })
        })
    }
}

impl RoundFormat {
    fn of(round: &PlayedRound) -> Self {
        Self {
            secret: round.board.secret().to_string(),
            guesses: texts_of(round.board.guesses()),
            gave_up: round.board.status() == Status::GaveUp,
            began_at_ms: round.began_at,
            ended_at_ms: round.ended_at,
            skill_points: round.skill_points,
        }
    }

    fn restore(&self, sheet: &ScoresheetFormat) -> Option<PlayedRound> {
        let Self { secret, guesses, gave_up, .. } = self;
        let board = restore_board(sheet.rules, sheet.max_attempts, secret, guesses, *gave_up)?;
        let has_ended = board.status().has_ended();
        has_ended.then_some(PlayedRound {
            board,
            began_at: self.began_at_ms,
            ended_at: self.ended_at_ms,
            skill_points: self.skill_points,
        })
    }
}
