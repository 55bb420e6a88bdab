//! The handlers of `/rooms`.

mod bodies;

use axum::extract::State;
pub use bodies::JoinRequest;
use bodies::{RematchRequest, RoomChange};

use super::AppState;
use super::reply::{Created, NoContent};
use super::request::{AfterBody, Json, NoFields, Seat};
use crate::api::{CreatedRoomView, Problem, RoomView};
use crate::ids::{JoinKey, Key, RoomCode};
use crate::rules::Applicant;
use crate::service::{ClientAddress, Identity, Joined, NewRoom};

pub async fn create(
    State(app): AppState,
    client: ClientAddress,
    player: AfterBody<Option<Identity>>,
    Json(new_room): Json<NewRoom>,
) -> Result<Created<CreatedRoomView>, Problem> {
    Ok(Created(app.service.create_room(new_room, player?.as_ref(), client).await?))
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
    player: AfterBody<Option<Identity>>,
    Json(JoinRequest { name, secret }): Json<JoinRequest>,
) -> Result<Joined, Problem> {
    let player = player?;
    let name = name.or(player.as_ref().map(|player| player.name().clone()));
    let profile = player.as_ref().map(Identity::id);
    let applicant = Applicant { name, secret, join_key: join_key?, key, player: profile };
    Ok(app.service.join_room(code?, applicant, player, client).await?)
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
