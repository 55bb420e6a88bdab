//! `/rooms`: its request bodies and its handlers.

use std::num::NonZeroU16;

use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;

use super::request::{self, Fields, FromFields, Json, NoFields, PathParams};
use super::{AppState, games, reply};
use crate::api::{ErrorCode, Problem, Start};
use crate::rules::{Applicant, Draft, Mode, Name, RoomOptions, Starter};
use crate::service::{ClientAddress, NewRoom};

pub async fn create(
    State(app): AppState,
    client: ClientAddress,
    Json(new_room): Json<NewRoom>,
) -> Result<Response, Problem> {
    let created = app.service.create_room(new_room, client).await?;
    Ok(reply::created(format!("/rooms/{}", created.room.code), &created))
}

pub async fn read(State(app): AppState, path: PathParams) -> Result<Response, Problem> {
    Ok(reply::json(&app.service.room(path.room_code()?).await?))
}

pub async fn join(
    State(app): AppState,
    path: PathParams,
    client: ClientAddress,
    headers: HeaderMap,
    Json(JoinRequest { name, secret }): Json<JoinRequest>,
) -> Result<Response, Problem> {
    let join_key = request::idempotency_key(&headers)?;
    let applicant = Applicant { name, secret, join_key, key: request::bearer_key(&headers) };
    let joined = app.service.join_room(path.room_code()?, applicant, client).await?;
    Ok(reply::mark_replayed(games::created(&joined.game), joined.replayed))
}

pub async fn remove_player(
    State(app): AppState,
    path: PathParams,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let seat = path.get("seat").parse().map_err(|_| {
        let detail = "A seat is a whole number, as the room's players list it.";
        Problem::new(ErrorCode::InvalidRequest, detail).in_field("seat")
    })?;
    app.service.remove_player(path.room_code()?, request::bearer_key(&headers), seat).await?;
    Ok(reply::no_content())
}

pub async fn start(
    State(app): AppState,
    path: PathParams,
    headers: HeaderMap,
    _: Json<NoFields>,
) -> Result<Response, Problem> {
    let key = request::bearer_key(&headers);
    Ok(reply::json(&app.service.start_room(path.room_code()?, key).await?))
}

pub async fn finish(
    State(app): AppState,
    path: PathParams,
    headers: HeaderMap,
    _: Json<NoFields>,
) -> Result<Response, Problem> {
    let key = request::bearer_key(&headers);
    Ok(reply::json(&app.service.finish_room(path.room_code()?, key).await?))
}

pub async fn rematch(
    State(app): AppState,
    path: PathParams,
    client: ClientAddress,
    headers: HeaderMap,
    Json(RematchRequest { secret }): Json<RematchRequest>,
) -> Result<Response, Problem> {
    let key = request::bearer_key(&headers);
    Ok(reply::json(&app.service.rematch(path.room_code()?, key, secret, client).await?))
}

impl FromFields for NewRoom {
    const FIELDS: &[&str] = &[
        "mode",
        "length",
        "zero",
        "repeats",
        "max_attempts",
        "time_limit",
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
        if time_limit == Some(0) && mode == Mode::Duel {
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
    match mode.as_deref().unwrap_or("race") {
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
        "duel" => Ok(computer.map_or(Mode::Duel, |level| Mode::ComputerDuel { level })),
        _ => Err(fields.invalid("mode", &format!("must be {modes}"))),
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
