//! The variable parts of a path. A malformed id or code gets the same answer as an unknown one.

use std::convert::Infallible;

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::request::Parts;

use crate::api::{ErrorCode, Problem};
use crate::ids::{GameId, LeagueCode, RoomCode};
use crate::rules::Refusal;
use crate::service::Error;

pub struct Seat(pub u32);

pub struct MemberNumber(pub u32);

/// A date or `today`, as it was sent. The service reads it, since that takes a clock.
pub struct PuzzleDate(pub String);

impl<S: Sync> FromRequestParts<S> for GameId {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        Ok(read(parts, "id", Self::parse).await.ok_or(Refusal::NoSuchGame)?)
    }
}

impl<S: Sync> FromRequestParts<S> for RoomCode {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        Ok(read(parts, "code", Self::parse).await.ok_or(Error::NoSuchRoom)?)
    }
}

impl<S: Sync> FromRequestParts<S> for LeagueCode {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        Ok(read(parts, "code", Self::parse).await.ok_or(Error::NoSuchLeague)?)
    }
}

impl<S: Sync> FromRequestParts<S> for Seat {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        read(parts, "seat", |text| text.parse().ok()).await.map(Self).ok_or_else(|| {
            let detail = "A seat is a whole number, as the room's players list it.";
            Problem::new(ErrorCode::InvalidRequest, detail).in_field("seat")
        })
    }
}

impl<S: Sync> FromRequestParts<S> for MemberNumber {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        read(parts, "member", |text| text.parse().ok()).await.map(Self).ok_or_else(|| {
            let detail = "A member is a whole number, as the league's table lists it.";
            Problem::new(ErrorCode::InvalidRequest, detail).in_field("member")
        })
    }
}

impl<S: Sync> FromRequestParts<S> for PuzzleDate {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(read(parts, "date", |text| Some(text.to_owned())).await.unwrap_or_default()))
    }
}

/// In a path that is not UTF-8, no part can be read.
async fn read<T>(parts: &mut Parts, name: &str, parse: fn(&str) -> Option<T>) -> Option<T> {
    let params = RawPathParams::from_request_parts(parts, &()).await.ok()?;
    params.iter().find(|&(key, _)| key == name).and_then(|(_, text)| parse(text))
}
