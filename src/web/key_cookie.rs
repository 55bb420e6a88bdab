//! The cookie that keeps a player's key for the page, because browsers delete what a script has stored.
//!
//! These routes are the page's own, and no part of the API. No other route reads the cookie. Another
//! origin cannot use them: `PUT` and `DELETE` need a preflight, and CORS never allows credentials.

use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use axum::response::IntoResponse;
use axum::routing::{MethodRouter, get};
use serde::Serialize;

use crate::api::{ErrorCode, Problem};
use crate::http::url::query_parameter;
use crate::http::{HttpState, Json, NoContent};
use crate::ids::PlayerKey;
use crate::rules::Player;

pub const PATH: &str = "/page/key";

pub fn route<S: HttpState>() -> MethodRouter<S> {
    get(read).put(keep).delete(forget)
}

/// The cookie for the page's scheme. The page says which that is, since a proxy need not.
struct Cookie {
    name: &'static str,
    scope: &'static str,
}

/// With this prefix a browser takes the cookie from no other host, and from no script.
const OVER_HTTPS: Cookie = Cookie { name: "__Host-Http-baseball-key", scope: "; Path=/; Secure" };
/// Without a path a browser sends it to this route's folder alone, under whatever prefix it sees.
const OVER_HTTP: Cookie = Cookie { name: "baseball-key", scope: "" };

#[derive(Serialize)]
struct KeptKey {
    key: Option<PlayerKey>,
}

/// Another origin on this host can add a cookie of the same name beside ours. Neither is believed then.
async fn read(cookie: Cookie, request: HeaderMap) -> Json<KeptKey> {
    let lines = request.get_all(header::COOKIE).into_iter();
    let pairs = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    let values = pairs.filter_map(|pair| {
        str::from_utf8(pair).ok()?.trim().strip_prefix(cookie.name)?.strip_prefix('=')
    });
    let key = match values.collect::<Vec<_>>()[..] {
        [only] => PlayerKey::parse(only),
        _ => None,
    };
    Json(KeptKey { key })
}

async fn keep(cookie: Cookie, key: PlayerKey) -> impl IntoResponse {
    cookie.set_to(&key.expose(), Player::LIFE)
}

async fn forget(cookie: Cookie) -> impl IntoResponse {
    cookie.set_to("", Duration::ZERO)
}

impl Cookie {
    fn set_to(self, value: &str, life: Duration) -> impl IntoResponse + use<> {
        let (Self { name, scope }, seconds) = (self, life.as_secs());
        let cookie = format!("{name}={value}; Max-Age={seconds}; HttpOnly; SameSite=Strict{scope}");
        ([(header::SET_COOKIE, cookie)], NoContent)
    }
}

impl<S: Sync> FromRequestParts<S> for Cookie {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        if parts.headers.get("sec-fetch-site").is_some_and(|site| site != "same-origin") {
            return Err(Problem::new(
                ErrorCode::NotAllowed,
                "Only the game's own page may do this.",
            ));
        }
        Ok(if query_parameter(parts, "https").is_some() { OVER_HTTPS } else { OVER_HTTP })
    }
}
