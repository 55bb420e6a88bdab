//! The route `/matches`, with its handler and its request body.

use std::sync::Arc;

use axum::extract::{FromRef, FromRequestParts, State};
use axum::http::request::Parts;
use axum::routing::post;
use serde::Deserialize;

use super::Matches;
use crate::allowance::ClientAddress;
use crate::api::{ErrorCode::InvalidRequest, Problem};
use crate::http::body::{self, Body, Digits, Whole};
use crate::http::{BodyThen, Caller, HttpState, Routes};
use crate::ids::JoinKey;
use crate::rooms::Joined;
use crate::rules::{Code, Rules};

pub fn routes<S: HttpState>() -> Routes<S>
where
    Arc<Matches>: FromRef<S>,
{
    vec![("/matches", post(find))]
}

async fn find(
    State(matches): State<Arc<Matches>>,
    client: ClientAddress,
    BodyThen(request, (key, caller)): BodyThen<MatchRequest, (JoinKey, Option<Caller>)>,
) -> Result<Joined, Problem> {
    matches.find(request, key, caller.as_ref(), client).await
}

impl<S: HttpState> FromRequestParts<S> for JoinKey {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let detail = "A quick match needs an Idempotency-Key header, such as a random UUID. \
                      Repeat the request with that key to keep your offer open.";
        let key = Option::<Self>::from_request_parts(parts, state).await?;
        key.ok_or_else(|| Problem::new(InvalidRequest, detail).in_field("Idempotency-Key"))
    }
}

pub struct MatchRequest {
    pub rules: Rules,
    pub secret: Option<Code>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchFields {
    length: Option<Whole<3, 5>>,
    secret: Option<Digits>,
}

impl Body for MatchRequest {
    type Fields = MatchFields;
    const EXAMPLE: &str = r#"{"length":4}"#;
}

impl TryFrom<MatchFields> for MatchRequest {
    type Error = Problem;

    fn try_from(MatchFields { length, secret }: MatchFields) -> Result<Self, Problem> {
        let rules = body::rules_of(length, None, None, None);
        Ok(Self { rules, secret: secret.map(|secret| rules.read_secret(&secret.0)).transpose()? })
    }
}
