//! `/rooms`: its request bodies and its handlers.

use std::num::NonZeroU16;

use axum::extract::State;

use super::AppState;
use super::reply::{Created, NoContent, Repeatable};
use super::request::{self, AfterBody, Fields, FromFields, Json, NoFields, Seat};
use crate::api::{CreatedRoomView, GameView, Problem, RoomView, Start};
use crate::ids::{JoinKey, Key, RoomCode};
use crate::rules::{Applicant, Draft, Mode, Name, RoomOptions, Starter};
use crate::service::{ClientAddress, NewRoom};

pub async fn create(
    State(app): AppState,
    client: ClientAddress,
    Json(new_room): Json<NewRoom>,
) -> Result<Created<CreatedRoomView>, Problem> {
    Ok(Created(app.service.create_room(new_room, client).await?))
}

pub async fn read(State(app): AppState, code: RoomCode) -> Result<Json<RoomView>, Problem> {
    Ok(Json(app.service.room(code).await?))
}

pub async fn change(
    State(app): AppState,
    code: AfterBody<RoomCode>,
    key: Option<Key>,
    Json(RoomChange { locked }): Json<RoomChange>,
) -> Result<Json<RoomView>, Problem> {
    Ok(Json(app.service.set_locked(code?, key, locked).await?))
}

pub async fn delete(
    State(app): AppState,
    code: RoomCode,
    key: Option<Key>,
) -> Result<NoContent, Problem> {
    app.service.delete_room(code, key).await?;
    Ok(NoContent)
}

pub async fn join(
    State(app): AppState,
    client: ClientAddress,
    code: AfterBody<RoomCode>,
    key: Option<Key>,
    join_key: AfterBody<Option<JoinKey>>,
    Json(JoinRequest { name, secret }): Json<JoinRequest>,
) -> Result<Repeatable<Created<GameView>>, Problem> {
    let applicant = Applicant { name, secret, join_key: join_key?, key };
    let joined = app.service.join_room(code?, applicant, client).await?;
    Ok(Repeatable { reply: Created(joined.game), replayed: joined.replayed })
}

pub async fn remove_player(
    State(app): AppState,
    Seat(seat): Seat,
    code: RoomCode,
    key: Option<Key>,
) -> Result<NoContent, Problem> {
    app.service.remove_player(code, key, seat).await?;
    Ok(NoContent)
}

pub async fn start(
    State(app): AppState,
    code: AfterBody<RoomCode>,
    key: Option<Key>,
    _: Json<NoFields>,
) -> Result<Json<RoomView>, Problem> {
    Ok(Json(app.service.start_room(code?, key).await?))
}

pub async fn finish(
    State(app): AppState,
    code: AfterBody<RoomCode>,
    key: Option<Key>,
    _: Json<NoFields>,
) -> Result<Json<RoomView>, Problem> {
    Ok(Json(app.service.finish_room(code?, key).await?))
}

pub async fn rematch(
    State(app): AppState,
    client: ClientAddress,
    code: AfterBody<RoomCode>,
    key: Option<Key>,
    Json(RematchRequest { secret }): Json<RematchRequest>,
) -> Result<Json<RoomView>, Problem> {
    Ok(Json(app.service.rematch(code?, key, secret, client).await?))
}

impl FromFields for NewRoom {
    const FIELDS: &[&str] = &[
        "mode",
        "length",
        "zero",
        "repeats",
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
        let max_attempts = fields.integer("max_attempts", 1..=RoomOptions::MAX_ATTEMPTS.into())?;
        let max_attempts = max_attempts.and_then(|limit| NonZeroU16::new(limit as u16));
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
    locked: bool,
}

impl FromFields for RoomChange {
    const FIELDS: &[&str] = &["locked"];
    const EXAMPLE: &str = r#"{"locked":true}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        Ok(Self { locked: fields.required("locked", fields.plain("locked", "true or false")?)? })
    }
}

pub struct JoinRequest {
    pub name: Name,
    pub secret: Option<Draft>,
}

impl FromFields for JoinRequest {
    const FIELDS: &[&str] = &["name", "secret"];
    const EXAMPLE: &str = r#"{"name":"Mina"}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        let name: String = fields.required("name", fields.plain("name", "a string")?)?;
        Ok(Self { secret: fields.code("secret")?, name: Name::read(&name)? })
    }
}

pub struct RematchRequest {
    secret: Option<Draft>,
}

impl FromFields for RematchRequest {
    const FIELDS: &[&str] = &["secret"];
    const EXAMPLE: &str = r#"{"secret":"280"}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        Ok(Self { secret: fields.code("secret")? })
    }
}
