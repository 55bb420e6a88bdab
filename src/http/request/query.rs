//! The query string. Parameters that are not ours are ignored.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use url::form_urlencoded;

use crate::api::{ErrorCode, Problem};
use crate::service::Listing;

impl<S: Sync> FromRequestParts<S> for Listing {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let mut query = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
        match query.find(|(name, _)| name == "players") {
            None => Ok(Self::Everyone),
            Some((_, value)) if value == "changed" => Ok(Self::Changed),
            Some(_) => {
                let detail = "Ask for ?players=changed, or leave it out to get every player.";
                Err(Problem::new(ErrorCode::InvalidRequest, detail).in_field("players"))
            }
        }
    }
}
