//! The server's settings, which are both the command's flags and the library's setters.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use clap::builder::BoolishValueParser;
use clap::{Args, Command, FromArgMatches};
use humantime::parse_duration;

use crate::clock::Clock;

/// The settings of a [`Server`](crate::Server), with a setter for each flag of the command.
///
/// The defaults are the command's, except that the port is 0, which is any free one, and that there
/// is no data folder, so everything is kept in memory.
/// [`Server::start`](crate::Server::start) checks the values. `Debug` leaves out the secret ones.
#[derive(Args, Clone, derive_more::Debug)]
#[command(about = None, long_about = None)]
#[must_use]
pub struct Config {
    #[command(flatten)]
    pub(crate) address: Address,

    /// The folder of games.db, which keeps all but anonymous solo games [default: number-baseball in
    /// the user's data folder; none with --port 0, --fixed-secret or --seed]
    #[arg(long, env = "BASEBALL_DATA_DIR", value_name = "FOLDER")]
    pub(crate) data_dir: Option<PathBuf>,

    /// Keep everything here instead: `memory`, `sqlite:PATH`, or a URL that starts with redis://,
    /// redis+sentinel://, redis+cluster://, their rediss, valkey and valkeys forms, or redis+unix://
    #[arg(long, env = "BASEBALL_STORE", hide_env_values = true)]
    #[debug(skip)]
    pub(crate) store: Option<String>,

    /// Acknowledge a write only once this many of Redis's own replicas have it [default: 1 with
    /// Sentinel or a Cluster, else 0]
    #[arg(long, env = "BASEBALL_STORE_REPLICAS", value_name = "N")]
    pub(crate) store_replicas: Option<usize>,

    /// How long a game or a room lives after its last change, such as 2s, 30m or 24h
    #[arg(long, env = "BASEBALL_TTL", default_value = "24h", value_parser = parse_duration, value_name = "DURATION")]
    pub(crate) ttl: Duration,

    /// How many anonymous solo games memory or SQLite holds, and apart from those how many other games and rooms
    #[arg(long, env = "BASEBALL_MAX_GAMES", default_value = "1000000", value_name = "N")]
    pub(crate) max_games: usize,

    /// How many players the memory store or the SQLite file holds
    #[arg(long, env = "BASEBALL_MAX_PLAYERS", default_value = "100000", value_name = "N")]
    pub(crate) max_players: usize,

    /// How many leagues the memory store or the SQLite file holds
    #[arg(long, env = "BASEBALL_MAX_LEAGUES", default_value = "10000", value_name = "N")]
    pub(crate) max_leagues: usize,

    /// How many games, rooms and joins one client address may make an hour, on this replica; beside those it may make a hundredth as many players and leagues; 0 is no limit
    #[arg(long, env = "BASEBALL_GAMES_PER_HOUR", default_value = "30000", value_name = "N")]
    pub(crate) games_per_hour: u32,

    /// How many event streams one client address may hold open, on this replica; 0 is no limit
    #[arg(long, env = "BASEBALL_STREAMS_PER_ADDRESS", default_value = "200", value_name = "N")]
    pub(crate) streams_per_address: usize,

    /// How many trusted proxies append to X-Forwarded-For; above 0, X-Forwarded-Prefix is trusted too
    #[arg(long, env = "BASEBALL_PROXY_HOPS", default_value = "0", value_name = "N")]
    pub(crate) proxy_hops: usize,

    /// The page's address as players reach it, for invitations and QR codes, such as https://example.com/baseball
    #[arg(long, env = "BASEBALL_PUBLIC_URL", value_name = "URL")]
    pub(crate) public_url: Option<String>,

    /// A key of at least 20 characters that counts as the host's key of every room and league
    #[arg(long, env = "BASEBALL_ADMIN_KEY", hide_env_values = true, value_name = "KEY")]
    #[debug(skip)]
    pub(crate) admin_key: Option<String>,

    /// The origins whose pages may call the API, separated by commas
    #[arg(long, env = "BASEBALL_CORS_ORIGIN", default_value = "any", value_name = "ORIGINS")]
    pub(crate) cors_origin: String,

    /// How long a client may stay silent, leave a request head half sent, or not read its reply
    #[arg(long, env = "BASEBALL_IDLE_TIMEOUT", default_value = "75s", value_parser = parse_duration, value_name = "DURATION")]
    pub(crate) idle_timeout: Duration,

    /// How many connections are open at once; beyond that the longest idle one is closed
    #[arg(long, env = "BASEBALL_MAX_CONNECTIONS", default_value = "10000", value_name = "N")]
    pub(crate) max_connections: usize,

    /// For a frontend's tests: the secret of every game whose rules it fits
    #[arg(long, env = "BASEBALL_FIXED_SECRET", hide_env_values = true, value_name = "CODE")]
    #[debug(skip)]
    pub(crate) fixed_secret: Option<String>,

    /// For tests: the same requests in the same order get the same secrets and computer moves
    #[arg(long, env = "BASEBALL_SEED", hide_env_values = true, value_name = "N")]
    #[debug(skip)]
    pub(crate) seed: Option<u64>,

    /// Serve Prometheus metrics at /metrics on this port
    #[arg(long, env = "BASEBALL_METRICS_PORT", value_name = "PORT")]
    pub(crate) metrics_port: Option<u16>,

