//! Turns bodies, paths and headers, as people really send them, into typed values.

mod body;
mod fields;
mod headers;
mod options;
mod path;
mod query;
mod syntax;

pub use body::{Json, parse};
pub use fields::{Fields, FromFields};
pub use options::{
    league_name_in, max_attempts_in, name_in, rules_in, secret_in, shared_max_attempts_in,
};
pub use path::{MemberNumber, PuzzleDate, Seat};

use crate::api::Problem;

/// An extractor whose refusal is left to the handler. axum reads the path and the headers before
/// the body, but the API promises that a fault in the body is told first.
pub type AfterBody<T> = Result<T, Problem>;

/// The body of a route that takes none. An empty body and `{}` are both read as this.
pub struct NoFields;

impl FromFields for NoFields {
    const FIELDS: &[&str] = &[];
    const EXAMPLE: &str = "{}";

    fn from_fields(_: &Fields) -> Result<Self, Problem> {
        Ok(Self)
    }
}
