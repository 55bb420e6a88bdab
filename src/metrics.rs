//! What Prometheus is told. The server chooses every label value from a fixed set, so no client
//! can make a new one.

use std::time::Duration;

use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use crate::rules::{Mode, Status};

const SECONDS: [f64; 10] = [0.0001, 0.0005, 0.001, 0.005, 0.025, 0.1, 0.5, 1.0, 2.5, 10.0];
const WAITS: [f64; 8] = [1., 2., 5., 10., 20., 30., 60., 300.];
const ATTEMPTS: [f64; 13] = [1., 2., 3., 4., 5., 6., 7., 8., 9., 10., 15., 25., 100.];

type OneLabel = [(&'static str, &'static str); 1];
type TwoLabels = [(&'static str, &'static str); 2];

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
pub struct RequestLabels {
    pub method: &'static str,
    pub route: String,
    pub status: u16,
}

/// How many records the store holds, where it can tell.
#[derive(Default)]
pub struct Held {
    pub games: Option<usize>,
    pub players: Option<usize>,
    pub leagues: Option<usize>,
}

pub struct Metrics {
    registry: Registry,
    requests: Family<RequestLabels, Counter>,
    latency: Family<RequestLabels, Histogram>,
    started: Counter,
    ended: Family<OneLabel, Counter>,
    attempts_to_win: Histogram,
    games_held: Gauge,
    players_held: Gauge,
    leagues_held: Gauge,
    rooms_created: Family<OneLabel, Counter>,
    rooms_finished: Family<TwoLabels, Counter>,
    matches_made: Counter,
    match_wait: Histogram,
    players_created: Counter,
    leagues_created: Counter,
    streams: Gauge,
    store_errors: Family<OneLabel, Counter>,
    failovers: Counter,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut metrics = Self {
            registry: Registry::with_prefix("baseball"),
            requests: Family::default(),
            latency: Family::new_with_constructor(|| Histogram::new(SECONDS)),
            started: Counter::default(),
            ended: Family::default(),
            attempts_to_win: Histogram::new(ATTEMPTS),
            games_held: Gauge::default(),
            players_held: Gauge::default(),
            leagues_held: Gauge::default(),
            rooms_created: Family::default(),
            rooms_finished: Family::default(),
            matches_made: Counter::default(),
            match_wait: Histogram::new(WAITS),
            players_created: Counter::default(),
            leagues_created: Counter::default(),
            streams: Gauge::default(),
            store_errors: Family::default(),
            failovers: Counter::default(),
        };
        let registry = &mut metrics.registry;
        registry.register("requests", "Requests answered", metrics.requests.clone());
        registry.register("request_duration_seconds", "Time to answer", metrics.latency.clone());
        registry.register("games_started", "Games created", metrics.started.clone());
        registry.register("games_ended", "Games played to an end", metrics.ended.clone());
        registry.register("attempts_to_win", "Guesses per win", metrics.attempts_to_win.clone());
        registry.register("games_held", "Games in the store", metrics.games_held.clone());
        registry.register("players_held", "Players in the store", metrics.players_held.clone());
        registry.register("leagues_held", "Leagues in the store", metrics.leagues_held.clone());
        registry.register("rooms_created", "Rooms created", metrics.rooms_created.clone());
        registry.register("rooms_finished", "Rooms finished", metrics.rooms_finished.clone());
        registry.register("matches_made", "Quick matches made", metrics.matches_made.clone());
        registry.register("match_wait_seconds", "Time until a match", metrics.match_wait.clone());
        registry.register("players_created", "Players created", metrics.players_created.clone());
        registry.register("leagues_created", "Leagues created", metrics.leagues_created.clone());
        registry.register("streams_open", "Event streams open", metrics.streams.clone());
        registry.register("store_errors", "Failed store calls", metrics.store_errors.clone());
        registry.register("store_failovers", "Redis primaries replaced", metrics.failovers.clone());
        metrics
    }
}

impl Metrics {
    pub fn request(&self, labels: &RequestLabels, took: Duration) {
        self.requests.get_or_create(labels).inc();
        self.latency.get_or_create(labels).observe(took.as_secs_f64());
    }

    pub fn game_started(&self) {
        self.started.inc();
    }

    pub fn game_ended(&self, status: Status, attempts: u16) {
        let outcome = match status {
            Status::Solved => "solved",
            Status::Lost => "lost",
            _ => "gave_up",
        };
        self.ended.get_or_create(&[("outcome", outcome)]).inc();
        if status == Status::Solved {
            self.attempts_to_win.observe(attempts.into());
        }
    }

    pub fn room_created(&self, mode: Mode) {
        self.rooms_created.get_or_create(&[("mode", mode.name())]).inc();
    }

    pub fn room_finished(&self, mode: Mode, winners: usize) {
        let outcome = match winners {
            0 => "no_winner",
            1 => "won",
            _ => "draw",
        };
        self.rooms_finished.get_or_create(&[("mode", mode.name()), ("outcome", outcome)]).inc();
    }

    pub fn match_made(&self, waited: Duration) {
        self.matches_made.inc();
        self.match_wait.observe(waited.as_secs_f64());
    }

    pub fn player_created(&self) {
        self.players_created.inc();
    }

    pub fn league_created(&self) {
        self.leagues_created.inc();
    }

    pub fn store_failed(&self, kind: &'static str) {
        self.store_errors.get_or_create(&[("kind", kind)]).inc();
    }

    pub fn store_failed_over(&self) {
        self.failovers.inc();
    }

    /// While the store cannot count, the last count stands.
    pub fn render(&self, held: Held, open_streams: usize) -> String {
        self.streams.set(open_streams as i64);
        for (gauge, count) in [
            (&self.games_held, held.games),
            (&self.players_held, held.players),
            (&self.leagues_held, held.leagues),
        ] {
            if let Some(count) = count {
                gauge.set(count as i64);
            }
        }
        let mut page = String::new();
        // Writing to a string cannot fail.
        let _ = text::encode(&mut page, &self.registry);
        page
    }
}
