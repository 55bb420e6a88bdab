//! The forms that a successful reply takes. None of them may be cached.

use axum::body::Body;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use super::Json;
use crate::api::{self, GameView};

pub const IDEMPOTENT_REPLAYED: HeaderName = HeaderName::from_static("idempotent-replayed");
pub const NO_STORE: HeaderValue = HeaderValue::from_static("no-store");
const JSON: HeaderValue = HeaderValue::from_static("application/json");
/// With those that CORS and axum add. Making room once saves the map from growing twice.
const USUAL_HEADER_COUNT: usize = 6;

/// 201, with the new thing as JSON and its path in `Location`.
pub struct Created<T>(pub T);

/// The reply to a request for something that a player has only one of: 201 or 200.
pub enum Obtained<T> {
    New(T),
    Existing(T),
}

impl<T> Obtained<T> {
    pub fn new_if(is_new: bool, reply: T) -> Self {
        if is_new { Self::New(reply) } else { Self::Existing(reply) }
    }
}

/// 204.
pub struct NoContent;

/// The reply to a request that is safe to repeat. A repeat, which changed nothing, is marked.
pub struct Repeatable<R> {
    pub reply: R,
    pub replayed: bool,
}

/// Something that can be read again at a path of its own.
pub trait Resource: Serialize {
    fn path(&self) -> String;
}

impl Resource for GameView {
    fn path(&self) -> String {
        format!("/games/{}", self.id)
    }
}

/// The body ends with a line break, which leaves the prompt on its own line after curl.
impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        let mut response = Response::new(Body::from(api::to_json(&self.0) + "\n"));
        let headers = response.headers_mut();
        headers.reserve(USUAL_HEADER_COUNT);
        headers.insert(header::CONTENT_TYPE, JSON);
        headers.insert(header::CACHE_CONTROL, NO_STORE);
        response
    }
}

impl<T: Resource> IntoResponse for Created<T> {
    fn into_response(self) -> Response {
        (StatusCode::CREATED, [(header::LOCATION, self.0.path())], Json(self.0)).into_response()
    }
}

impl<T: Resource> IntoResponse for Obtained<T> {
    fn into_response(self) -> Response {
        match self {
            Self::New(thing) => Created(thing).into_response(),
            Self::Existing(thing) => Json(thing).into_response(),
        }
    }
}

impl IntoResponse for NoContent {
    fn into_response(self) -> Response {
        (StatusCode::NO_CONTENT, [(header::CACHE_CONTROL, NO_STORE)]).into_response()
    }
}

impl<R: IntoResponse> IntoResponse for Repeatable<R> {
    fn into_response(self) -> Response {
        (self.replayed.then_some([(IDEMPOTENT_REPLAYED, "true")]), self.reply).into_response()
    }
}
