//! The handlers of `/players` and `/me`.

mod import;

use axum::extract::State;

use super::AppState;
use super::reply::{Created, NoContent};
use super::request::{self, AfterBody, Fields, FromFields, Json, NoFields};
use crate::api::{Problem, ProfileView, ProfileWithKey};
use crate::rules::{Import, Name};
use crate::service::{ClientAddress, Identity};

pub async fn create(
    State(app): AppState,
    client: ClientAddress,
    Json(Naming { name }): Json<Naming>,
) -> Result<Created<ProfileWithKey>, Problem> {
    Ok(Created(app.service.create_player(name, client).await?))
}

pub async fn read(State(app): AppState, player: Identity) -> Result<Json<ProfileView>, Problem> {
    Ok(Json(app.service.profile(player).await?))
}

pub async fn rename(
    State(app): AppState,
    player: AfterBody<Identity>,
    Json(Naming { name }): Json<Naming>,
) -> Result<Json<ProfileView>, Problem> {
    Ok(Json(app.service.rename(&player?, name).await?))
}

pub async fn delete(State(app): AppState, player: Identity) -> Result<NoContent, Problem> {
    app.service.delete_player(&player).await?;
    Ok(NoContent)
}

pub async fn replace_key(
    State(app): AppState,
    player: AfterBody<Identity>,
    _: Json<NoFields>,
) -> Result<Json<ProfileWithKey>, Problem> {
    Ok(Json(app.service.replace_key(&player?).await?))
}

pub async fn import(
    State(app): AppState,
    player: AfterBody<Identity>,
    Json(import): Json<Import>,
) -> Result<Json<ProfileView>, Problem> {
    Ok(Json(app.service.import(&player?, import).await?))
}

pub struct Naming {
    name: Name,
}

impl FromFields for Naming {
    const FIELDS: &[&str] = &["name"];
    const EXAMPLE: &str = r#"{"name":"Mina"}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        Ok(Self { name: fields.required("name", request::name_in(fields)?)? })
    }
}
