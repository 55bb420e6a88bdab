//! The routes of `/players` and `/me`, and their handlers.

use std::sync::Arc;

use axum::extract::{FromRef, State};
use axum::routing::{get, post};
use serde::Deserialize;

use super::Players;
use crate::allowance::ClientAddress;
use crate::api::{Problem, ProfileView, ProfileWithKey};
use crate::http::body::{self, Body, NoFields, Text};
use crate::http::{BodyThen, Caller, Created, HttpState, Json, NoContent, Resource, Routes};
use crate::ids::PlayerKey;
use crate::rules::{Import, MAX_NAME_LENGTH, Name, Player};

pub fn routes<S: HttpState>() -> Routes<S>
where
    Arc<Players>: FromRef<S>,
{
    vec![
        ("/players", post(create)),
        ("/me", get(read).patch(rename).delete(delete)),
        ("/me/key", post(replace_key)),
        ("/me/imports", post(import)),
    ]
}

async fn create(
    State(players): State<Arc<Players>>,
    client: ClientAddress,
    Json(name): Json<Name>,
) -> Result<Created<ProfileWithKey>, Problem> {
    Ok(Created(players.create(name, client).await?))
}

async fn read(
    State(players): State<Arc<Players>>,
    caller: Caller,
) -> Result<Json<ProfileView>, Problem> {
    Ok(Json(players.read(caller).await?))
}

async fn rename(
    State(players): State<Arc<Players>>,
    BodyThen(name, caller): BodyThen<Name, Caller>,
) -> Result<Json<ProfileView>, Problem> {
    let rename = move |player: &mut Player, _| {
        player.name = name.clone();
        Ok(())
    };
    Ok(Json(players.change(&caller, rename).await?))
}

async fn delete(State(players): State<Arc<Players>>, caller: Caller) -> Result<NoContent, Problem> {
    players.delete(&caller).await?;
    Ok(NoContent)
}

async fn replace_key(
    State(players): State<Arc<Players>>,
    BodyThen(_, sent): BodyThen<NoFields, PlayerKey>,
) -> Result<Json<ProfileWithKey>, Problem> {
    Ok(Json(players.replace_key(sent).await?))
}

async fn import(
    State(players): State<Arc<Players>>,
    BodyThen(import, caller): BodyThen<Import, Caller>,
) -> Result<Json<ProfileView>, Problem> {
    Ok(Json(players.change(&caller, move |player, now| Ok(player.import(&import, now)?)).await?))
}

impl Resource for ProfileWithKey {
    fn path(&self) -> String {
        "/me".into()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NameFields {
    name: Text,
}

impl Body for Name {
    type Fields = NameFields;
    const EXAMPLE: &str = r#"{"name":"Mina"}"#;
}

impl TryFrom<NameFields> for Name {
    type Error = Problem;

    fn try_from(fields: NameFields) -> Result<Self, Problem> {
        body::name_of(fields.name, MAX_NAME_LENGTH)
    }
}
