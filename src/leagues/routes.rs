//! The routes of `/leagues`, and their handlers.

use std::sync::Arc;

use axum::extract::{FromRef, FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::routing::{get, patch, post};
use futures_util::future::OptionFuture;

use super::bodies::{Membership, NewLeague};
use super::csv::TableCsv;
use super::{Leagues, TableQuery, errors};
use crate::allowance::ClientAddress;
use crate::api::{CreatedLeagueView, GameView, LeagueView, Problem, RoundsView, TokenView};
use crate::http::body::NoFields;
use crate::http::paging::Page;
use crate::http::url::{path_part, query_parameter};
use crate::http::{
    BodyThen, Caller, Created, HttpState, Json, KeyFor, NoContent, Obtained, Repeatable, Resource,
    Routes,
};
use crate::ids::{JoinKey, Key, LeagueCode, PlayerKey};
use crate::rules::{League, LeagueChange, Month, Name};

pub fn routes<S: HttpState>() -> Routes<S>
where
    Arc<Leagues>: FromRef<S>,
{
    vec![
        ("/leagues", post(create)),
        ("/leagues/{code}", get(read).patch(change).delete(delete)),
        ("/leagues/{code}/table.csv", get(table_csv)),
        ("/leagues/{code}/members", post(join)),
        ("/leagues/{code}/members/{member}", patch(rename_member).delete(remove_member)),
        ("/leagues/{code}/members/{member}/handover", post(offer_row)),
        ("/leagues/{code}/members/{member}/rounds", get(played_rounds).delete(grant_retake)),
        ("/leagues/{code}/games", post(start_round)),
    ]
}

async fn create(
    State(leagues): State<Arc<Leagues>>,
    client: ClientAddress,
    BodyThen(new_league, (caller, key)): BodyThen<NewLeague, (Option<Caller>, Option<JoinKey>)>,
) -> Result<Repeatable<Created<CreatedLeagueView>>, Problem> {
    leagues.create(new_league, caller.as_ref(), key, client).await
}

async fn read(
    State(leagues): State<Arc<Leagues>>,
    key: Option<PlayerKey>,
    code: LeagueCode,
    query: TableQuery,
) -> Result<Json<LeagueView>, Problem> {
    // The key is checked while the league is read, which saves a round trip to Redis.
    let caller = OptionFuture::from(key.map(|key| Caller::identify(&leagues.store, key)));
    let (caller, league) = tokio::join!(caller, leagues.read(code));
    let reader = caller.transpose()?.map(|caller| caller.id);
    Ok(Json(leagues.with_table(&league?, query, reader).await?))
}

async fn table_csv(
    State(leagues): State<Arc<Leagues>>,
    code: LeagueCode,
    query: TableQuery,
) -> Result<TableCsv, Problem> {
    leagues.table_csv(&leagues.read(code).await?, query.month).await
}

async fn change(
    State(leagues): State<Arc<Leagues>>,
    KeyFor(key, _): KeyFor<League>,
    BodyThen(change, code): BodyThen<LeagueChange, LeagueCode>,
) -> Result<Json<LeagueView>, Problem> {
    let (league, ()) =
        leagues.update(code, move |league, now| league.change(key, &change, now)).await?;
    Ok(Json(leagues.with_table(&league, TableQuery::default(), None).await?))
}

async fn delete(
    State(leagues): State<Arc<Leagues>>,
    code: LeagueCode,
    KeyFor(key, _): KeyFor<League>,
) -> Result<NoContent, Problem> {
    leagues.delete(code, key).await?;
    Ok(NoContent)
}

async fn join(
    State(leagues): State<Arc<Leagues>>,
    client: ClientAddress,
    BodyThen(membership, (caller, code)): BodyThen<Membership, (Caller, LeagueCode)>,
) -> Result<Obtained<LeagueView>, Problem> {
    match membership {
        Membership::Join(name) => {
            let name = name.unwrap_or_else(|| caller.player.name.clone());
            leagues.join(code, &caller, name, client).await
        }
        Membership::Handover(token) => {
            leagues.take_row(code, token, &caller).await.map(Obtained::Existing)
        }
    }
}

async fn offer_row(
    State(leagues): State<Arc<Leagues>>,
    key: Option<Key>,
    BodyThen(_, (MemberNumber(number), code)): BodyThen<NoFields, (MemberNumber, LeagueCode)>,
) -> Result<(StatusCode, Json<TokenView>), Problem> {
    Ok((StatusCode::CREATED, Json(leagues.offer_row(code, number, key).await?)))
}

async fn rename_member(
    State(leagues): State<Arc<Leagues>>,
    KeyFor(key, _): KeyFor<League>,
    BodyThen(name, (MemberNumber(number), caller, code)): BodyThen<Name, MemberParts>,
) -> Result<Json<LeagueView>, Problem> {
    let caller = caller.map(|caller| caller.id);
    let rename = move |league: &mut League, _| league.rename_member(number, &name, key, caller);
    let (league, ()) = leagues.update(code, rename).await?;
    Ok(Json(leagues.with_table(&league, TableQuery::default(), caller).await?))
}

type MemberParts = (MemberNumber, Option<Caller>, LeagueCode);

async fn remove_member(
    State(leagues): State<Arc<Leagues>>,
    MemberNumber(number): MemberNumber,
    caller: Option<Caller>,
    code: LeagueCode,
    KeyFor(key, _): KeyFor<League>,
) -> Result<NoContent, Problem> {
    leagues.remove_member(code, number, key, caller.map(|caller| caller.id)).await?;
    Ok(NoContent)
}

async fn played_rounds(
    State(leagues): State<Arc<Leagues>>,
    (MemberNumber(number), caller, code): MemberParts,
    KeyFor(key, _): KeyFor<League>,
    page: Page,
) -> Result<Json<RoundsView>, Problem> {
    let reader = (key, caller.map(|caller| caller.id));
    Ok(Json(leagues.played_rounds(code, number, reader, page).await?))
}

async fn grant_retake(
    State(leagues): State<Arc<Leagues>>,
    MemberNumber(number): MemberNumber,
    code: LeagueCode,
    KeyFor(key, _): KeyFor<League>,
) -> Result<NoContent, Problem> {
    leagues.grant_retake(code, number, key).await?;
    Ok(NoContent)
}

async fn start_round(
    State(leagues): State<Arc<Leagues>>,
    client: ClientAddress,
    BodyThen(_, (caller, code)): BodyThen<NoFields, (Caller, LeagueCode)>,
) -> Result<Obtained<GameView>, Problem> {
    leagues.start_round(code, &caller, client).await
}

impl Resource for LeagueView {
    fn path(&self) -> String {
        format!("/leagues/{}", self.code)
    }
}

impl Resource for CreatedLeagueView {
    fn path(&self) -> String {
        self.league.path()
    }
}

impl<S: Sync> FromRequestParts<S> for LeagueCode {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        path_part(parts, "code", Self::parse).await.ok_or_else(errors::not_found)
    }
}

struct MemberNumber(u32);

impl<S: Sync> FromRequestParts<S> for MemberNumber {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let number = path_part(parts, "member", |text| text.parse().ok()).await;
        let fault = "must be a whole number, as the league's table lists it";
        number.map(Self).ok_or_else(|| Problem::invalid("member", fault))
    }
}

impl<S: Sync> FromRequestParts<S> for TableQuery {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let bad_month = || Problem::invalid("month", "must be written as ?month=2026-12");
        let month = query_parameter(parts, "month")
            .map(|text| Month::parse(&text).ok_or_else(bad_month))
            .transpose()?;
        match query_parameter(parts, "results").as_deref() {
            None => Ok(Self { month, all_results: false }),
            Some("all") => Ok(Self { month, all_results: true }),
            Some(_) => Err(Problem::invalid("results", "must be ?results=all, or be left out")),
        }
    }
}
