//! The forms that a successful reply takes.

use axum::body::Body;
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::api;

const IDEMPOTENT_REPLAYED: HeaderName = HeaderName::from_static("idempotent-replayed");
pub const NO_STORE: HeaderValue = HeaderValue::from_static("no-store");
const JSON: HeaderValue = HeaderValue::from_static("application/json");
/// With those that CORS and axum add. Making room once saves the map from growing twice.
const USUAL_HEADER_COUNT: usize = 6;

/// The body ends with a line break, which leaves the prompt on its own line after curl.
pub fn json(value: &impl Serialize) -> Response {
    let body = api::to_json(value) + "\n";
    let mut response = Response::new(Body::from(body));
    let headers = response.headers_mut();
    headers.reserve(USUAL_HEADER_COUNT);
    headers.insert(header::CONTENT_TYPE, JSON);
    headers.insert(header::CACHE_CONTROL, NO_STORE);
    response
}

pub fn created(location: String, value: &impl Serialize) -> Response {
    (StatusCode::CREATED, [(header::LOCATION, location)], json(value)).into_response()
}

pub fn no_content() -> Response {
    (StatusCode::NO_CONTENT, [(header::CACHE_CONTROL, NO_STORE)]).into_response()
}

/// Tells the client if its request was a retry, which changed nothing.
pub fn mark_replayed(mut response: Response, replayed: bool) -> Response {
    if replayed {
        response.headers_mut().insert(IDEMPOTENT_REPLAYED, HeaderValue::from_static("true"));
    }
    response
}
