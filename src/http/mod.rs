//! The HTTP face of the service.

mod client_address;
mod cors;
mod error;
mod explain;
mod handlers;
mod observe;
mod rate_limit;
mod reply;
pub mod request;

use std::convert::Infallible;
use std::sync::Arc;

use axum::Router;
use axum::body::Body;
use axum::http::Request;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
pub use client_address::Peer;
pub use cors::allowed_origins;
use error::ApiError;
use hyper::body::Incoming;
pub use rate_limit::RateLimit;
use tower::ServiceBuilder;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::cors::AllowOrigin;

use crate::service::Service;
use crate::web;

/// What the handlers share.
pub struct App {
    pub service: Service,
    pub rate_limit: RateLimit,
}

/// Anything that answers requests and can be handed to each connection.
pub trait Handler:
    tower::Service<Request<Incoming>, Response = Response, Error = Infallible, Future: Send>
    + Clone
    + Send
    + 'static
{
}

impl<S> Handler for S where
    S: tower::Service<Request<Incoming>, Response = Response, Error = Infallible, Future: Send>
        + Clone
        + Send
        + 'static
{
}

/// The routes that `openapi.yaml` describes.
pub fn api_routes() -> Vec<(&'static str, MethodRouter<Arc<App>>)> {
    vec![
        ("/games", post(handlers::create_game)),
        ("/games/{id}", get(handlers::get_game).delete(handlers::delete_game)),
        ("/games/{id}/guesses", post(handlers::guess)),
        ("/games/{id}/give-up", post(handlers::give_up)),
        ("/games/{id}/hints", post(handlers::hint)),
        ("/games/{id}/review", get(handlers::review)),
        ("/solver", post(handlers::solve)),
        ("/healthz", get(handlers::healthz)),
        ("/readyz", get(handlers::readyz)),
        ("/openapi.yaml", get(web::spec)),
    ]
}

/// The whole public service. The layers wrap the router once, not each route.
pub fn service(app: &Arc<App>, origins: AllowOrigin, with_metrics: bool) -> impl Handler + use<> {
    let mut router = Router::new();
    let mut templates = observe::Templates::default();
    let mut add = |path: &str, template, handlers| {
        router = std::mem::take(&mut router).route(path, handlers);
        templates.add(path, template);
    };
    for (path, handlers) in api_routes() {
        add(path, path, handlers.clone());
        add(&format!("{path}/"), path, handlers);
    }
    for (path, handlers) in web::routes(|| ApiError::NoSuchRoute.into_response()) {
        add(path, path, handlers);
    }
    let router: Router = router
        .fallback(async || ApiError::NoSuchRoute)
        .method_not_allowed_fallback(async || ApiError::MethodNotAllowed)
        .with_state(Arc::clone(app));
    ServiceBuilder::new()
        .layer(observe::layer(with_metrics.then(|| (Arc::clone(app), templates))))
        // Outside the panic guard, so that its reply carries the CORS headers too.
        .layer(cors::layer(origins))
        .map_response(|response: Response<_>| response.map(Body::new))
        .layer(CatchPanicLayer::custom(error::after_panic))
        .service(router)
}

/// The service of `--metrics-port`.
pub fn metrics_service(app: &Arc<App>) -> impl Handler + use<> {
    Router::new().route("/metrics", get(handlers::metrics)).with_state::<()>(Arc::clone(app))
}
