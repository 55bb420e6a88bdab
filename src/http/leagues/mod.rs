//! The handlers of `/leagues`.

mod bodies;

use axum::extract::State;
use bodies::Membership;

use super::AppState;
use super::reply::{Created, NoContent};
use super::request::{AfterBody, Json, MemberNumber, NoFields};
use crate::api::{CreatedLeagueView, GameView, LeagueView, Problem};
use crate::ids::{Key, LeagueCode, PlayerKey};
use crate::rules::LeagueChange;
use crate::service::{ClientAddress, Identity, NewLeague, Obtained, TableQuery};

pub async fn create(
    State(app): AppState,
    client: ClientAddress,
    player: AfterBody<Option<Identity>>,
    Json(new_league): Json<NewLeague>,
) -> Result<Created<CreatedLeagueView>, Problem> {
    Ok(Created(app.service.create_league(new_league, player?.as_ref(), client).await?))
}

pub async fn read(
    State(app): AppState,
    key: Option<PlayerKey>,
    code: LeagueCode,
    query: TableQuery,
) -> Result<Json<LeagueView>, Problem> {
    Ok(Json(app.service.league(code, query, key).await?))
}

pub async fn change(
    State(app): AppState,
    code: AfterBody<LeagueCode>,
    key: Option<Key>,
    Json(change): Json<LeagueChange>,
) -> Result<Json<LeagueView>, Problem> {
    Ok(Json(app.service.change_league(code?, key, change).await?))
}

pub async fn delete(
    State(app): AppState,
    code: LeagueCode,
    key: Option<Key>,
) -> Result<NoContent, Problem> {
    app.service.delete_league(code, key).await?;
    Ok(NoContent)
}

pub async fn join(
    State(app): AppState,
    client: ClientAddress,
    player: AfterBody<Identity>,
    code: AfterBody<LeagueCode>,
    Json(Membership { name }): Json<Membership>,
) -> Result<Obtained<LeagueView>, Problem> {
    let player = player?;
    Ok(app.service.join_league(code?, &player, name, client).await?)
}

pub async fn remove_member(
    State(app): AppState,
    MemberNumber(number): MemberNumber,
    player: Option<Identity>,
    code: LeagueCode,
    key: Option<Key>,
) -> Result<NoContent, Problem> {
    app.service.remove_member(code, number, key, player.as_ref().map(Identity::id)).await?;
    Ok(NoContent)
}

pub async fn start_round(
    State(app): AppState,
    client: ClientAddress,
    player: AfterBody<Identity>,
    code: AfterBody<LeagueCode>,
    _: Json<NoFields>,
) -> Result<Obtained<GameView>, Problem> {
    let player = player?;
    Ok(app.service.start_round(code?, &player, client).await?)
}
