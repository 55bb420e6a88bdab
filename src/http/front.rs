//! What happens around every route. It is one function, because a stack of layers would be
//! cloned and polled through on each request.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::body::Body;
use axum::http::{Method, Request, header};
use axum::response::Response;
use hyper::body::Incoming;
use tower::ServiceExt;
use tower_http::catch_panic::CatchPanic;

use super::{App, Cors, cors, problem, routes};
use crate::metrics::RequestLabels;

const METHOD_LABELS: [&str; 5] = ["GET", "POST", "DELETE", "HEAD", "OPTIONS"];

pub struct Front {
    app: Arc<App>,
    router: Router,
    cors: Cors,
    /// Finds a path's route template, with the matcher that axum uses. `None` without metrics.
    templates: Option<matchit::Router<&'static str>>,
}

impl Front {
    pub fn new(app: &Arc<App>, cors: Cors, with_metrics: bool) -> Arc<Self> {
        let (router, templates) = (routes::router(app), with_metrics.then(routes::templates));
        Arc::new(Self { app: Arc::clone(app), router, cors, templates })
    }

    pub async fn answer(
        self: Arc<Self>,
        request: Request<Incoming>,
    ) -> Result<Response, Infallible> {
        let observed = self.templates.as_ref().map(|templates| {
            let method = METHOD_LABELS.into_iter().find(|&known| request.method() == known);
            let route = templates.at(request.uri().path()).map_or("unmatched", |found| found.value);
            (method.unwrap_or("other"), route, Instant::now())
        });
        let origin = self.cors.admit(request.headers().get(header::ORIGIN));

        let mut response = if request.method() == Method::OPTIONS {
            cors::preflight(request.headers())
        } else {
            let guarded = CatchPanic::custom(self.router.clone(), problem::after_panic);
            guarded.oneshot(request).await?.map(Body::new)
        };

        self.cors.add_headers(origin, response.headers_mut());
        if let Some((method, route, started)) = observed {
            let labels = RequestLabels { method, route, status: response.status().as_u16() };
            self.app.service.metrics().request(&labels, started.elapsed());
        }
        Ok(response)
    }
}
