use std::time::Duration;

use axum::http::{HeaderValue, Method, Uri, header};
use tower_http::cors::{AllowHeaders, AllowOrigin, CorsLayer};

use super::reply::IDEMPOTENT_REPLAYED;

/// The longest that Chromium keeps a preflight's answer.
const PREFLIGHT_MAX_AGE: Duration = Duration::from_secs(2 * 60 * 60);

pub fn layer(origins: AllowOrigin) -> CorsLayer {
    CorsLayer::new()
        .allow_origin(origins)
        .allow_methods([Method::GET, Method::POST, Method::DELETE])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([header::LOCATION, header::RETRY_AFTER, header::ALLOW, IDEMPOTENT_REPLAYED])
        .max_age(PREFLIGHT_MAX_AGE)
}

/// Reads a comma-separated list, or gives back the entry that is no origin.
pub fn allowed_origins(list: &str) -> Result<AllowOrigin, &str> {
    let entries = list.split(',').map(str::trim);
    if entries.clone().any(|entry| entry == "*" || entry == "any") {
        return Ok(AllowOrigin::any());
    }
    let origins: Result<Vec<_>, _> = entries.map(|entry| origin(entry).ok_or(entry)).collect();
    origins.map(AllowOrigin::list)
}

/// Spelt as a browser sends it: in lower case, with no final slash and no default port.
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
