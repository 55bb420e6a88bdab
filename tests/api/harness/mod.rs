mod client;
pub mod crowd;
mod database;
pub mod deploy;
mod league;
pub mod manual;
mod paused;
mod player;
mod process;
mod progress;
#[cfg(unix)]
pub mod proxy;
mod redis;
mod redis_group;
mod relay;
mod room;
pub mod sample;
pub mod socket;
pub mod spec;
mod stream;

use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::{Duration, Instant, UNIX_EPOCH};

pub use client::{Api, Game, Reply};
pub use database::{Database, KeepIn, on_local_stores};
pub use league::League;
use number_baseball::{Config, Server};
pub use paused::PausedServer;
pub use player::Player;
pub use process::{Binary, LIBFAKETIME, Process, command, refusal_to_start};
pub use progress::Progress;
pub use redis::Redis;
pub use redis_group::{Cluster, Sentinels};
pub use relay::Relay;
pub use room::{Room, column};
pub use stream::Stream;
use tokio::runtime::Runtime;

/// Only a test that is failing waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// The library's server, on a runtime of its own.
pub struct TestServer {
    api: Api,
    pub server: Server,
    pub runtime: Runtime,
}

impl TestServer {
    pub fn start() -> Self {
        Self::with(Config::default())
    }

    pub fn with(config: Config) -> Self {
        let runtime = Runtime::new().unwrap();
        let server = runtime.block_on(Server::start(config)).unwrap();
        Self { api: Api::new(server.url()), server, runtime }
    }

    pub fn stop(self) {
        self.runtime.block_on(self.server.shutdown());
    }

    pub fn metrics(&self) -> String {
        Api::new(&self.server.metrics_url().unwrap()).get("/metrics").text
    }
}

impl Deref for TestServer {
    type Target = Api;

    fn deref(&self) -> &Api {
        &self.api
    }
}

/// Stands at 2026-12-25T09:00:00Z until moved.
#[derive(Clone, Default)]
pub struct TestClock(Arc<AtomicU64>);

impl TestClock {
    pub fn config(&self) -> Config {
        let seconds = Arc::clone(&self.0);
        Config::default()
            .clock(move || UNIX_EPOCH + Duration::from_secs(1_798_189_200 + seconds.load(SeqCst)))
    }

    pub fn advance(&self, seconds: u64) {
        self.0.fetch_add(seconds, SeqCst);
    }
}

#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "it never came true that {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub fn wait_until_up(api: &Api) {
    eventually("the server was back", || api.try_send("GET", "/healthz", &[], b"").is_ok());
}

/// Runs `count` copies of `work`, released together.
pub fn at_once<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let (start, work) = (&std::sync::Barrier::new(count), &work);
    std::thread::scope(|scope| {
        let spawn = |index| {
            scope.spawn(move || {
                start.wait();
                work(index)
            })
        };
        let threads: Vec<_> = (0..count).map(spawn).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

/// For a program that cannot be asked for port 0, or must come back on the same one. It is below
/// the range that the system hands out, so no other test's socket takes it meanwhile.
pub fn free_port() -> u16 {
    static TAKEN: AtomicU64 = AtomicU64::new(0);
    let next = || {
        (10_000 + (u64::from(std::process::id()) * 100 + TAKEN.fetch_add(1, SeqCst)) % 20_000)
            as u16
    };
    std::iter::repeat_with(next)
        .find(|&port| std::net::TcpListener::bind(("127.0.0.1", port)).is_ok())
        .unwrap()
}

/// A certificate for 127.0.0.1 and `localhost`, which a client trusts through `SSL_CERT_FILE`.
pub struct Certificate(tempfile::TempDir);

impl Certificate {
    pub fn new() -> Self {
        let made =
            rcgen::generate_simple_self_signed(["127.0.0.1".into(), "localhost".into()]).unwrap();
        let certificate = Self(tempfile::tempdir().unwrap());
        std::fs::write(certificate.path("cert"), made.cert.pem()).unwrap();
        std::fs::write(certificate.path("key"), made.signing_key.serialize_pem()).unwrap();
        certificate
    }

    pub fn path(&self, part: &str) -> String {
        format!("{}/{part}.pem", self.0.path().display())
    }
}
