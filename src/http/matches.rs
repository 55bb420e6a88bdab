//! `/matches`: its request body and its handler.

use axum::extract::State;

use super::AppState;
use super::request::{self, AfterBody, Fields, FromFields, Json};
use crate::api::{ErrorCode, Problem};
use crate::ids::JoinKey;
use crate::service::{ClientAddress, Identity, Joined, MatchRequest};

pub async fn find(
    State(app): AppState,
    client: ClientAddress,
    key: AfterBody<Option<JoinKey>>,
    player: AfterBody<Option<Identity>>,
    Json(request): Json<MatchRequest>,
) -> Result<Joined, Problem> {
    let key = key?.ok_or_else(|| {
        let detail = "A quick match needs an Idempotency-Key header, such as a random UUID. \
                      Repeat the request with that key to keep your offer open.";
        Problem::new(ErrorCode::InvalidRequest, detail).in_field("Idempotency-Key")
    })?;
    Ok(app.service.find_match(request, key, player?.as_ref(), client).await?)
}

impl FromFields for MatchRequest {
    const FIELDS: &[&str] = &["length", "secret"];
    const EXAMPLE: &str = r#"{"length":4}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        // The other rules are not among the fields, so they have their defaults.
        let rules = request::rules_in(fields)?;
        let secret = fields.code("secret")?.map(|draft| rules.read_secret(&draft)).transpose()?;
        Ok(Self { rules, secret })
    }
}
