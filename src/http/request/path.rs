use std::convert::Infallible;

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::request::Parts;

use crate::api::Problem;
use crate::ids::{GameId, RoomCode};
use crate::rules::Refusal;
use crate::service::Error;

/// The variable parts of the path. A bad one is refused only when a handler asks for it, since
/// the body is judged first.
pub struct PathParams(Option<RawPathParams>);

impl<S: Send + Sync> FromRequestParts<S> for PathParams {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Infallible> {
        Ok(Self(RawPathParams::from_request_parts(parts, state).await.ok()))
    }
}

impl PathParams {
    /// In a path that is not UTF-8, every part is read as empty.
    pub fn get(&self, name: &str) -> &str {
        self.0.iter().flatten().find(|&(key, _)| key == name).map_or("", |(_, text)| text)
    }

    pub fn game_id(&self) -> Result<GameId, Problem> {
        Ok(GameId::parse(self.get("id")).ok_or(Refusal::NoSuchGame)?)
    }

    pub fn room_code(&self) -> Result<RoomCode, Problem> {
        Ok(RoomCode::parse(self.get("code")).ok_or(Error::NoSuchRoom)?)
    }
}
