//! The stored format of a game's result, in a player's entry or in what a room still owes.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::board::{restore_code, restore_codes, restore_optional, texts_of};
use crate::clock::Moment;
use crate::rules::{GameKind, GameResult, Outcome, Rules, Standing, Status};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ResultFormat {
    kind: GameKind,
    finished_at_ms: Moment,
    #[serde(with = "StatusFormat")]
    ending: Status,
    rules: Rules,
    max_attempts: Option<NonZeroU16>,
    hints_used: u16,
    attempts: u16,
    guesses: Vec<String>,
    secret: Option<String>,
    outcome: Option<Outcome>,
    /// The place in a finished room, unless release 1.2 counted the result.
    #[serde(skip_serializing_if = "Option::is_none")]
    standing: Option<Standing>,
}

/// `Status` itself reads any unknown word as `Stopped`, which would hide damage.
#[derive(Serialize, Deserialize)]
#[serde(remote = "Status", rename_all = "snake_case")]
enum StatusFormat {
    Playing,
    Solved,
    Lost,
    GaveUp,
    Waiting,
    TimedOut,
    Stopped,
}

impl ResultFormat {
    pub fn of(result: &GameResult) -> Self {
        Self {
            kind: result.kind,
            finished_at_ms: result.finished_at,
            ending: result.status,
            rules: result.rules,
            max_attempts: result.max_attempts,
            hints_used: result.hints_used,
            attempts: result.attempts,
            guesses: texts_of(&result.guesses),
            secret: result.secret.map(|secret| secret.to_string()),
            outcome: result.outcome,
            standing: result.standing,
        }
    }

    pub fn restore(&self) -> Option<GameResult> {
        let has_no_such_round = matches!(self.kind, GameKind::League(round) if !round.exists());
        (self.ending.has_ended() && !has_no_such_round).then_some(GameResult {
            kind: self.kind,
            finished_at: self.finished_at_ms,
            status: self.ending,
            rules: self.rules,
            max_attempts: self.max_attempts,
            hints_used: self.hints_used,
            attempts: self.attempts,
            guesses: restore_codes(self.rules, &self.guesses)?.into(),
            secret: restore_optional(self.secret.as_ref(), |text| restore_code(self.rules, text))?,
            outcome: self.outcome,
            standing: self.standing,
        })
    }
}
