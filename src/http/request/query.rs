//! The query string. Parameters that are not ours are ignored.

use std::borrow::Cow;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use url::form_urlencoded;

use crate::api::{ErrorCode, Problem};
use crate::rules::Month;
use crate::service::{Detail, Listing, TableQuery};

impl<S: Sync> FromRequestParts<S> for Listing {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        match parameter(parts, "players").as_deref() {
            None => Ok(Self::Everyone),
            Some("changed") => Ok(Self::Changed),
            Some(_) => Err(invalid(
                "players",
                "Ask for ?players=changed, or leave it out to get every player.",
            )),
        }
    }
}

impl<S: Sync> FromRequestParts<S> for TableQuery {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let read_month = |text: Cow<str>| {
            Month::parse(&text).ok_or_else(|| invalid("month", "Write a month as ?month=2026-12."))
        };
        let month = parameter(parts, "month").map(read_month).transpose()?;
        match parameter(parts, "results").as_deref() {
            None => Ok(Self { month, detail: Detail::Usual }),
            Some("all") => Ok(Self { month, detail: Detail::AllResults }),
            Some(_) => Err(invalid("results", "Ask for ?results=all, or leave it out.")),
        }
    }
}

fn parameter<'a>(parts: &'a Parts, name: &str) -> Option<Cow<'a, str>> {
    let mut query = form_urlencoded::parse(parts.uri.query()?.as_bytes());
    query.find(|(other, _)| other == name).map(|(_, value)| value)
}

fn invalid(name: &str, detail: &str) -> Problem {
    Problem::new(ErrorCode::InvalidRequest, detail).in_field(name)
}
