//! The HTTP face of the service. `routes` lists what is served.

mod client_address;
mod coach;
mod cors;
mod daily;
mod events;
mod games;
mod health;
mod identity;
mod leagues;
mod matches;
mod metrics;
mod observe;
mod players;
mod problem;
mod proxies;
mod reply;
mod request;
mod rooms;
mod routes;
mod stream_limit;

pub use client_address::Peer;
pub use coach::{PastGame, SolverRequest};
pub use cors::cors_layer;
pub use games::GuessRequest;
pub use proxies::Proxies;
pub use request::parse;
pub use rooms::JoinRequest;
pub use routes::{api_routes, metrics_router, router};
pub use stream_limit::StreamLimit;

use std::sync::Arc;

use axum::extract::State;
use tokio::sync::watch;
use tower_http::cors::CorsLayer;

use crate::ids::AdminKey;
use crate::service::Service;

type AppState = State<Arc<App>>;

/// What the handlers share.
pub struct App {
    pub service: Arc<Service>,
    pub cors: CorsLayer,
    pub admin_key: Option<AdminKey>,
    /// Requests are counted only if there is a port to read the counts from.
    pub counts_requests: bool,
    pub logs_requests: bool,
    pub stream_limit: Arc<StreamLimit>,
    pub proxies: Proxies,
    /// Its sender is dropped when the server is told to stop.
    pub server_running: watch::Receiver<()>,
}
