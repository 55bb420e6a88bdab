//! The game's page, the API's browsable docs and its spec, all served from the binary.

mod file;
mod key_cookie;
mod preview;

use axum::Router;
use axum::extract::Path;
use axum::extract::rejection::PathRejection;
use axum::http::{HeaderMap, Uri};
use axum::response::Redirect;
use axum::routing::{MethodRouter, get};
use tower_http::compression::CompressionLayer;

use crate::api::Problem;
use crate::http::HttpState;
use file::{Caching, File, FileReply};

/// The first part of an asset's path: a hash of all the scripts, styles and images.
///
/// A replica serves them under its own hash alone. During a rolling deploy it therefore cannot
/// hand its files to another release's page, or put them in a cache under that release's address.
const HASH_FOLDER: &str = concat!(include_str!("../../web/dist/assets-hash.txt"), "/");

pub fn router<S: HttpState>(public_url: Option<&str>) -> Router<S> {
    let public_url = public_url.map(str::to_owned);
    let page = async move |request: HeaderMap| page(&request, public_url.as_deref());
    Router::new()
        // Only this differs from request to request. The other files were compressed by the build.
        .route("/", get(page).route_layer(CompressionLayer::new()))
        .route("/%23{fragment}", get(restore_fragment))
        .route(key_cookie::PATH, key_cookie::route())
        .route("/docs", unhashed("docs.html"))
        // The page's URLs are relative, and would miss from one level down.
        .route("/docs/", get(async || Redirect::permanent("../docs")))
        .route("/assets/icon.svg", unhashed("icon.svg"))
        .route(preview::PATH, unhashed("preview.png"))
        .route("/assets/{*path}", get(asset))
}

/// Serves a file at an address that stays the same in every release.
pub fn unhashed<S: Clone + Send + Sync + 'static>(name: &'static str) -> MethodRouter<S> {
    get(async move |request: HeaderMap| {
        File::named(name).map(|file| file.reply(&request, Caching::AskEachTime))
    })
}

fn page(request: &HeaderMap, public_url: Option<&str>) -> Result<FileReply, Problem> {
    let page = File::named("index.html")?;
    Ok(page.reply_filled_in(request, "{{preview}}", &preview::url(request, public_url)))
}

/// Some QR scanners escape the `#` of a link, and with it the `=`, which makes its fragment a path.
async fn restore_fragment(uri: Uri) -> Redirect {
    let fragment = uri.path().trim_start_matches("/%23");
    Redirect::temporary(&format!("./#{}", fragment.replace("%3D", "=").replace("%3d", "=")))
}

async fn asset(
    path: Result<Path<String>, PathRejection>,
    request: HeaderMap,
) -> Result<FileReply, Problem> {
    let name = path.as_ref().ok().and_then(|Path(path)| path.strip_prefix(HASH_FOLDER));
    Ok(File::named(name.ok_or_else(Problem::no_such_route)?)?.reply(&request, Caching::ForGood))
}
