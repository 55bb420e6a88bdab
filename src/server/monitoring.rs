//! What an operator's tools ask: the health checks, and the page that Prometheus reads.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use prometheus_client::encoding::text;
use prometheus_client::metrics::gauge::Gauge;
use serde_json::{Value, json};

use crate::api::Problem;
use crate::clock::Moment;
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
    results_owed: Gauge,
    oldest_owed_result: Gauge,
    registry: Registry,
}

impl Monitor {
    pub fn new(store: Arc<Store>, stream_limit: Arc<StreamLimit>, mut registry: Registry) -> Self {
        let requests = RequestMetrics::new(&mut registry);
        let (players, leagues) = (Gauge::default(), Gauge::default());
        // Redis cannot count its keys by kind.
        if !store.is_shared() {
            registry.register("players_held", "Players in the store", players.clone());
            registry.register("leagues_held", "Leagues in the store", leagues.clone());
        }
        let mut gauge = |name, help| register(&mut registry, name, help, Gauge::default());
        Self {
            store,
            stream_limit,
            requests,
            games: gauge("games_held", "Games in the store"),
            players,
            leagues,
            streams: gauge("streams_open", "Event streams open"),
            results_owed: gauge("results_owed", "Results that have not been delivered"),
            oldest_owed_result: gauge("oldest_owed_result_seconds", "Age of the oldest of them"),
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
    let (held, owed) = tokio::join!(monitor.store.held(), monitor.store.owed_results());
    let age = |since: &Moment| monitor.store.now().since(*since).as_secs() as usize;
    let oldest = owed.as_ref().ok().map(|owed| owed.iter().map(age).max().unwrap_or(0));
    for (gauge, count) in [
        (&monitor.games, held.games),
        (&monitor.players, held.players),
        (&monitor.leagues, held.leagues),
        (&monitor.streams, Some(monitor.stream_limit.open_streams())),
        (&monitor.results_owed, owed.ok().map(|owed| owed.len())),
        (&monitor.oldest_owed_result, oldest),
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
