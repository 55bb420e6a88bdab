//! The list of routes, and the layers around them.

use std::sync::Arc;

use axum::Router;
use axum::routing::{MethodRouter, delete, get, post};
use tower::layer::layer_fn;
use tower::service_fn;
use tower_http::catch_panic::CatchPanicLayer;

use super::cors::Cors;
use super::{App, CorsLayer, coach, daily, events, games, health, metrics, problem, rooms};
use crate::web;

/// The routes that `openapi.yaml` describes.
pub fn api_routes() -> Vec<(&'static str, MethodRouter<Arc<App>>)> {
    vec![
        ("/games", post(games::create)),
        ("/games/{id}", get(games::read).delete(games::delete)),
        ("/games/{id}/guesses", post(games::guess)),
        ("/games/{id}/give-up", post(games::give_up)),
        ("/games/{id}/hints", post(coach::hint)),
        ("/games/{id}/review", get(coach::review)),
        ("/rooms", post(rooms::create)),
        ("/rooms/{code}", get(rooms::read)),
        ("/rooms/{code}/events", get(events::stream)),
        ("/rooms/{code}/players", post(rooms::join)),
        ("/rooms/{code}/players/{seat}", delete(rooms::remove_player)),
        ("/rooms/{code}/start", post(rooms::start)),
        ("/rooms/{code}/finish", post(rooms::finish)),
        ("/rooms/{code}/rematch", post(rooms::rematch)),
        ("/daily/{date}", get(daily::read)),
        ("/daily/{date}/games", post(daily::create_game)),
        ("/solver", post(coach::solve)),
        ("/healthz", get(health::healthz)),
        ("/readyz", get(health::readyz)),
        ("/openapi.yaml", get(web::spec)),
    ]
}

/// All that `--port` serves.
pub fn router(app: &Arc<App>, cors: CorsLayer, with_metrics: bool) -> Router {
    let mut router = web::router(problem::no_such_route);
    for (path, handlers) in api_routes() {
        router = router.route(path, handlers.clone()).route(&format!("{path}/"), handlers);
    }
    // CORS is the outer of the two, so that the reply to a panic gets its headers too.
    let layers = (cors, CatchPanicLayer::custom(problem::after_panic));
    let router = with_fallbacks(router);
    if !with_metrics {
        return router.layer(layers).with_state(Arc::clone(app));
    }
    // This is added in the same call as the others, since axum boxes a route again for each call.
    let counted = Arc::clone(app);
    let count_requests = layer_fn(move |inner: Cors<_>| {
        let app = Arc::clone(&counted);
        service_fn(move |request| metrics::count_request(Arc::clone(&app), inner.clone(), request))
    });
    router.layer((count_requests, layers)).with_state(Arc::clone(app))
}

/// All that `--metrics-port` serves.
pub fn metrics_router(app: &Arc<App>) -> Router {
    with_fallbacks(Router::new().route("/metrics", get(metrics::page))).with_state(Arc::clone(app))
}

fn with_fallbacks(router: Router<Arc<App>>) -> Router<Arc<App>> {
    router
        .fallback(async || problem::no_such_route())
        .method_not_allowed_fallback(async || problem::method_not_allowed())
}
