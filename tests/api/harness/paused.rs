use std::ops::Deref;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use number_baseball::{Config, Server};
use tokio::runtime::{Builder, Handle};

use super::Api;

/// A server whose timers stand still until a test moves them. The time of day is another clock:
/// see `TestClock`.
pub struct PausedServer {
    api: Api,
    runtime: Handle,
    /// The server's thread ends when this is dropped.
    _running: Sender<()>,
}

impl PausedServer {
    pub fn with(config: Config) -> Self {
        let runtime =
            Builder::new_current_thread().enable_all().start_paused(true).build().unwrap();
        let (running, stopped) = mpsc::channel();
        // A paused runtime skips ahead whenever it is idle, except while a blocking task runs.
        let until_stopped = runtime.spawn_blocking(move || stopped.recv());
        let server = runtime.block_on(Server::start(config)).unwrap();
        let paused = Self {
            api: Api::new(server.url()),
            runtime: runtime.handle().clone(),
            _running: running,
        };
        std::thread::spawn(move || {
            let _server = server;
            runtime.block_on(until_stopped)
        });
        paused
    }

    pub fn advance(&self, seconds: u64) {
        let advanced = self.runtime.spawn(tokio::time::advance(Duration::from_secs(seconds)));
        self.runtime.block_on(advanced).unwrap();
    }
}

impl Deref for PausedServer {
    type Target = Api;

    fn deref(&self) -> &Api {
        &self.api
    }
}
