//! The request bodies of `/rooms`.

use crate::api::{Problem, Start};
use crate::http::request::{self, Fields, FromFields};
use crate::rules::{Draft, Mode, Name, RoomOptions, Starter};
use crate::service::NewRoom;

impl FromFields for NewRoom {
    const FIELDS: &[&str] = &[
        "mode",
        "length",
        "zero",
        "repeats",
        "hard",
        "max_attempts",
        "time_limit",
        "grace",
        "start",
        "secret",
        "computer",
    ];
    const EXAMPLE: &str = r#"{"mode":"duel"}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        let (mode, rules) = (mode_in(fields)?, request::rules_in(fields)?);
        let max_attempts = request::shared_max_attempts_in(fields)?;
        let time_limit = fields.integer("time_limit", 0..=RoomOptions::MAX_TIME_LIMIT.into())?;
        if time_limit == Some(0) && matches!(mode, Mode::Duel { .. }) {
            let fault = "must be at least 1 in a duel between people, or one could stall for ever";
            return Err(fields.invalid("time_limit", fault));
        }
        let options = RoomOptions {
            rules,
            max_attempts: max_attempts.unwrap_or(RoomOptions::DEFAULT_ATTEMPTS),
            time_limit: time_limit.map_or(mode.default_time_limit(), |seconds| seconds as u32),
        };
        Ok(Self { mode, options, secret: request::secret_in(fields, rules)? })
    }
}

/// Reads `mode` with the options that belong to it, and refuses those of the other mode.
fn mode_in(fields: &Fields) -> Result<Mode, Problem> {
    let modes = r#""race" or "duel""#;
    let mode = fields.plain::<String>("mode", modes)?;
    let start = fields.plain("start", r#""player", "host" or "now""#)?;
    let computer = fields.plain("computer", r#""easy", "normal" or "perfect""#)?;
    let grace = fields.integer("grace", 0..=RoomOptions::MAX_TIME_LIMIT.into())?;
    let mode = mode.as_deref().unwrap_or("race");
    match mode {
        "race" | "duel" if grace.is_some() && (mode == "race" || computer.is_some()) => {
            Err(fields.invalid("grace", "is for a duel between two people"))
        }
        "race" if computer.is_some() => {
            Err(fields.invalid("computer", r#"is for a duel. Add "mode": "duel""#))
        }
        "race" => Ok(match start {
            None | Some(Start::Player) => Mode::Race { starter: Starter::HostOrPlayer },
            Some(Start::Host) => Mode::Race { starter: Starter::Host },
            Some(Start::Now) => Mode::OpenRace,
        }),
        "duel" if start.is_some() => {
            Err(fields.invalid("start", "is for a race. A duel starts when both are seated"))
        }
        "duel" if fields.code("secret")?.is_some() => {
            Err(fields.invalid("secret", "is for a race. In a duel each player joins with one"))
        }
        "duel" => Ok(match computer {
            None => Mode::Duel { grace: grace.unwrap_or(0) as u32 },
            Some(level) => Mode::ComputerDuel { level },
        }),
        _ => Err(fields.invalid("mode", &format!("must be {modes}"))),
    }
}

pub struct RoomChange {
    pub locked: bool,
}

impl FromFields for RoomChange {
    const FIELDS: &[&str] = &["locked"];
    const EXAMPLE: &str = r#"{"locked":true}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        Ok(Self { locked: fields.required("locked", fields.plain("locked", "true or false")?)? })
    }
}

pub struct JoinRequest {
    /// A join with a `Player-Key` may leave this out.
    pub name: Option<Name>,
    pub secret: Option<Draft>,
}

impl FromFields for JoinRequest {
    const FIELDS: &[&str] = &["name", "secret"];
    const EXAMPLE: &str = r#"{"name":"Mina"}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        Ok(Self { secret: fields.code("secret")?, name: request::name_in(fields)? })
    }
}

pub struct RematchRequest {
    pub secret: Option<Draft>,
}

impl FromFields for RematchRequest {
    const FIELDS: &[&str] = &["secret"];
    const EXAMPLE: &str = r#"{"secret":"280"}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        Ok(Self { secret: fields.code("secret")? })
    }
}
