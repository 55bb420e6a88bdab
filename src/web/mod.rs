//! The game's page, the API's browsable docs and its spec, all served from the binary.

use std::borrow::Cow;
use std::sync::Arc;

use axum::Router;
use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use rust_embed::Embed;

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

#[derive(Embed)]
#[folder = "src/web/assets"]
struct Assets;

pub fn router<S: Clone + Send + Sync + 'static>(not_found: fn() -> Response) -> Router<S> {
    let page = |name| {
        get(async move |headers: HeaderMap| own_file(name, &headers).unwrap_or_else(not_found))
    };
    let asset = async move |path: Result<Path<String>, PathRejection>, headers: HeaderMap| {
        let file = path.ok().and_then(|Path(path)| match path.strip_prefix("swagger/") {
            Some(name) => swagger_file(name),
            None => own_file(&path, &headers),
        });
        file.unwrap_or_else(not_found)
    };
    Router::new()
        .route("/", page("index.html"))
        .route("/docs", page("docs.html"))
        // The page's URLs are relative, and would miss from one level down.
        .route("/docs/", get(async || Redirect::permanent("../docs")))
        .route("/assets/{*path}", get(asset))
}

pub async fn spec() -> Response {
    file("openapi.yaml", include_bytes!("../../openapi.yaml").into(), "no-cache")
}

/// Browsers ask again each time, so a deploy never leaves them with a mix of old and new modules.
fn own_file(name: &str, request: &HeaderMap) -> Option<Response> {
    let asset = Assets::get(name)?;
    let hash = u64::from_be_bytes(*asset.metadata.sha256_hash().first_chunk()?);
    let tag = format!("\"{hash:016x}\"");
    let held = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    let response = match held {
        Some(tags) if tags.contains(&tag) => StatusCode::NOT_MODIFIED.into_response(),
        _ => file(name, asset.data, "no-cache"),
    };
    Some(([(header::ETAG, tag)], response).into_response())
}

fn swagger_file(name: &str) -> Option<Response> {
    if !matches!(name, "swagger-ui.css" | "swagger-ui-bundle.js") {
        return None;
    }
    let asset = utoipa_swagger_ui::serve(name, Arc::default()).ok()??;
    Some(file(name, asset.bytes, "max-age=3600"))
}

fn file(name: &str, bytes: Cow<'static, [u8]>, caching: &'static str) -> Response {
    let content_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("yaml") => "application/yaml",
        _ => "application/octet-stream",
    };
    let headers = [
        (header::CONTENT_TYPE, content_type),
        (header::CACHE_CONTROL, caching),
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // A link to a game holds its id, which no other site may be told.
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    (headers, bytes).into_response()
}
