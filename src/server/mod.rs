//! Wires the parts together and runs them.

mod accept;
mod app;
mod connection;
mod monitoring;
mod open_connections;
mod routes;
mod settings;
mod socket;
mod storage;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::JoinHandle;

use crate::config::Config;
use crate::metrics::Registry;
use crate::store::{Context, LogNotMerged};
use accept::{Limits, listen, serve};
use app::App;
use storage::Storage;

/// Only Prometheus uses the metrics port, so a few connections are enough.
const MAX_METRICS_CONNECTIONS: usize = 32;
const TIME_FOR_LAST_DUE_WORK: Duration = Duration::from_millis(500);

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
        let storage = Storage::of(&config)?;
        storage.log();
        let (checked, cors) = (settings::check(&config)?, settings::cors(&config)?);
        let mut registry = Registry::with_prefix("baseball");
        let context = Context::new(config.clock.clone().unwrap_or_default(), &mut registry);
        let store = Arc::new(storage.open(&config, context).await?);

        let host = &config.address.host;
        let (listener, address) = listen(host, config.address.port, "--port").await?;
        let (metrics_listener, metrics_address) = match config.metrics_port {
            Some(port) => Some(listen(host, port, "--metrics-port").await?).unzip(),
            None => (None, None),
        };
        if let Some(address) = metrics_address {
            tracing::info!("metrics at http://{address}/metrics");
        }

        let (running, stop) = watch::channel(());
        let app = App::new(&config, checked, Arc::clone(&store), registry, stop.clone());
        let limits = Limits { connections: config.max_connections, idle: config.idle_timeout };
        let router = routes::router(&app, &config, cors);
        let task = tokio::spawn(async move {
            let public = serve(listener, router, limits, stop.clone());
            let metrics = async {
                if let Some(listener) = metrics_listener {
                    let limits = Limits { connections: MAX_METRICS_CONNECTIONS, ..limits };
                    serve(listener, routes::metrics_router(&app), limits, stop).await;
                }
            };
            tokio::select! {
                _ = async { tokio::join!(public, metrics) } => {}
                () = app.run_in_background() => {}
            }
            // The next start would take a deadline that has just passed for one inside its outage.
            let without_reviews = app.due.run_once(|_, _| ());
            let _ = tokio::time::timeout(TIME_FOR_LAST_DUE_WORK, without_reviews).await;
            store.close().await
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
    /// It fails if a SQLite file is whole only together with its log.
    pub(crate) async fn stop(self) -> Result<(), Box<dyn std::error::Error>> {
        drop(self.running);
        Ok(self.task.await??)
    }
}
