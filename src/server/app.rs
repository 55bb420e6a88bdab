//! Builds each feature's state from the parts that they share.

use std::sync::Arc;

use axum::extract::FromRef;
use tokio::sync::{Semaphore, watch};

use super::monitoring::Monitor;
use super::settings::{self, Checked};
use crate::allowance::Allowances;
use crate::coach::Coach;
use crate::config::Config;
use crate::daily::Daily;
use crate::due::DueWork;
use crate::games::{GameMetrics, Games};
use crate::http::proxies::Proxies;
use crate::http::{Access, HttpState};
use crate::leagues::Leagues;
use crate::matches::Matches;
use crate::metrics::{Counter, Registry, register};
use crate::players::Players;
use crate::results::Results;
use crate::rooms::{RoomMetrics, Rooms, StreamLimit, Streams};
use crate::store::Store;
use crate::workers::Workers;

/// The router's state. A handler takes the one field that it needs, through `FromRef`.
#[derive(Clone, FromRef)]
pub struct App {
    pub access: Arc<Access>,
    pub games: Arc<Games>,
    pub rooms: Arc<Rooms>,
    pub streams: Arc<Streams>,
    pub matches: Arc<Matches>,
    pub daily: Arc<Daily>,
    pub players: Arc<Players>,
    pub leagues: Arc<Leagues>,
    pub coach: Arc<Coach>,
    pub monitor: Arc<Monitor>,
    pub due: Arc<DueWork>,
}

impl App {
    pub fn new(
        config: &Config,
        Checked { public_url, admin_key, randomness }: Checked,
        store: Arc<Store>,
        mut registry: Registry,
        server_running: watch::Receiver<()>,
    ) -> Self {
        let capacity = settings::capacity(config);
        let allowances = Arc::new(Allowances::new(config.games_per_hour, capacity, config.ttl));
        let (randomness, workers) = (Arc::new(randomness), Arc::new(Workers::default()));
        let results = Arc::new(Results { store: store.clone() });
        let rooms = Arc::new(Rooms {
            store: store.clone(),
            allowances: allowances.clone(),
            randomness: randomness.clone(),
            workers: workers.clone(),
            results: results.clone(),
            public_url: public_url.clone(),
            metrics: RoomMetrics::new(&mut registry),
            feeds: Default::default(),
            joins: Default::default(),
        });
        let games = Arc::new(Games {
            store: store.clone(),
            allowances: allowances.clone(),
            randomness: randomness.clone(),
            results: results.clone(),
            rooms: rooms.clone(),
            metrics: GameMetrics::new(&mut registry),
        });
        let matches = Arc::new(Matches {
            store: store.clone(),
            allowances: allowances.clone(),
            randomness: randomness.clone(),
            rooms: rooms.clone(),
            one_at_a_time: Default::default(),
        });
        let leagues = Arc::new(Leagues {
            store: store.clone(),
            allowances: allowances.clone(),
            randomness: randomness.clone(),
            results: results.clone(),
            games: games.clone(),
            workers: workers.clone(),
            public_url: public_url.clone(),
            created: register(&mut registry, "leagues_created", "Leagues made", Counter::default()),
            // A table on Redis spends most of its turn waiting for the network.
            turns_at_tables: Semaphore::new(if store.is_shared() { 2 } else { 1 }),
        });
        let players = Arc::new(Players {
            store: store.clone(),
            allowances,
            results,
            rooms: rooms.clone(),
            leagues: leagues.clone(),
            public_url,
            created: register(&mut registry, "players_created", "Players made", Counter::default()),
        });
        let daily = Arc::new(Daily {
            store: store.clone(),
            randomness: randomness.clone(),
            games: games.clone(),
        });
        let due = Arc::new(DueWork {
            store: store.clone(),
            games: games.clone(),
            rooms: rooms.clone(),
            leagues: leagues.clone(),
        });
        let coach =
            Arc::new(Coach { games: games.clone(), rooms: rooms.clone(), workers, randomness });
        let limit = StreamLimit::new(config.max_connections, config.streams_per_address);
        let monitor = Arc::new(Monitor::new(store.clone(), limit.clone(), registry));
        let streams = Arc::new(Streams { rooms: rooms.clone(), limit, server_running });
        let access =
            Arc::new(Access { proxies: Proxies::new(config.proxy_hops), admin_key, store });
        Self {
            access,
            games,
            rooms,
            streams,
            matches,
            daily,
            players,
            leagues,
            coach,
            monitor,
            due,
        }
    }

    /// The work that goes on beside the requests. It never ends.
    pub async fn run_in_background(&self) {
        tokio::join!(
            self.access.store.maintain(),
            self.due.run_forever(),
            self.streams.follow_other_replicas(),
            self.games.allowances.prune_forever(),
        );
    }
}

impl HttpState for App {
    fn access(&self) -> &Access {
        &self.access
    }
}
