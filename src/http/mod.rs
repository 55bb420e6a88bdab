//! What the routes of all features share: extractors, the forms of a reply, and layers.

pub mod body;
mod caller;
mod cors;
mod headers;
mod host_key;
pub mod observe;
pub mod paging;
pub mod problem;
pub mod proxies;
mod reply;
pub mod url;

use std::sync::Arc;

use axum::routing::MethodRouter;
pub use body::{BodyThen, Json};
pub use caller::{Caller, KeyError};
pub use cors::cors_layer;
pub use headers::Peer;
pub use host_key::{KeyFor, current_host_key};
use proxies::Proxies;
pub use reply::{Created, NO_STORE, NoContent, Obtained, Repeatable, Resource};

use crate::ids::AdminKey;
use crate::store::Store;

/// A feature's paths with their handlers.
pub type Routes<S> = Vec<(&'static str, MethodRouter<S>)>;

/// The router's state, as far as the extractors need it. A handler takes its own feature's part
/// of the state through `FromRef`.
pub trait HttpState: Clone + Send + Sync + 'static {
    fn access(&self) -> &Access;
}

/// What it takes to tell who has sent a request.
pub struct Access {
    pub proxies: Proxies,
    pub admin_key: Option<AdminKey>,
    pub store: Arc<Store>,
}
