//! Reads the variable parts of a path, and the query string. Unknown query parameters are ignored.

use std::borrow::Cow;

use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::request::Parts;

use crate::api::Problem;
use crate::ids::GameId;
use crate::rules::Refusal;

/// Gives `None` if `parse` does, or if the path is not UTF-8.
pub async fn path_part<T>(
    parts: &mut Parts,
    name: &str,
    parse: fn(&str) -> Option<T>,
) -> Option<T> {
    let params = RawPathParams::from_request_parts(parts, &()).await.ok()?;
    params.iter().find(|&(key, _)| key == name).and_then(|(_, text)| parse(text))
}

pub fn query_parameter<'a>(parts: &'a Parts, name: &str) -> Option<Cow<'a, str>> {
    let mut query = url::form_urlencoded::parse(parts.uri.query()?.as_bytes());
    query.find(|(other, _)| other == name).map(|(_, value)| value)
}

/// A parameter without the spaces around it. One that is left blank counts as absent.
pub fn filled_parameter(parts: &Parts, name: &str) -> Option<String> {
    Some(query_parameter(parts, name)?.trim().to_owned()).filter(|text| !text.is_empty())
}

/// A malformed id gets the same answer as an unknown one.
impl<S: Sync> FromRequestParts<S> for GameId {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        Ok(path_part(parts, "id", Self::parse).await.ok_or(Refusal::NoSuchGame)?)
    }
}
