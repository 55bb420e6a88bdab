//! The fields that several bodies share.

use std::num::NonZeroU16;

use super::Fields;
use crate::api::Problem;
use crate::rules::{Code, League, Length, MAX_GUESSES, MAX_NAME_LENGTH, Name, RoomOptions, Rules};

/// Reads `length`, `zero`, `repeats` and `hard`.
pub fn rules_in(fields: &Fields) -> Result<Rules, Problem> {
    let length = fields.integer("length", 3..=5)?.and_then(|n| Length::try_from(n as u8).ok());
    Ok(Rules {
        length: length.unwrap_or_default(),
        zero: fields.plain("zero", r#""anywhere", "not_first" or "never""#)?.unwrap_or_default(),
        repeats: fields.plain("repeats", "true or false")?.unwrap_or_default(),
        hard: fields.plain("hard", "true or false")?.unwrap_or_default(),
    })
}

/// Reads the `max_attempts` of a solo game, or of one played elsewhere.
pub fn max_attempts_in(fields: &Fields) -> Result<Option<NonZeroU16>, Problem> {
    max_attempts_up_to(fields, MAX_GUESSES)
}

/// Reads the `max_attempts` of a room or a series, whose games others see.
pub fn shared_max_attempts_in(fields: &Fields) -> Result<Option<NonZeroU16>, Problem> {
    max_attempts_up_to(fields, RoomOptions::MAX_ATTEMPTS)
}

fn max_attempts_up_to(fields: &Fields, most: u16) -> Result<Option<NonZeroU16>, Problem> {
    let limit = fields.integer("max_attempts", 1..=most.into())?;
    Ok(limit.and_then(|limit| NonZeroU16::new(limit as u16)))
}

/// Reads the `secret` of a body that also sets the rules.
pub fn secret_in(fields: &Fields, rules: Rules) -> Result<Option<Code>, Problem> {
    let refuse = |fault| Problem::bad_code("secret", fault, rules).suggesting_option(fault);
    fields.code("secret")?.map(|draft| rules.read(&draft).map_err(refuse)).transpose()
}

pub fn name_in(fields: &Fields) -> Result<Option<Name>, Problem> {
    name_up_to(fields, MAX_NAME_LENGTH)
}

pub fn league_name_in(fields: &Fields) -> Result<Option<Name>, Problem> {
    name_up_to(fields, League::MAX_NAME_LENGTH)
}

fn name_up_to(fields: &Fields, limit: usize) -> Result<Option<Name>, Problem> {
    let typed: Option<String> = fields.plain("name", "a string")?;
    Ok(typed.map(|typed| Name::read_up_to(&typed, limit)).transpose()?)
}
