//! The HTTP face of the service. A request enters at [`Front::answer`].

mod client_address;
mod cors;
mod front;
mod handlers;
mod problem;
mod rate_limit;
mod reply;
pub mod request;
mod routes;

pub use client_address::Peer;
pub use cors::Cors;
pub use front::Front;
pub use rate_limit::RateLimit;
pub use routes::{api_routes, metrics_router};

use crate::service::Service;

/// What the handlers share.
pub struct App {
    pub service: Service,
    pub rate_limit: RateLimit,
}
