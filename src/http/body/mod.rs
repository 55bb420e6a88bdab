//! Reads a request's JSON body. Serde derives the fields from the types in `values`, and `TryFrom`
//! checks what must hold between them.

mod errors;
mod naming;
mod options;
mod syntax;
mod values;

use std::convert::Infallible;
use std::time::Duration;

use axum::body::HttpBody;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::response::{IntoResponse, Response};
use http_body_util::{BodyExt, LengthLimitError, Limited};
pub use options::{MaxAttempts, SharedMaxAttempts, entries_of, name_of, rules_of, secret_of};
use serde::Deserialize;
use serde::de::DeserializeOwned;
pub use values::{Choice, Counts, Digits, DigitsList, Flag, Object, Text, Time, Whole, nullable};

use crate::api::{ErrorCode, Problem};

const MAX_BODY_BYTES: usize = 16 * 1024;
const BODY_DEADLINE: Duration = Duration::from_secs(10);

/// The body of a route.
pub trait Body: Sized {
    /// What serde reads. This is `Self` if no check spans several fields.
    type Fields: DeserializeOwned + TryInto<Self, Error: Into<Problem>>;
    /// This is shown to a client whose body could not be read.
    const EXAMPLE: &str;
}

/// The body of a route that takes none. An empty body and `{}` are both read as this.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoFields {}

/// A request's body, or a reply's. Unlike axum's `Json` it ignores `Content-Type`, because
/// `curl -d` labels JSON as a form and `fetch` labels it as text.
pub struct Json<T>(pub T);

/// A body, and then other extractors. axum runs those before it reads the body, but the API
/// promises to report a bad body before a bad header or an unknown id.
pub struct BodyThen<T, Others>(pub T, pub Others);

impl Body for NoFields {
    type Fields = Self;
    const EXAMPLE: &str = "{}";
}

impl From<Infallible> for Problem {
    fn from(never: Infallible) -> Self {
        match never {}
    }
}

impl<S: Sync, T: Body> FromRequest<S> for Json<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, _: &S) -> Result<Self, Problem> {
        read(request.into_body()).await.map(Self)
    }
}

impl<S: Sync, T: Body + Send, Others: FromRequestParts<S>> FromRequest<S> for BodyThen<T, Others> {
    type Rejection = Response;

    async fn from_request(request: Request, state: &S) -> Result<Self, Response> {
        let (mut parts, body) = request.into_parts();
        let body = read(body).await.map_err(IntoResponse::into_response)?;
        let others = Others::from_request_parts(&mut parts, state).await;
        Ok(Self(body, others.map_err(IntoResponse::into_response)?))
    }
}

/// The limits are not tower-http's layers, whose refusals are not problem JSON.
async fn read<T: Body>(body: axum::body::Body) -> Result<T, Problem> {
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

pub fn parse<T: Body>(bytes: &[u8]) -> Result<T, Problem> {
    let mut json = serde_json::Deserializer::from_str(syntax::json_in(bytes, T::EXAMPLE)?);
    let Object::<T::Fields>(fields) = serde_path_to_error::deserialize(&mut json)
        .map_err(|error| errors::explain(&error, T::EXAMPLE))?;
    fields.try_into().map_err(Into::into)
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
