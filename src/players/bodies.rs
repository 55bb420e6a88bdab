//! The request bodies of `/me`. An import has a file of its own.

use serde::Deserialize;

use crate::api::Problem;
use crate::http::body::{Body, Text};
use crate::ids::{DeviceToken, GameId, HostKey, RoomCode};
use crate::rules::Refusal;

pub struct Hosting {
    /// A league's code is written as a room's is.
    pub code: RoomCode,
    pub host_key: HostKey,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HostingFields {
    code: Text,
    host_key: Text,
}

impl Body for Hosting {
    type Fields = HostingFields;
    const EXAMPLE: &str = r#"{"code":"M4C7Z2K9QD","host_key":"…"}"#;
}

impl TryFrom<HostingFields> for Hosting {
    type Error = Problem;

    fn try_from(HostingFields { code, host_key }: HostingFields) -> Result<Self, Problem> {
        Ok(Self {
            code: RoomCode::parse(&code.0).ok_or_else(super::no_league_or_room)?,
            host_key: HostKey::parse(host_key.0.trim()).ok_or_else(Problem::wrong_host_key)?,
        })
    }
}

/// The game of a seat in a room.
pub struct SeatsGame(pub GameId);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatFields {
    game: Text,
}

impl Body for SeatsGame {
    type Fields = SeatFields;
    const EXAMPLE: &str = r#"{"game":"…"}"#;
}

impl TryFrom<SeatFields> for SeatsGame {
    type Error = Problem;

    fn try_from(SeatFields { game }: SeatFields) -> Result<Self, Problem> {
        Ok(Self(GameId::parse(game.0.trim()).ok_or(Refusal::NoSuchGame)?))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TokenFields {
    token: Text,
}

impl Body for DeviceToken {
    type Fields = TokenFields;
    const EXAMPLE: &str = r#"{"token":"…"}"#;
}

impl TryFrom<TokenFields> for DeviceToken {
    type Error = Problem;

    fn try_from(TokenFields { token }: TokenFields) -> Result<Self, Problem> {
        Self::parse(token.0.trim()).ok_or_else(super::keys::bad_token)
    }
}
