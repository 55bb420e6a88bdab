//! What an operator's tools ask: the health checks, and the page that Prometheus reads.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use prometheus_client::encoding::text;
use prometheus_client::metrics::gauge::Gauge;
use serde_json::{Value, json};

use crate::api::Problem;
use crate::http::Json;
use crate::http::observe::RequestMetrics;
use crate::metrics::{Registry, register};
use crate::rooms::StreamLimit;
use crate::store::Store;

pub struct Monitor {
    store: Arc<Store>,
    stream_limit: Arc<StreamLimit>,
    pub requests: RequestMetrics,
    games: Gauge,
    players: Gauge,
    leagues: Gauge,
    streams: Gauge,
    registry: Registry,
}

impl Monitor {
    pub fn new(store: Arc<Store>, stream_limit: Arc<StreamLimit>, mut registry: Registry) -> Self {
        let requests = RequestMetrics::new(&mut registry);
        let mut gauge = |name, help| register(&mut registry, name, help, Gauge::default());
        Self {
            store,
            stream_limit,
            requests,
            games: gauge("games_held", "Games in the store"),
            players: gauge("players_held", "Players in the store"),
            leagues: gauge("leagues_held", "Leagues in the store"),
            streams: gauge("streams_open", "Event streams open"),
            registry,
        }
    }
}

pub async fn healthz() -> Json<Value> {
    Json(json!({"status": "ok"}))
}

pub async fn readyz(State(monitor): State<Arc<Monitor>>) -> Result<Json<Value>, Problem> {
    monitor.store.check().await?;
    Ok(healthz().await)
}

pub async fn metrics(State(monitor): State<Arc<Monitor>>) -> impl IntoResponse {
    let held = monitor.store.held().await;
    for (gauge, count) in [
        (&monitor.games, held.games),
        (&monitor.players, held.players),
        (&monitor.leagues, held.leagues),
        (&monitor.streams, Some(monitor.stream_limit.open_streams())),
    ] {
        // While the store cannot count, the last count stands.
        if let Some(count) = count {
            gauge.set(count as i64);
        }
    }
    let mut page = String::new();
    // Writing to a string cannot fail.
    let _ = text::encode(&mut page, &monitor.registry);
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], page)
}
