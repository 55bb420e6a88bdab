use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use http_body_util::{BodyExt, LengthLimitError, Limited};

use super::fields::{self, FromFields};
use super::syntax;
use crate::http::error::ApiError;

const MAX_BODY_BYTES: usize = 16 * 1024;
const TOO_LARGE: ApiError = ApiError::BodyTooLarge { limit: MAX_BODY_BYTES };
const BODY_DEADLINE: Duration = Duration::from_secs(10);

/// Like axum's `Json`, but blind to `Content-Type`: `curl -d` calls JSON a form, and `fetch`
/// calls it text.
pub struct Json<T>(pub T);

impl<S: Sync, T: FromFields> FromRequest<S> for Json<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        read(request.into_body()).await.map(Self)
    }
}

pub async fn read<T: FromFields>(body: Body) -> Result<T, ApiError> {
    if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
        return Err(TOO_LARGE);
    }
    match tokio::time::timeout(BODY_DEADLINE, Limited::new(body, MAX_BODY_BYTES).collect()).await {
        Ok(Ok(body)) => parse(&body.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(TOO_LARGE),
        Ok(Err(_)) => Err(ApiError::MalformedJson("The body was cut short. Send it again.".into())),
        Err(_) => Err(ApiError::BodyTooSlow { deadline: BODY_DEADLINE }),
    }
}

pub fn parse<T: FromFields>(bytes: &[u8]) -> Result<T, ApiError> {
    fields::read_object(syntax::json_in(bytes, T::EXAMPLE)?, "")
}
