//! Request bodies: from bytes as people really send them to typed values.

mod body;
mod fields;
mod syntax;

use std::num::NonZeroU16;

pub use body::{Json, parse, read};
use fields::{Fields, FromFields};

use crate::api::Problem;
use crate::rules::{Draft, Length, MAX_GUESSES, Rules, Score, Turn};
use crate::service::NewGame;

const MAX_HISTORY: usize = 100;

pub struct GuessRequest {
    pub guess: Draft,
    pub attempt: Option<u64>,
}

pub struct SolverRequest {
    pub rules: Rules,
    pub history: Vec<Turn>,
}

pub struct NoFields;

struct HistoryEntry {
    guess: Draft,
    score: Score,
}

impl FromFields for NewGame {
    const FIELDS: &[&str] = &["length", "zero", "repeats", "max_attempts", "secret"];
    const EXAMPLE: &str = r#"{"length":4}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        let rules = rules_in(fields)?;
        let max_attempts = fields.integer("max_attempts", 1..=MAX_GUESSES.into())?;
        let max_attempts = max_attempts.and_then(|limit| NonZeroU16::new(limit as u16));
        let bad_code = |fault| Problem::bad_code("secret", fault, rules);
        let secret = fields.code("secret")?.map(|draft| rules.read(&draft).map_err(bad_code));
        Ok(Self { rules, max_attempts, secret: secret.transpose()? })
    }
}

impl FromFields for GuessRequest {
    const FIELDS: &[&str] = &["guess", "attempt"];
    const EXAMPLE: &str = r#"{"guess":"123"}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        Ok(Self {
            guess: fields.required("guess", fields.code("guess")?)?,
            attempt: fields.integer("attempt", 1..=u64::MAX)?,
        })
    }
}

impl FromFields for SolverRequest {
    const FIELDS: &[&str] = &["length", "zero", "repeats", "history"];
    const EXAMPLE: &str = r#"{"history":[{"guess":"123","ball":1,"strike":0}]}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        let rules = rules_in(fields)?;
        let turn = |(index, HistoryEntry { guess, score })| match rules.read(&guess) {
            Ok(guess) => Ok(Turn { guess, score }),
            Err(fault) => Err(Problem::bad_code(&format!("history[{index}].guess"), fault, rules)),
        };
        let entries = fields.list("history", MAX_HISTORY)?;
        Ok(Self {
            rules,
            history: entries.into_iter().enumerate().map(turn).collect::<Result<_, _>>()?,
        })
    }
}

impl FromFields for HistoryEntry {
    const FIELDS: &[&str] = &["guess", "ball", "strike", "attempt"];
    const EXAMPLE: &str = r#"{"guess":"123","ball":1,"strike":0}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        // A count too high for any code is left for the solver to call a contradiction.
        let count = |name| -> Result<u8, Problem> {
            let count = fields.required(name, fields.integer(name, 0..=u64::MAX)?)?;
            Ok(count.try_into().unwrap_or(u8::MAX))
        };
        let GuessRequest { guess, .. } = GuessRequest::from_fields(fields)?;
        Ok(Self { guess, score: Score { ball: count("ball")?, strike: count("strike")? } })
    }
}

impl FromFields for NoFields {
    const FIELDS: &[&str] = &[];
    const EXAMPLE: &str = "{}";

    fn from_fields(_: &Fields) -> Result<Self, Problem> {
        Ok(Self)
    }
}

fn rules_in(fields: &Fields) -> Result<Rules, Problem> {
    let length = fields.integer("length", 3..=5)?.and_then(|n| Length::try_from(n as u8).ok());
    Ok(Rules {
        length: length.unwrap_or_default(),
        zero: fields.plain("zero", r#""anywhere", "not_first" or "never""#)?.unwrap_or_default(),
        repeats: fields.plain("repeats", "true or false")?.unwrap_or_default(),
    })
}
