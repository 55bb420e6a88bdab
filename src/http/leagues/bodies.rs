//! The request bodies of `/leagues`.

use crate::api::Problem;
use crate::http::request::{self, Fields, FromFields};
use crate::rules::{LeagueChange, LeagueKind, Name, SeriesOptions};
use crate::service::NewLeague;

const SERIES_OPTIONS: [&str; 7] =
    ["rounds", "length", "zero", "repeats", "hard", "max_attempts", "same_secrets"];

impl FromFields for NewLeague {
    const FIELDS: &[&str] = &[
        "name",
        "kind",
        "rounds",
        "length",
        "zero",
        "repeats",
        "hard",
        "max_attempts",
        "same_secrets",
    ];
    const EXAMPLE: &str = r#"{"name":"Office"}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        let name = fields.required("name", request::league_name_in(fields)?)?;
        let kinds = r#""daily" or "series""#;
        let kind = match fields.plain::<String>("kind", kinds)?.as_deref() {
            None | Some("daily") => daily_in(fields)?,
            Some("series") => series_in(fields)?,
            Some(_) => return Err(fields.invalid("kind", &format!("must be {kinds}"))),
        };
        let same_secrets = fields.plain("same_secrets", "true or false")?.unwrap_or(true);
        Ok(Self { name, kind, same_secrets })
    }
}

fn daily_in(fields: &Fields) -> Result<LeagueKind, Problem> {
    match SERIES_OPTIONS.into_iter().find(|option| fields.has(option)) {
        Some(option) => Err(fields.invalid(option, r#"is for a series. Add "kind": "series""#)),
        None => Ok(LeagueKind::Daily),
    }
}

fn series_in(fields: &Fields) -> Result<LeagueKind, Problem> {
    let rounds = fields.integer("rounds", 1..=SeriesOptions::MAX_ROUNDS.into())?;
    Ok(LeagueKind::Series(SeriesOptions {
        rounds: rounds.map_or(SeriesOptions::DEFAULT_ROUNDS, |rounds| rounds as u16),
        rules: request::rules_in(fields)?,
        max_attempts: request::shared_max_attempts_in(fields)?
            .unwrap_or(SeriesOptions::DEFAULT_ATTEMPTS),
        seed: None,
    }))
}

impl FromFields for LeagueChange {
    const FIELDS: &[&str] = &["name", "locked", "closed"];
    const EXAMPLE: &str = r#"{"locked":true}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        Ok(Self {
            name: request::league_name_in(fields)?,
            locked: fields.plain("locked", "true or false")?,
            closed: fields.plain("closed", "true or false")?,
        })
    }
}

pub struct Membership {
    /// Without this the member has the player's own name.
    pub name: Option<Name>,
}

impl FromFields for Membership {
    const FIELDS: &[&str] = &["name"];
    const EXAMPLE: &str = r#"{"name":"Mina"}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        Ok(Self { name: request::name_in(fields)? })
    }
}
