//! The query of a list that is read a page at a time, the newest first.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::url::filled_parameter;
use crate::api::Problem;

const DEFAULT_LIMIT: usize = 100;
const MAX_LIMIT: usize = 500;

pub struct Page {
    pub limit: usize,
    /// The number of the last item of the page before. Items are counted from 1.
    pub before: Option<u64>,
}

impl<S: Sync> FromRequestParts<S> for Page {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let read_limit = |text: String| {
            let fault = format!("must be a whole number from 1 to {MAX_LIMIT}");
            let limit = text.parse().ok().filter(|limit| (1..=MAX_LIMIT).contains(limit));
            limit.ok_or_else(|| Problem::invalid("limit", &fault))
        };
        let read_cursor =
            |text: String| text.parse().ok().filter(|&number| number > 0).ok_or_else(bad_cursor);
        Ok(Self {
            limit: filled_parameter(parts, "limit").map_or(Ok(DEFAULT_LIMIT), read_limit)?,
            before: filled_parameter(parts, "before").map(read_cursor).transpose()?,
        })
    }
}

pub fn bad_cursor() -> Problem {
    Problem::invalid("before", "must be the `next` of an earlier page, or be left out")
}
