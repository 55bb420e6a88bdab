//! `Player-Key`. A handler takes an `Identity` where it needs one, and an `Option` where it may do
//! without. A key that is sent must be good in both cases, or a game would silently go uncounted.

use std::sync::Arc;

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::request::Parts;

use super::App;
use crate::api::Problem;
use crate::ids::PlayerKey;
use crate::service::{Error, Identity};

/// The key has not been checked yet.
impl<S: Sync> OptionalFromRequestParts<S> for PlayerKey {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Option<Self>, Problem> {
        let Some(value) = parts.headers.get("player-key") else { return Ok(None) };
        Ok(Some(value.to_str().ok().and_then(Self::parse).ok_or(Error::UnknownPlayerKey)?))
    }
}

impl OptionalFromRequestParts<Arc<App>> for Identity {
    type Rejection = Problem;

    async fn from_request_parts(
        parts: &mut Parts,
        app: &Arc<App>,
    ) -> Result<Option<Self>, Problem> {
        let Some(key) = Option::<PlayerKey>::from_request_parts(parts, app).await? else {
            return Ok(None);
        };
        Ok(Some(app.service.identify(key).await?))
    }
}

impl FromRequestParts<Arc<App>> for Identity {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        Option::<Self>::from_request_parts(parts, app).await?.ok_or_else(|| {
            let detail = "Send the key that POST /players returned, as \"Player-Key: KEY\".";
            Problem::bad_player_key("missing", detail)
        })
    }
}
