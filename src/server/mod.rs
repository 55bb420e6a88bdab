//! Wires the parts together and runs them.

mod accept;
mod connection;
mod open_connections;
mod settings;
mod socket;
mod storage;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;

use tokio::sync::watch;
use tokio::task::JoinHandle;

use crate::config::Config;
use crate::http::{self, App, Proxies, StreamLimit};
use crate::metrics::Metrics;
use crate::service::{Allowances, Service};
use crate::store::{Context, LogNotMerged, Outage, Store};
use accept::{Limits, listen, serve};
use storage::Storage;

/// Only Prometheus uses the metrics port, so a few connections are enough.
const MAX_METRICS_CONNECTIONS: usize = 32;

/// A running server. It stops when dropped.
#[derive(Debug)]
#[must_use = "the server stops when dropped"]
pub struct Server {
    url: String,
    metrics_address: Option<SocketAddr>,
    /// Nothing is ever sent on this channel. Dropping the sender tells the server to stop.
    running: watch::Sender<()>,
    task: JoinHandle<Result<(), LogNotMerged>>,
}

/// Why a server could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A setting has a value that cannot work.
    #[error("{flag} {fault}")]
    #[non_exhaustive]
    Setting {
        /// The setting's flag, such as `--ttl`.
        flag: &'static str,
        /// What is wrong with it.
        fault: String,
    },
    /// The address is taken, unknown or not this machine's.
    #[error("cannot listen on {address} (--host, {flag}): {cause}")]
    #[non_exhaustive]
    Listen {
        /// The host and port that were asked for.
        address: String,
        /// The flag that set the port.
        flag: &'static str,
        /// What the system said.
        cause: io::Error,
    },
}

impl Server {
    /// Starts serving on the current Tokio runtime, and returns once requests can be sent.
    ///
    /// # Errors
    /// [`Error::Setting`] for a value that cannot work, which includes a data folder or a SQLite file
    /// that cannot be used, and [`Error::Listen`] for a port that cannot be had. A Redis that is down is no error:
    /// the server connects when it is back.
    pub async fn start(config: Config) -> Result<Self, Error> {
        settings::check_ranges(&config)?;
        let cors = settings::cors(&config)?;
        let public_url = settings::public_url(&config)?;
        let admin_key = settings::admin_key(&config)?;
        let storage = Storage::of(&config)?;
        storage.log();
        let randomness = settings::randomness(&config)?;
        let metrics = Arc::new(Metrics::default());
        let clock = config.clock.clone().unwrap_or_default();
        let outage = Arc::new(Outage::until_now(clock.clone()));
        let context = Context {
            clock: clock.clone(),
            outage: Arc::clone(&outage),
            metrics: Arc::clone(&metrics),
        };
        let backend = storage.open(&config, context).await?;
        let store = Store::new(backend, config.ttl, Arc::clone(&metrics), outage);

        let host = &config.address.host;
        let (listener, address) = listen(host, config.address.port, "--port").await?;
        let (metrics_listener, metrics_address) = match config.metrics_port {
            Some(port) => Some(listen(host, port, "--metrics-port").await?).unzip(),
            None => (None, None),
        };
        if let Some(address) = metrics_address {
            tracing::info!("metrics at http://{address}/metrics");
        }

        let allowances =
            Allowances::new(config.games_per_hour, settings::capacity(&config), config.ttl);
        let service = Service::new(store, clock, randomness, allowances, metrics, public_url);
        let (running, stop) = watch::channel(());
        let app = Arc::new(App {
            service: Arc::new(service),
            cors,
            admin_key,
            counts_requests: metrics_listener.is_some(),
            logs_requests: config.access_log,
            stream_limit: StreamLimit::new(config.max_connections, config.streams_per_address),
            proxies: Proxies::new(config.proxy_hops),
            server_running: stop.clone(),
        });
        let limits = Limits { connections: config.max_connections, idle: config.idle_timeout };
        let router = http::router(&app);
        let task = tokio::spawn(async move {
            let public = serve(listener, router, limits, stop.clone());
            let metrics = async {
                if let Some(listener) = metrics_listener {
                    let limits = Limits { connections: MAX_METRICS_CONNECTIONS, ..limits };
                    serve(listener, http::metrics_router(&app), limits, stop).await;
                }
            };
            tokio::select! {
                _ = async { tokio::join!(public, metrics) } => {}
                _ = app.service.maintain_store() => {}
                _ = app.service.follow_other_replicas() => {}
                _ = app.service.prune_allowances() => {}
            }
            app.service.close_store().await
        });
        Ok(Self { url: format!("http://{address}"), metrics_address, running, task })
    }

    /// Where the server listens, such as `http://127.0.0.1:49152`, with no final slash.
    pub fn url(&self) -> &str {
        &self.url
    }

    #[doc(hidden)]
    pub fn metrics_url(&self) -> Option<String> {
        self.metrics_address.map(|address| format!("http://{address}"))
    }

    /// Waits for the server to stop without being told to, and says why. After that the server
    /// can only be dropped.
    pub(crate) async fn failure(&mut self) -> String {
        match (&mut self.task).await {
            Ok(_) => "its task has ended".into(),
            Err(cause) => cause.to_string(),
        }
    }

    /// Stops accepting, gives running requests up to 4 seconds to finish, and closes the rest.
    pub async fn shutdown(self) {
        if let Err(cause) = self.stop().await {
            tracing::error!(%cause, "the server has not stopped cleanly");
        }
    }

    /// As [`Server::shutdown`], for a caller that reports a failure itself.
    ///
    /// # Errors
    /// If a SQLite file is whole only together with its log.
    pub(crate) async fn stop(self) -> Result<(), Box<dyn std::error::Error>> {
        drop(self.running);
        Ok(self.task.await??)
    }
}
