//! The routes of `/players` and `/me`, and their handlers.

use std::sync::Arc;

use axum::extract::{FromRef, State};
use axum::http::StatusCode;
use axum::routing::{get, post};

use super::Players;
use super::bodies::{Hosting, SeatsGame};
use super::history::HistoryQuery;
use super::views::progress_view;
use crate::allowance::ClientAddress;
use crate::api::{HistoryView, Problem, ProfileView, ProfileWithKey, ProgressView, TokenView};
use crate::http::body::NoFields;
use crate::http::{
    BodyThen, Caller, Created, HttpState, Json, NoContent, Repeatable, Resource, Routes,
};
use crate::ids::{DeviceToken, JoinKey, PlayerKey};
use crate::rules::{Import, Name, Player};

pub fn routes<S: HttpState>() -> Routes<S>
where
    Arc<Players>: FromRef<S>,
{
    vec![
        ("/players", post(create)),
        ("/me", get(read).patch(rename).delete(delete)),
        ("/me/results", get(history)),
        ("/me/progress", get(progress)),
        ("/me/key", post(replace_key)),
        ("/me/device-tokens", post(make_device_token)),
        ("/me/devices", post(add_device)),
        ("/me/imports", post(import)),
        ("/me/hosting", post(adopt)),
        ("/me/seats", post(claim_seat)),
    ]
}

async fn create(
    State(players): State<Arc<Players>>,
    client: ClientAddress,
    BodyThen(name, key): BodyThen<Name, Option<JoinKey>>,
) -> Result<Repeatable<Created<ProfileWithKey>>, Problem> {
    players.create(name, key, client).await
}

async fn read(
    State(players): State<Arc<Players>>,
    caller: Caller,
) -> Result<Json<ProfileView>, Problem> {
    Ok(Json(players.read(caller).await?))
}

async fn history(
    State(players): State<Arc<Players>>,
    query: HistoryQuery,
    caller: Caller,
) -> Result<Json<HistoryView>, Problem> {
    Ok(Json(players.history(caller, query).await?))
}

async fn progress(caller: Caller) -> Json<ProgressView> {
    Json(progress_view(&caller.player))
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
    players.delete(caller).await?;
    Ok(NoContent)
}

async fn replace_key(
    State(players): State<Arc<Players>>,
    BodyThen(_, sent): BodyThen<NoFields, PlayerKey>,
) -> Result<Json<ProfileWithKey>, Problem> {
    Ok(Json(players.replace_key(sent).await?))
}

async fn make_device_token(
    State(players): State<Arc<Players>>,
    BodyThen(_, key): BodyThen<NoFields, PlayerKey>,
) -> Result<(StatusCode, Json<TokenView>), Problem> {
    Ok((StatusCode::CREATED, Json(players.make_device_token(key).await?)))
}

async fn add_device(
    State(players): State<Arc<Players>>,
    BodyThen(token, request): BodyThen<DeviceToken, Option<JoinKey>>,
) -> Result<Json<ProfileWithKey>, Problem> {
    Ok(Json(players.add_device(token, request).await?))
}

async fn import(
    State(players): State<Arc<Players>>,
    BodyThen(import, caller): BodyThen<Import, Caller>,
) -> Result<Json<ProfileView>, Problem> {
    Ok(Json(players.change(&caller, move |player, now| Ok(player.import(&import, now)?)).await?))
}

async fn adopt(
    State(players): State<Arc<Players>>,
    BodyThen(hosting, caller): BodyThen<Hosting, Caller>,
) -> Result<Json<ProfileView>, Problem> {
    Ok(Json(players.adopt(hosting, caller).await?))
}

async fn claim_seat(
    State(players): State<Arc<Players>>,
    BodyThen(SeatsGame(id), caller): BodyThen<SeatsGame, Caller>,
) -> Result<Json<ProfileView>, Problem> {
    players.rooms.claim(id, caller.id).await?;
    Ok(Json(players.read(caller).await?))
}

impl Resource for ProfileWithKey {
    fn path(&self) -> String {
        "/me".into()
    }
}
