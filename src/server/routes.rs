//! Joins the features' routes into one router, and puts the layers around them.

use axum::Router;
use axum::extract::Request;
use axum::middleware::{from_fn, from_fn_with_state};
use axum::response::IntoResponse;
use axum::routing::get;
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::CorsLayer;

use super::app::App;
use super::monitoring;
use crate::api::Problem;
use crate::config::Config;
use crate::http::{Routes, observe, problem, proxies};
use crate::{coach, daily, games, leagues, matches, players, rooms, web};

/// The routes that `openapi.yaml` describes.
fn api_routes() -> Routes<App> {
    let features = [
        games::routes(),
        coach::routes(),
        rooms::routes(),
        matches::routes(),
        daily::routes(),
        players::routes(),
        leagues::routes(),
    ];
    let mut routes = features.concat();
    routes.push(("/healthz", get(monitoring::healthz)));
    routes.push(("/readyz", get(monitoring::readyz)));
    routes.push(("/openapi.yaml", web::unhashed("openapi.yaml")));
    routes
}

/// All that `--port` serves.
pub fn router(app: &App, config: &Config, cors: CorsLayer) -> Router {
    let mut router = web::router(app.rooms.public_url.as_deref());
    // `NormalizePathLayer` would also take the slash off `/docs/`, which needs its redirect.
    for (path, handlers) in api_routes() {
        router = router.route(path, handlers.clone()).route(&format!("{path}/"), handlers);
    }
    let count_requests = from_fn_with_state(app.monitor.requests.clone(), observe::count_request);
    let access = app.access.clone();
    let warn_of_untrusted_proxy = move |request: Request| {
        access.proxies.warn_if_untrusted(request.headers());
        request
    };
    // A request passes through these from the top down, and its reply from the bottom up.
    let layers = ServiceBuilder::new()
        .option_layer(config.metrics_port.map(|_| count_requests))
        .option_layer(config.access_log.then(|| from_fn(observe::log_request)))
        .option_layer(app.access.proxies.are_trusted().then(|| from_fn(proxies::prefix_location)))
        .map_request(warn_of_untrusted_proxy)
        .map_response(IntoResponse::into_response)
        .layer(cors)
        .layer(CatchPanicLayer::custom(problem::after_panic));
    with_fallbacks(router).layer(layers).with_state(app.clone())
}

/// All that `--metrics-port` serves.
pub fn metrics_router(app: &App) -> Router {
    with_fallbacks(Router::new().route("/metrics", get(monitoring::metrics)))
        .with_state(app.clone())
}

fn with_fallbacks(router: Router<App>) -> Router<App> {
    router
        .fallback(async || Problem::no_such_route())
        .method_not_allowed_fallback(problem::method_not_allowed)
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use crate::api::ErrorCode;

    #[test]
    fn the_spec_has_every_route_and_every_error_code() {
        let spec: Value = serde_saphyr::from_str(include_str!("../../openapi.yaml")).unwrap();
        assert!(super::api_routes().iter().all(|(path, _)| spec["paths"][path].is_object()));
        // Serde lists every variant when it meets an unknown one.
        let complaint = serde_json::from_str::<ErrorCode>(r#""?""#).unwrap_err().to_string();
        let known: Vec<_> = complaint.split('`').skip(3).step_by(2).collect();
        assert_eq!(Value::from(known), spec["components"]["schemas"]["ErrorCode"]["examples"]);
    }
}
