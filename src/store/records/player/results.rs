//! One of a profile's results, as it is stored.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use crate::clock::Moment;
use crate::ids::GameId;
use crate::rules::{Date, GameKind, GameResult, Outcome, Status};
use crate::store::records::board::{RulesFormat, restore_code, restore_optional, texts_of};
use crate::store::records::league::RoundFormat;
use crate::store::records::level::LevelFormat;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ResultFormat {
    game: String,
    kind: KindFormat,
    finished_at_ms: u64,
    ending: EndingFormat,
    rules: RulesFormat,
    max_attempts: Option<NonZeroU16>,
    hints_used: u16,
    attempts: u16,
    guesses: Vec<String>,
    secret: Option<String>,
    outcome: Option<OutcomeFormat>,
    awaits_finish: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum KindFormat {
    Solo,
    Daily(String),
    Race,
    Duel,
    Computer(LevelFormat),
    League(RoundFormat),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum EndingFormat {
    Solved,
    Lost,
    GaveUp,
    TimedOut,
    Stopped,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum OutcomeFormat {
    Won,
    Drawn,
    Lost,
}

impl ResultFormat {
    pub fn of(result: &GameResult) -> Self {
        Self {
            game: result.game.expose().to_string(),
            kind: match result.kind {
                GameKind::Solo => KindFormat::Solo,
                GameKind::Daily(date) => KindFormat::Daily(date.to_string()),
                GameKind::Race => KindFormat::Race,
                GameKind::Duel => KindFormat::Duel,
                GameKind::Computer(level) => KindFormat::Computer(LevelFormat::of(level)),
                GameKind::League(round) => KindFormat::League(RoundFormat::of(round)),
            },
            finished_at_ms: result.finished_at.millis(),
            ending: match result.status {
                Status::Solved => EndingFormat::Solved,
                Status::Lost => EndingFormat::Lost,
                Status::GaveUp => EndingFormat::GaveUp,
                Status::TimedOut => EndingFormat::TimedOut,
                // A result never has the last two.
                Status::Stopped | Status::Waiting | Status::Playing => EndingFormat::Stopped,
            },
            rules: RulesFormat::of(result.rules),
            max_attempts: result.max_attempts,
            hints_used: result.hints_used,
            attempts: result.attempts,
            guesses: texts_of(&result.guesses),
            secret: result.secret.map(|secret| secret.to_string()),
            outcome: result.outcome.map(|outcome| match outcome {
                Outcome::Won => OutcomeFormat::Won,
                Outcome::Drawn => OutcomeFormat::Drawn,
                Outcome::Lost => OutcomeFormat::Lost,
            }),
            awaits_finish: result.awaits_finish,
        }
    }

    pub fn restore(&self) -> Option<GameResult> {
        let rules = self.rules.restore()?;
        let code = |text: &String| restore_code(rules, text);
        Some(GameResult {
            game: GameId::parse(&self.game)?,
            kind: match &self.kind {
                KindFormat::Solo => GameKind::Solo,
                KindFormat::Daily(date) => GameKind::Daily(Date::parse(date)?),
                KindFormat::Race => GameKind::Race,
                KindFormat::Duel => GameKind::Duel,
                KindFormat::Computer(level) => GameKind::Computer(level.restore()),
                KindFormat::League(round) => GameKind::League(round.restore()?),
            },
            finished_at: Moment::from_millis(self.finished_at_ms)?,
            status: match self.ending {
                EndingFormat::Solved => Status::Solved,
                EndingFormat::Lost => Status::Lost,
                EndingFormat::GaveUp => Status::GaveUp,
                EndingFormat::TimedOut => Status::TimedOut,
                EndingFormat::Stopped => Status::Stopped,
            },
            rules,
            max_attempts: self.max_attempts,
            hints_used: self.hints_used,
            attempts: self.attempts,
            guesses: self.guesses.iter().map(code).collect::<Option<_>>()?,
            secret: restore_optional(self.secret.as_ref(), code)?,
            outcome: self.outcome.map(|outcome| match outcome {
                OutcomeFormat::Won => Outcome::Won,
                OutcomeFormat::Drawn => Outcome::Drawn,
                OutcomeFormat::Lost => Outcome::Lost,
            }),
            awaits_finish: self.awaits_finish,
        })
    }
}
