use std::sync::Arc;

use axum::Router;
use axum::routing::{MethodRouter, get, post};

use super::{App, coach, games, health, metrics, problem};
use crate::web;

type Handlers = MethodRouter<Arc<App>>;

/// The routes that `openapi.yaml` describes.
pub fn api_routes() -> Vec<(&'static str, Handlers)> {
    vec![
        ("/games", post(games::create)),
        ("/games/{id}", get(games::read).delete(games::delete)),
        ("/games/{id}/guesses", post(games::guess)),
        ("/games/{id}/give-up", post(games::give_up)),
        ("/games/{id}/hints", post(coach::hint)),
        ("/games/{id}/review", get(coach::review)),
        ("/solver", post(coach::solve)),
        ("/healthz", get(health::healthz)),
        ("/readyz", get(health::readyz)),
        ("/openapi.yaml", get(web::spec)),
    ]
}

/// Each path, its template and its handlers. An API route is also served with a final slash.
fn all_paths() -> impl Iterator<Item = (String, &'static str, Handlers)> {
    let api = api_routes().into_iter().flat_map(|(template, handlers)| {
        ["", "/"].map(|end| (format!("{template}{end}"), template, handlers.clone()))
    });
    let page = web::routes(problem::no_such_route).into_iter();
    api.chain(page.map(|(template, handlers)| (template.to_owned(), template, handlers)))
}

pub fn router(app: &Arc<App>) -> Router {
    let add =
        |router: Router<_>, (path, _, handlers): (String, _, _)| router.route(&path, handlers);
    finish(all_paths().fold(Router::new(), add), app)
}

pub fn templates() -> matchit::Router<&'static str> {
    let mut templates = matchit::Router::new();
    for (path, template, _) in all_paths() {
        // The router takes the same paths, and would have refused a bad one.
        let _ = templates.insert(path, template);
    }
    templates
}

/// All that `--metrics-port` serves.
pub fn metrics_router(app: &Arc<App>) -> Router {
    finish(Router::new().route("/metrics", get(metrics::page)), app)
}

fn finish(routes: Router<Arc<App>>, app: &Arc<App>) -> Router {
    routes
        .fallback(async || problem::no_such_route())
        .method_not_allowed_fallback(async || problem::method_not_allowed())
        .with_state(Arc::clone(app))
}
