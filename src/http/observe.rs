//! Counts and times requests for the metrics. It is the outermost layer, so that it sees
//! preflights and panics as well.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Instant;

use axum::http::{Method, Request};
use axum::response::Response;
use pin_project_lite::pin_project;
use tower::{Layer, Service};

use super::App;
use crate::metrics::RequestLabels;

const METHODS: [&str; 5] = ["GET", "POST", "DELETE", "HEAD", "OPTIONS"];

/// Finds a path's route template, with the matcher that axum uses.
#[derive(Default)]
pub struct Templates(matchit::Router<&'static str>);

type Observer = Arc<(Arc<App>, Templates)>;

#[derive(Clone)]
pub struct Observe<S> {
    inner: S,
    observer: Option<Observer>,
}

pin_project! {
    pub struct Observed<F> {
        #[pin]
        reply: F,
        started: Option<(Arc<App>, RequestLabels, Instant)>,
    }
}

/// Without an app to report to, it passes requests straight through.
pub fn layer<S>(observer: Option<(Arc<App>, Templates)>) -> impl Layer<S, Service = Observe<S>> {
    let observer = observer.map(Arc::new);
    tower::layer::layer_fn(move |inner| Observe { inner, observer: observer.clone() })
}

impl Templates {
    pub fn add(&mut self, path: &str, template: &'static str) {
        // The router was given the same path, and has already refused a bad one.
        let _ = self.0.insert(path, template);
    }

    fn labels(&self, method: &Method, path: &str) -> RequestLabels {
        RequestLabels {
            method: METHODS.into_iter().find(|&known| method == known).unwrap_or("other"),
            route: self.0.at(path).map_or("unmatched", |found| found.value),
            status: 0,
        }
    }
}

impl<B, S: Service<Request<B>, Response = Response>> Service<Request<B>> for Observe<S> {
    type Response = Response;
    type Error = S::Error;
    type Future = Observed<S::Future>;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), S::Error>> {
        self.inner.poll_ready(context)
    }

    fn call(&mut self, request: Request<B>) -> Self::Future {
        let started = self.observer.as_deref().map(|(app, templates)| {
            let labels = templates.labels(request.method(), request.uri().path());
            (Arc::clone(app), labels, Instant::now())
        });
        Observed { reply: self.inner.call(request), started }
    }
}

impl<E, F: Future<Output = Result<Response, E>>> Future for Observed<F> {
    type Output = F::Output;

    fn poll(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<F::Output> {
        let this = self.project();
        let response = ready!(this.reply.poll(context))?;
        if let Some((app, labels, started)) = this.started.take() {
            let labels = RequestLabels { status: response.status().as_u16(), ..labels };
            app.service.metrics().request(&labels, started.elapsed());
        }
        Poll::Ready(Ok(response))
    }
}
