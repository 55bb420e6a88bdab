//! The one mapping from a failure to its reply.

use std::any::Any;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

use super::error::ApiError;
use super::{explain, reply};
use crate::api::{ErrorCode, Problem};
use crate::service::ServiceError;

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let wait_seconds = match &self {
            Self::RateLimited { wait, .. } => wait.as_secs() + 1,
            _ => 1,
        };
        let (code, field, detail) = explain::explain(self);
        let status = status_of(code);
        let title = title_of(status).to_owned();
        let mut response =
            reply::json(&Problem { title, status: status.as_u16(), code, field, detail });
        *response.status_mut() = status;
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        match status {
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                headers.insert(header::RETRY_AFTER, wait_seconds.into());
            }
            // The rest of the body is unread, so the connection cannot serve another request.
            StatusCode::REQUEST_TIMEOUT | StatusCode::PAYLOAD_TOO_LARGE => {
                headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
            }
            _ => {}
        }
        response
    }
}

pub fn after_panic(panic: Box<dyn Any + Send>) -> Response {
    let cause = (panic.downcast_ref::<String>().map(String::as_str))
        .or_else(|| panic.downcast_ref::<&str>().copied());
    tracing::error!(cause, "a request panicked");
    ApiError::Service(ServiceError::Internal).into_response()
}

fn status_of(code: ErrorCode) -> StatusCode {
    use ErrorCode::*;
    match code {
        MalformedJson => StatusCode::BAD_REQUEST,
        GameNotFound | NotFound => StatusCode::NOT_FOUND,
        MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
        RequestTimeout => StatusCode::REQUEST_TIMEOUT,
        GameOver | AttemptMismatch | GameInProgress | TooManyGuesses => StatusCode::CONFLICT,
        BodyTooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        InvalidRequest | NotDigits | WrongLength | RepeatedDigit | ZeroNotAllowed
        | ContradictoryHistory => StatusCode::UNPROCESSABLE_ENTITY,
        RateLimited => StatusCode::TOO_MANY_REQUESTS,
        Internal => StatusCode::INTERNAL_SERVER_ERROR,
        StoreFull | SolverBusy | StoreUnavailable => StatusCode::SERVICE_UNAVAILABLE,
    }
}

/// RFC 9110 renamed two statuses.
fn title_of(status: StatusCode) -> &'static str {
    match status {
        StatusCode::PAYLOAD_TOO_LARGE => "Content Too Large",
        StatusCode::UNPROCESSABLE_ENTITY => "Unprocessable Content",
        _ => status.canonical_reason().unwrap_or("Error"),
    }
}
