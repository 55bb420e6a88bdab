//! The list of routes, and the layers around them.

use std::sync::Arc;

use axum::Router;
use axum::extract::Request;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::response::IntoResponse;
use axum::routing::{MethodRouter, delete, get, post};
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;

use super::{
    App, coach, daily, events, games, health, leagues, matches, metrics, observe, players, problem,
    proxies, rooms,
};
use crate::api::Problem;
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
        ("/rooms/{code}", get(rooms::read).patch(rooms::change).delete(rooms::delete)),
        ("/rooms/{code}/events", get(events::stream)),
        ("/rooms/{code}/players", post(rooms::join)),
        ("/rooms/{code}/players/{seat}", delete(rooms::remove_player)),
        ("/rooms/{code}/start", post(rooms::start)),
        ("/rooms/{code}/finish", post(rooms::finish)),
        ("/rooms/{code}/rematch", post(rooms::rematch)),
        ("/matches", post(matches::find)),
        ("/daily/{date}", get(daily::read)),
        ("/daily/{date}/games", post(daily::create_game)),
        ("/players", post(players::create)),
        ("/me", get(players::read).patch(players::rename).delete(players::delete)),
        ("/me/key", post(players::replace_key)),
        ("/me/imports", post(players::import)),
        ("/leagues", post(leagues::create)),
        ("/leagues/{code}", get(leagues::read).patch(leagues::change).delete(leagues::delete)),
        ("/leagues/{code}/members", post(leagues::join)),
        ("/leagues/{code}/members/{member}", delete(leagues::remove_member)),
        ("/leagues/{code}/games", post(leagues::start_round)),
        ("/solver", post(coach::solve)),
        ("/solver/review", post(coach::review_past_game)),
        ("/healthz", get(health::healthz)),
        ("/readyz", get(health::readyz)),
        ("/openapi.yaml", web::unhashed("openapi.yaml")),
    ]
}

/// All that `--port` serves.
pub fn router(app: &Arc<App>) -> Router {
    let mut router = web::router(app.service.public_url());
    // `NormalizePathLayer` would also take the slash off `/docs/`, which needs its redirect.
    for (path, handlers) in api_routes() {
        router = router.route(path, handlers.clone()).route(&format!("{path}/"), handlers);
    }
    let warn_of_untrusted_proxy = {
        let app = Arc::clone(app);
        move |request: Request| {
            app.proxies.warn_if_untrusted(request.headers());
            request
        }
    };
    // A request passes through these from the top down, and its reply from the bottom up.
    let layers = ServiceBuilder::new()
        .option_layer(
            app.counts_requests
                .then(|| from_fn_with_state(Arc::clone(app), observe::count_request)),
        )
        .option_layer(app.logs_requests.then(|| from_fn(observe::log_request)))
        .option_layer(app.proxies.are_trusted().then(|| from_fn(proxies::prefix_location)))
        .map_request(warn_of_untrusted_proxy)
        .map_response(IntoResponse::into_response)
        .layer(app.cors.clone())
        .layer(CatchPanicLayer::custom(problem::after_panic));
    with_fallbacks(router).layer(layers).with_state(Arc::clone(app))
}

/// All that `--metrics-port` serves.
pub fn metrics_router(app: &Arc<App>) -> Router {
    with_fallbacks(Router::new().route("/metrics", get(metrics::page))).with_state(Arc::clone(app))
}

fn with_fallbacks(router: Router<Arc<App>>) -> Router<Arc<App>> {
    router
        .fallback(async || Problem::no_such_route())
        .method_not_allowed_fallback(problem::method_not_allowed)
}
