use std::time::Duration;

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use http_body_util::{BodyExt, LengthLimitError, Limited};

use super::fields::{self, FromFields};
use super::syntax;
use crate::api::{ErrorCode, Problem};

const MAX_BODY_BYTES: usize = 16 * 1024;
const BODY_DEADLINE: Duration = Duration::from_secs(10);

/// A request's body, or a reply's. Unlike axum's `Json` it ignores `Content-Type`, because
/// `curl -d` labels JSON as a form and `fetch` labels it as text.
pub struct Json<T>(pub T);

impl<S: Sync, T: FromFields> FromRequest<S> for Json<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        read(request.into_body()).await.map(Self)
    }
}

/// The limits are not tower-http's layers, whose refusals are not problem JSON.
async fn read<T: FromFields>(body: Body) -> Result<T, Problem> {
    if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
        return Err(too_large());
    }
    match tokio::time::timeout(BODY_DEADLINE, Limited::new(body, MAX_BODY_BYTES).collect()).await {
        Ok(Ok(body)) => parse(&body.to_bytes()),
        Ok(Err(error)) if error.is::<LengthLimitError>() => Err(too_large()),
        Ok(Err(_)) => {
            Err(Problem::new(ErrorCode::MalformedJson, "The body was cut short. Send it again."))
        }
        Err(_) => Err(too_slow()),
    }
}

/// # Errors
/// If the bytes are no JSON object, or a field is unknown, missing or of no use to `T`.
pub fn parse<T: FromFields>(bytes: &[u8]) -> Result<T, Problem> {
    fields::read_object(syntax::json_in(bytes, T::EXAMPLE)?, "")
}

fn too_large() -> Problem {
    let kibibytes = MAX_BODY_BYTES / 1024;
    let detail = format!("The body is over {kibibytes} KiB. Send only the route's fields.");
    Problem::new(ErrorCode::BodyTooLarge, detail)
}

fn too_slow() -> Problem {
    let seconds = BODY_DEADLINE.as_secs();
    let detail = format!("The body took over {seconds} s to arrive. Send it again, whole.");
    Problem::new(ErrorCode::RequestTimeout, detail)
}
