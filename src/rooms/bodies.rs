//! The request bodies of `/rooms`.

use serde::Deserialize;

use crate::api::{Problem, Start};
use crate::http::body::{self, Body, Choice, Digits, Flag, SharedMaxAttempts, Text, Whole};
use crate::rules::{Code, Draft, Level, MAX_NAME_LENGTH, Mode, Name, RoomOptions, Starter, Zero};

type Seconds = Whole<0, { RoomOptions::MAX_TIME_LIMIT as u64 }>;

#[derive(Hash)]
pub struct NewRoom {
    pub mode: Mode,
    pub options: RoomOptions,
    pub secret: Option<Code>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewRoomFields {
    mode: Option<Choice<ModeName>>,
    length: Option<Whole<3, 5>>,
    zero: Option<Choice<Zero>>,
    repeats: Option<Flag>,
    hard: Option<Flag>,
    max_attempts: Option<SharedMaxAttempts>,
    time_limit: Option<Seconds>,
    grace: Option<Seconds>,
    start: Option<Choice<Start>>,
    secret: Option<Digits>,
    computer: Option<Choice<Level>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum ModeName {
    Race,
    Duel,
}

impl Body for NewRoom {
    type Fields = NewRoomFields;
    const EXAMPLE: &str = r#"{"mode":"duel"}"#;
}

impl TryFrom<NewRoomFields> for NewRoom {
    type Error = Problem;

    fn try_from(fields: NewRoomFields) -> Result<Self, Problem> {
        let mode = fields.mode()?;
        let rules = body::rules_of(fields.length, fields.zero, fields.repeats, fields.hard);
        let time_limit =
            fields.time_limit.map_or(mode.default_time_limit(), |seconds| seconds.0 as u32);
        if time_limit == 0 && matches!(mode, Mode::Duel { .. }) {
            let fault = "must be at least 1 in a duel between people, or one could stall for ever";
            return Err(Problem::invalid("time_limit", fault));
        }
        let max_attempts =
            fields.max_attempts.and_then(Whole::attempts).unwrap_or(RoomOptions::DEFAULT_ATTEMPTS);
        let secret = fields.secret.map(|secret| body::secret_of(secret, rules)).transpose()?;
        Ok(Self { mode, options: RoomOptions { rules, max_attempts, time_limit }, secret })
    }
}

impl NewRoomFields {
    /// Reads `mode` with the options that belong to it, and refuses those of the other mode.
    fn mode(&self) -> Result<Mode, Problem> {
        let is_duel = matches!(self.mode, Some(Choice(ModeName::Duel)));
        let refuse = |field, fault| Err(Problem::invalid(field, fault));
        if self.grace.is_some() && (!is_duel || self.computer.is_some()) {
            return refuse("grace", "is for a duel between two people");
        }
        match (is_duel, &self.start, &self.computer) {
            (false, _, Some(_)) => refuse("computer", r#"is for a duel. Add "mode": "duel""#),
            (false, None | Some(Choice(Start::Player)), _) => {
                Ok(Mode::Race { starter: Starter::HostOrPlayer })
            }
            (false, Some(Choice(Start::Host)), _) => Ok(Mode::Race { starter: Starter::Host }),
            (false, Some(Choice(Start::Now)), _) => Ok(Mode::OpenRace),
            (true, Some(_), _) => {
                refuse("start", "is for a race. A duel starts when both are seated")
            }
            (true, ..) if self.secret.is_some() => {
                refuse("secret", "is for a race. In a duel each player joins with one")
            }
            (true, _, Some(Choice(level))) => Ok(Mode::ComputerDuel { level: *level }),
            (true, _, None) => {
                Ok(Mode::Duel { grace: self.grace.as_ref().map_or(0, |seconds| seconds.0 as u32) })
            }
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoomChange {
    pub locked: Flag,
}

impl Body for RoomChange {
    type Fields = Self;
    const EXAMPLE: &str = r#"{"locked":true}"#;
}

pub struct JoinRequest {
    /// A join with a `Player-Key` may leave this out.
    pub name: Option<Name>,
    pub secret: Option<Draft>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct JoinFields {
    name: Option<Text>,
    secret: Option<Digits>,
}

impl Body for JoinRequest {
    type Fields = JoinFields;
    const EXAMPLE: &str = r#"{"name":"Mina"}"#;
}

impl TryFrom<JoinFields> for JoinRequest {
    type Error = Problem;

    fn try_from(JoinFields { name, secret }: JoinFields) -> Result<Self, Problem> {
        let name = name.map(|name| body::name_of(name, MAX_NAME_LENGTH)).transpose()?;
        Ok(Self { name, secret: secret.map(|secret| secret.0) })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RematchRequest {
    pub secret: Option<Digits>,
}

impl Body for RematchRequest {
    type Fields = Self;
    const EXAMPLE: &str = r#"{"secret":"280"}"#;
}
