//! The request bodies of `/games`.

use std::num::NonZeroU16;

use serde::Deserialize;

use crate::api::Problem;
use crate::http::body::{self, Body, Choice, Digits, Flag, MaxAttempts, Whole};
use crate::rules::{Code, Rules, Zero};

pub struct NewGame {
    pub rules: Rules,
    pub max_attempts: Option<NonZeroU16>,
    pub secret: Option<Code>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewGameFields {
    length: Option<Whole<3, 5>>,
    zero: Option<Choice<Zero>>,
    repeats: Option<Flag>,
    hard: Option<Flag>,
    max_attempts: Option<MaxAttempts>,
    secret: Option<Digits>,
}

impl Body for NewGame {
    type Fields = NewGameFields;
    const EXAMPLE: &str = r#"{"length":4}"#;
}

impl TryFrom<NewGameFields> for NewGame {
    type Error = Problem;

    fn try_from(fields: NewGameFields) -> Result<Self, Problem> {
        let rules = body::rules_of(fields.length, fields.zero, fields.repeats, fields.hard);
        let secret = fields.secret.map(|secret| body::secret_of(secret, rules)).transpose()?;
        Ok(Self { rules, max_attempts: fields.max_attempts.and_then(Whole::attempts), secret })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GuessRequest {
    pub guess: Digits,
    pub attempt: Option<Whole<1>>,
}

impl Body for GuessRequest {
    type Fields = Self;
    const EXAMPLE: &str = r#"{"guess":"123"}"#;
}