    /// Log a line for each request: its method, route, status, time and X-Request-Id
    #[arg(long, env = "BASEBALL_ACCESS_LOG", value_parser = BoolishValueParser::new())]
    pub(crate) access_log: bool,

    #[arg(skip)]
    #[debug(skip)]
    pub(crate) clock: Option<Clock>,
}

#[derive(Args, Clone, Debug)]
pub struct Address {
    /// The address that the server listens on; 0.0.0.0 is every interface
    #[arg(long, env = "BASEBALL_HOST", default_value = "127.0.0.1")]
    pub host: String,

    /// The server's port; 0 picks a free one
    #[arg(long, env = "PORT", default_value = "8080")]
    pub port: u16,
}

/// The flags' own defaults are parsed, with no environment, so that each is written only once.
impl Default for Config {
    #[expect(clippy::expect_used, reason = "the arguments and the defaults are constants")]
    fn default() -> Self {
        let flags = Self::augment_args(Command::new("")).mut_args(|flag| flag.env(None));
        let matches = flags.get_matches_from(["", "--port", "0"]);
        Self::from_arg_matches(&matches).expect("the defaults are valid")
    }
}

impl Config {
    /// The address or host name to listen on.
    pub fn host(mut self, host: impl Into<String>) -> Self {
        self.address.host = host.into();
        self
    }

    /// The port to listen on.
    pub fn port(mut self, port: u16) -> Self {
        self.address.port = port;
        self
    }

    /// Keeps all but anonymous solo games in the SQLite file `games.db` in this folder, which is
    /// made if it is missing. It cannot be set together with [`Config::store`].
    pub fn data_dir(self, folder: impl Into<PathBuf>) -> Self {
        Self { data_dir: Some(folder.into()), ..self }
    }

    /// Keeps everything in one store: `memory`, `sqlite:PATH`, or the URL of a Redis, its sentinels
    /// or a Cluster.
    pub fn store(self, store: impl Into<String>) -> Self {
        Self { store: Some(store.into()), ..self }
    }

    /// How many of Redis's own replicas must have a write before it is acknowledged. The default
    /// is 1 with Sentinel or a Cluster, and else 0.
    pub fn store_replicas(self, store_replicas: usize) -> Self {
        Self { store_replicas: Some(store_replicas), ..self }
    }

    /// How long a game or a room lives after its last change.
    pub fn ttl(self, ttl: Duration) -> Self {
        Self { ttl, ..self }
    }

    /// How many anonymous solo games memory or SQLite holds, and apart from those how many other
    /// games and rooms.
    pub fn max_games(self, max_games: usize) -> Self {
        Self { max_games, ..self }
    }

    /// How many players the memory store or the SQLite file holds.
    pub fn max_players(self, max_players: usize) -> Self {
        Self { max_players, ..self }
    }

    /// How many leagues the memory store or the SQLite file holds.
    pub fn max_leagues(self, max_leagues: usize) -> Self {
        Self { max_leagues, ..self }
    }

    /// How many games, rooms and joins one client address may make an hour. Beside those it may make
    /// a hundredth as many players and leagues. 0 is no limit.
    pub fn games_per_hour(self, games_per_hour: u32) -> Self {
        Self { games_per_hour, ..self }
    }

    /// How many event streams one client address may hold open. 0 is no limit.
    pub fn streams_per_address(self, streams_per_address: usize) -> Self {
        Self { streams_per_address, ..self }
    }

    /// How many entries of `X-Forwarded-For` to believe, from the right. Above 0,
    /// `X-Forwarded-Prefix` is believed too.
    pub fn proxy_hops(self, proxy_hops: usize) -> Self {
        Self { proxy_hops, ..self }
    }

    /// The page's address as players reach it, for invitations and QR codes.
    pub fn public_url(self, url: impl Into<String>) -> Self {
        Self { public_url: Some(url.into()), ..self }
    }

    /// A key of at least 20 characters that counts as the host's key of every room and league.
    pub fn admin_key(self, key: impl Into<String>) -> Self {
        Self { admin_key: Some(key.into()), ..self }
    }

    /// The origins whose pages may call the API, separated by commas.
    pub fn cors_origin(self, origins: impl Into<String>) -> Self {
        Self { cors_origin: origins.into(), ..self }
    }

    /// How long a client may stay silent, or not read its reply.
    pub fn idle_timeout(self, idle_timeout: Duration) -> Self {
        Self { idle_timeout, ..self }
    }

    /// How many connections are open at once. Beyond that the longest idle one is closed.
    pub fn max_connections(self, max_connections: usize) -> Self {
        Self { max_connections, ..self }
    }

    /// The secret of every game whose rules it fits.
    pub fn fixed_secret(self, secret: impl Into<String>) -> Self {
        Self { fixed_secret: Some(secret.into()), ..self }
    }

    /// Gives the same requests, in the same order, the same secrets and computer moves. That holds
    /// within one release. Ids, room codes and keys stay random.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Serves Prometheus metrics at `/metrics` on this port.
    pub fn metrics_port(self, port: u16) -> Self {
        Self { metrics_port: Some(port), ..self }
    }

    /// Sends an `INFO` event to `tracing` for each request.
    pub fn access_log(self, access_log: bool) -> Self {
        Self { access_log, ..self }
    }

    #[doc(hidden)]
    pub fn clock(self, now: impl Fn() -> SystemTime + Send + Sync + 'static) -> Self {
        Self { clock: Some(Clock::new(now)), ..self }
    }
}
