//! Sends a [`Problem`] as `application/problem+json`, and words the errors that features share.

mod game;
mod store;

use std::any::Any;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
pub use game::LEADING_ZERO;
use serde::Serialize;

use super::Json;
use crate::api::{ErrorCode, Problem};

#[derive(Serialize)]
struct ProblemBody<'a> {
    title: &'static str,
    status: u16,
    #[serde(flatten)]
    problem: &'a Problem,
}

impl Problem {
    /// A fault in the server. The caller logs the cause, which is not for the client.
    pub fn internal() -> Self {
        let detail = "The server failed, and has logged why. Try again, or start a new game.";
        Self::new(ErrorCode::Internal, detail)
    }

    /// `fault` continues a sentence that begins with the field's name.
    pub fn invalid(field: &str, fault: &str) -> Self {
        Self::new(ErrorCode::InvalidRequest, format!("\"{field}\" {fault}.")).in_field(field)
    }

    pub fn already_played() -> Self {
        let detail = "This player has had their one game here, and it has expired, been deleted \
                      or been removed. GET /me has their results.";
        Self::new(ErrorCode::AlreadyPlayed, detail)
    }

    pub fn name_taken() -> Self {
        let detail = "Someone here has that name, or one that looks the same. Choose another.";
        Self::new(ErrorCode::NameTaken, detail).in_field("name")
    }

    pub fn wrong_host_key() -> Self {
        let detail = "This is not the host's key. It may be mistyped, or have been replaced.";
        Self::new(ErrorCode::NotAllowed, detail).in_field("host_key")
    }

    pub fn host_only() -> Self {
        let detail =
            "Only the host may do this. Send the host_key as \"Authorization: Bearer KEY\".";
        Self::new(ErrorCode::NotAllowed, detail)
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = self.code.status();
        let body = ProblemBody { title: title_of(status), status: status.as_u16(), problem: &self };
        let mut response = (status, Json(body)).into_response();
        let headers = response.headers_mut();
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("application/problem+json"));
        match status {
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                // Rounding up keeps a client from coming back too early.
                let seconds = self.wait.as_secs_f64().ceil().max(1.0) as u64;
                headers.insert(header::RETRY_AFTER, seconds.into());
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

pub async fn method_not_allowed() -> Problem {
    let detail =
        "This route does not take that method. Use one from the Allow header, as in curl -X POST.";
    Problem::new(ErrorCode::MethodNotAllowed, detail)
}

pub fn after_panic(panic: Box<dyn Any + Send>) -> Response {
    let cause = (panic.downcast_ref::<String>().map(String::as_str))
        .or_else(|| panic.downcast_ref::<&str>().copied());
    tracing::error!(cause, "a request panicked");
    Problem::internal().into_response()
}

/// RFC 9110 renamed two statuses, and the `http` crate still has their old names.
fn title_of(status: StatusCode) -> &'static str {
    match status {
        StatusCode::PAYLOAD_TOO_LARGE => "Content Too Large",
        StatusCode::UNPROCESSABLE_ENTITY => "Unprocessable Content",
        _ => status.canonical_reason().unwrap_or("Error"),
    }
}
