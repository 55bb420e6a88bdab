//! CORS for an API without cookies. It never allows credentials, which keeps the page's cookie its own.

use std::time::Duration;

use axum::http::header::{ALLOW, LOCATION, ORIGIN, RETRY_AFTER};
use axum::http::{HeaderValue, Method, Uri};
use tower_http::cors::{AllowHeaders, Any, CorsLayer};

use super::reply::IDEMPOTENT_REPLAYED;

/// Chromium keeps the answer to a preflight for no longer than this.
const PREFLIGHT_LIFE: Duration = Duration::from_hours(2);

/// `origins` is `any`, or a list with commas.
/// An error is the first entry that is no origin.
pub fn cors_layer(origins: &str) -> Result<CorsLayer, &str> {
    let cors = CorsLayer::new()
        .allow_methods([Method::GET, Method::POST, Method::DELETE, Method::PATCH])
        .allow_headers(AllowHeaders::mirror_request())
        .expose_headers([LOCATION, RETRY_AFTER, ALLOW, IDEMPOTENT_REPLAYED])
        .max_age(PREFLIGHT_LIFE);
    // Left alone, the layer says of every reply that it varies with the headers that a preflight
    // asks for. Only a preflight's reply does, and HTTP lets no cache keep that.
    let entries = origins.split(',').map(str::trim);
    if entries.clone().any(|entry| entry == "*" || entry == "any") {
        return Ok(cors.allow_origin(Any).vary([]));
    }
    let origins: Result<Vec<_>, _> = entries.map(|entry| origin(entry).ok_or(entry)).collect();
    Ok(cors.allow_origin(origins?).vary([ORIGIN]))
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
