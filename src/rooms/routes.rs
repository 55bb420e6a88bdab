//! The routes of `/rooms`, and their handlers.

use std::sync::Arc;

use axum::extract::{FromRef, FromRequestParts, State};
use axum::http::request::Parts;
use axum::routing::{self, get, post};

use super::bodies::{JoinRequest, NewRoom, RematchRequest, RoomChange};
use super::{Joined, Rooms, Streams, errors, streams};
use crate::allowance::ClientAddress;
use crate::api::{CreatedRoomView, Problem, RoomView};
use crate::http::body::NoFields;
use crate::http::url::path_part;
use crate::http::{
    BodyThen, Caller, Created, HttpState, Json, KeyFor, NoContent, Repeatable, Resource, Routes,
};
use crate::ids::{JoinKey, RoomCode};
use crate::rules::Applicant;
use crate::store::records::StoredRoom;

pub fn routes<S: HttpState>() -> Routes<S>
where
    Arc<Rooms>: FromRef<S>,
    Arc<Streams>: FromRef<S>,
{
    vec![
        ("/rooms", post(create)),
        ("/rooms/{code}", get(read).patch(change).delete(delete)),
        ("/rooms/{code}/events", get(streams::open)),
        ("/rooms/{code}/players", post(join)),
        ("/rooms/{code}/players/{seat}", routing::delete(free_seat)),
        ("/rooms/{code}/start", post(start)),
        ("/rooms/{code}/finish", post(finish)),
        ("/rooms/{code}/rematch", post(rematch)),
    ]
}

async fn create(
    State(rooms): State<Arc<Rooms>>,
    client: ClientAddress,
    BodyThen(new_room, (caller, key)): BodyThen<NewRoom, (Option<Caller>, Option<JoinKey>)>,
) -> Result<Repeatable<Created<CreatedRoomView>>, Problem> {
    rooms.create(new_room, caller.as_ref(), key, client).await
}

async fn read(State(rooms): State<Arc<Rooms>>, code: RoomCode) -> Result<Json<RoomView>, Problem> {
    Ok(Json(rooms.view_of(&rooms.read(code).await?)))
}

async fn change(
    State(rooms): State<Arc<Rooms>>,
    KeyFor(key, _): KeyFor<StoredRoom>,
    BodyThen(change, code): BodyThen<RoomChange, RoomCode>,
) -> Result<Json<RoomView>, Problem> {
    let locked = change.locked.0;
    let (stored, ()) =
        rooms.make_move(code, move |room, now| room.set_locked(key, locked, now)).await?;
    Ok(Json(rooms.view_of(&stored)))
}

async fn delete(
    State(rooms): State<Arc<Rooms>>,
    code: RoomCode,
    KeyFor(key, _): KeyFor<StoredRoom>,
) -> Result<NoContent, Problem> {
    rooms.delete(code, key).await?;
    Ok(NoContent)
}

async fn join(
    State(rooms): State<Arc<Rooms>>,
    client: ClientAddress,
    KeyFor(key, _): KeyFor<StoredRoom>,
    BodyThen(request, (caller, join_key, code)): BodyThen<JoinRequest, JoinParts>,
) -> Result<Joined, Problem> {
    let JoinRequest { name, secret } = request;
    let name = name.or(caller.as_ref().map(|caller| caller.player.name.clone()));
    let player = caller.as_ref().map(|caller| caller.id);
    rooms.join(code, Applicant { name, secret, join_key, key, player }, client).await
}

type JoinParts = (Option<Caller>, Option<JoinKey>, RoomCode);

async fn free_seat(
    State(rooms): State<Arc<Rooms>>,
    SeatNumber(number): SeatNumber,
    code: RoomCode,
    KeyFor(key, _): KeyFor<StoredRoom>,
) -> Result<NoContent, Problem> {
    rooms.make_move(code, move |room, now| room.remove(key, number, now)).await?;
    Ok(NoContent)
}

async fn start(
    State(rooms): State<Arc<Rooms>>,
    KeyFor(key, _): KeyFor<StoredRoom>,
    BodyThen(_, code): BodyThen<NoFields, RoomCode>,
) -> Result<Json<RoomView>, Problem> {
    let (stored, ()) = rooms.make_move(code, move |room, now| room.start(key, now)).await?;
    Ok(Json(rooms.view_of(&stored)))
}

async fn finish(
    State(rooms): State<Arc<Rooms>>,
    KeyFor(key, _): KeyFor<StoredRoom>,
    BodyThen(_, code): BodyThen<NoFields, RoomCode>,
) -> Result<Json<RoomView>, Problem> {
    let (stored, ()) = rooms.make_move(code, move |room, now| room.finish(key, now)).await?;
    Ok(Json(rooms.view_of(&stored)))
}

async fn rematch(
    State(rooms): State<Arc<Rooms>>,
    client: ClientAddress,
    KeyFor(key, _): KeyFor<StoredRoom>,
    BodyThen(request, code): BodyThen<RematchRequest, RoomCode>,
) -> Result<Json<RoomView>, Problem> {
    Ok(Json(rooms.rematch(code, key, request.secret.map(|secret| secret.0), client).await?))
}

impl Resource for CreatedRoomView {
    fn path(&self) -> String {
        format!("/rooms/{}", self.room.code)
    }
}

impl<S: Sync> FromRequestParts<S> for RoomCode {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        path_part(parts, "code", Self::parse).await.ok_or_else(errors::not_found)
    }
}

struct SeatNumber(u32);

impl<S: Sync> FromRequestParts<S> for SeatNumber {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let number = path_part(parts, "seat", |text| text.parse().ok()).await;
        let fault = "must be a whole number, as the room's players list it";
        number.map(Self).ok_or_else(|| Problem::invalid("seat", fault))
    }
}
