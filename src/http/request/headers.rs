//! The keys that a request may carry. A handler takes each as an `Option`.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::OptionalFromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};

use crate::api::{ErrorCode, Problem};
use crate::http::{App, observe};
use crate::ids::{JoinKey, Key};

/// A malformed key is the same as none, since neither is allowed to do anything.
impl OptionalFromRequestParts<Arc<App>> for Key {
    type Rejection = Infallible;

    async fn from_request_parts(
        parts: &mut Parts,
        app: &Arc<App>,
    ) -> Result<Option<Self>, Infallible> {
        let Some(sent) = room_key(&parts.headers) else { return Ok(None) };
        if app.admin_key.as_ref().is_some_and(|admin_key| admin_key.matches(sent)) {
            let route = observe::route_in(&parts.extensions);
            tracing::info!(method = %parts.method, route, "the admin key was used");
            return Ok(Some(Self::Admin));
        }
        Ok(Self::parse(sent))
    }
}

impl<S: Sync> OptionalFromRequestParts<S> for JoinKey {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Option<Self>, Problem> {
        let Some(value) = parts.headers.get("idempotency-key") else { return Ok(None) };
        let key = value.to_str().ok().and_then(Self::parse).ok_or_else(|| {
            let detail = "An Idempotency-Key has 16 to 128 visible ASCII characters. \
                          Make it random, such as a UUID, since it leads to the seat.";
            Problem::new(ErrorCode::InvalidRequest, detail).in_field("Idempotency-Key")
        })?;
        Ok(Some(key))
    }
}

/// `Room-Key` comes first, because a proxy's own login may be using `Authorization`.
fn room_key(headers: &HeaderMap) -> Option<&str> {
    match headers.get("room-key") {
        Some(key) => key.to_str().ok().map(|key| bearer_token(key).unwrap_or(key)),
        None => bearer_token(headers.get(header::AUTHORIZATION)?.to_str().ok()?),
    }
}

fn bearer_token(credentials: &str) -> Option<&str> {
    let (scheme, token) = credentials.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}
