//! CORS for an API without cookies.
//!
//! tower-http's layer does the same, but builds and merges a map of headers for every request.
//! `docs/performance.md` has what that costs.

use axum::http::Uri;
use axum::http::header::*;
use axum::response::Response;

const ANY_ORIGIN: HeaderValue = HeaderValue::from_static("*");
const EXPOSED_HEADERS: HeaderValue =
    HeaderValue::from_static("location,retry-after,allow,idempotent-replayed");
/// Chromium keeps the answer to a preflight for no longer than this.
const PREFLIGHT_SECONDS: u32 = 2 * 60 * 60;

/// The origins whose pages may call the API.
pub enum Cors {
    AnyOrigin,
    Only(Vec<HeaderValue>),
}

impl Cors {
    /// Reads a comma-separated list. The error is the first entry that is no origin.
    pub fn parse(list: &str) -> Result<Self, &str> {
        let entries = list.split(',').map(str::trim);
        if entries.clone().any(|entry| entry == "*" || entry == "any") {
            return Ok(Self::AnyOrigin);
        }
        entries.map(|entry| origin(entry).ok_or(entry)).collect::<Result<_, _>>().map(Self::Only)
    }

    /// What to send as `Access-Control-Allow-Origin`, if anything.
    pub(super) fn allow_origin(&self, request: &HeaderMap) -> Option<HeaderValue> {
        match self {
            Self::AnyOrigin => Some(ANY_ORIGIN),
            Self::Only(origins) => {
                origins.iter().find(|&allowed| Some(allowed) == request.get(ORIGIN)).cloned()
            }
        }
    }

    pub(super) fn add_headers(&self, allow_origin: Option<HeaderValue>, reply: &mut HeaderMap) {
        if let Self::Only(_) = self {
            reply.append(VARY, ORIGIN.into());
        }
        if let Some(origin) = allow_origin {
            reply.insert(ACCESS_CONTROL_ALLOW_ORIGIN, origin);
            reply.insert(ACCESS_CONTROL_EXPOSE_HEADERS, EXPOSED_HEADERS);
        }
    }
}

/// The answer is the same for every path, so that a browser goes on to read a 404 or 405.
pub fn preflight(request: &HeaderMap) -> Response {
    let mut response = Response::default();
    let reply = response.headers_mut();
    reply.insert(ACCESS_CONTROL_ALLOW_METHODS, HeaderValue::from_static("GET,POST,DELETE"));
    reply.insert(ACCESS_CONTROL_MAX_AGE, PREFLIGHT_SECONDS.into());
    reply.insert(VARY, ACCESS_CONTROL_REQUEST_HEADERS.into());
    for names in request.get_all(ACCESS_CONTROL_REQUEST_HEADERS) {
        reply.append(ACCESS_CONTROL_ALLOW_HEADERS, names.clone());
    }
    response
}

/// Spells an origin as a browser sends it: in lower case, with no final slash or default port.
fn origin(entry: &str) -> Option<HeaderValue> {
    let uri: Uri = entry.to_ascii_lowercase().parse().ok()?;
    let (scheme, host) = (uri.scheme_str()?, uri.host()?);
    if uri.path_and_query()? != "/" || entry.contains(['*', '@']) {
        return None;
    }
    let origin = match (scheme, uri.port_u16()) {
        (_, None) | ("http", Some(80)) | ("https", Some(443)) => format!("{scheme}://{host}"),
        (_, Some(port)) => format!("{scheme}://{host}:{port}"),
    };
    origin.parse().ok()
}
