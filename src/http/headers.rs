//! Extracts the client's address, and the keys that a request may carry. A handler takes each key as
//! an `Option`.

use std::convert::Infallible;
use std::net::IpAddr;

use axum::extract::{FromRequestParts, OptionalFromRequestParts};
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};

use super::{HttpState, observe};
use crate::allowance::ClientAddress;
use crate::api::{ErrorCode, Problem};
use crate::ids::{JoinKey, Key};

/// The other end of the connection. `server/connection.rs` adds it to every request.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

impl<S: HttpState> FromRequestParts<S> for ClientAddress {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let Peer(peer) = *parts.extensions.get().ok_or_else(Problem::internal)?;
        Ok(state.access().proxies.client(&parts.headers).unwrap_or(peer).into())
    }
}

/// A malformed key is the same as none, since neither is allowed to do anything.
impl<S: HttpState> OptionalFromRequestParts<S> for Key {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Option<Self>, Infallible> {
        let Some(sent) = room_key(&parts.headers) else { return Ok(None) };
        if state.access().admin_key.as_ref().is_some_and(|admin_key| admin_key.matches(sent)) {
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
                          Make it random, such as a UUID, since it leads to what it makes.";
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
