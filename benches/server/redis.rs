//! A Redis server on the load's core, which persists nothing.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

pub struct Redis {
    process: Child,
    pub port: String,
}

impl Redis {
    pub fn start() -> Self {
        Self::start_with(&[])
    }

    /// Three primaries, which keep their files in `folder`.
    pub fn start_cluster(folder: &Path) -> [Self; 3] {
        let nodes = ["a", "b", "c"].map(|name| {
            let (file, bus) = (folder.join(name).display().to_string(), free_port());
            let cluster = ["--cluster-enabled", "yes", "--cluster-port", &bus];
            Self::start_with(&[&cluster[..], &["--cluster-config-file", &file]].concat())
        });
        let addresses = nodes.iter().map(|node| format!("127.0.0.1:{}", node.port));
        let mut create = Command::new("redis-cli");
        create.args(["--cluster", "create"]).args(addresses).arg("--cluster-yes");
        assert!(create.output().expect("redis-cli").status.success());
        while !nodes.iter().all(|node| node.ask(["CLUSTER", "INFO"]).contains("cluster_state:ok")) {
            sleep(Duration::from_millis(200));
        }
        nodes
    }

    fn start_with(settings: &[&str]) -> Self {
        let port = free_port();
        let process = Command::new("redis-server")
            .args(["--bind", "127.0.0.1", "--port", &port, "--save", ""])
            .args(settings)
            .stdout(Stdio::null())
            .spawn()
            .expect("redis-server");
        sleep(Duration::from_millis(500));
        Self { process, port }
    }

    pub fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    /// The same server, behind a relay that delays each reply without holding up the next.
    pub fn url_at_distance(&self, round_trip: Duration) -> String {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("redis://{}", listener.local_addr().unwrap());
        let address = format!("127.0.0.1:{}", self.port);
        spawn(move || {
            for client in listener.incoming().flatten() {
                let redis = TcpStream::connect(&address).unwrap();
                pass_on(&client, &redis, Duration::ZERO);
                pass_on(&redis, &client, round_trip);
            }
        });
        url
    }

    /// How often each command has run since the last call, also from inside a script.
    pub fn take_counts(&self) -> Vec<(String, usize)> {
        let count = |line: &str| {
            let (command, figures) = line.strip_prefix("cmdstat_")?.split_once(":calls=")?;
            Some((command.to_uppercase(), figures.split_once(',')?.0.parse().ok()?))
        };
        let counts = self.ask(["INFO", "commandstats"]).lines().filter_map(count).collect();
        self.ask(["CONFIG", "RESETSTAT"]);
        counts
    }

    fn ask(&self, command: [&str; 2]) -> String {
        let asked = Command::new("redis-cli").args(["-p", &self.port]).args(command).output();
        String::from_utf8(asked.expect("redis-cli").stdout).unwrap()
    }
}

pub fn free_port() -> String {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port().to_string()
}

fn pass_on(from: &TcpStream, to: &TcpStream, delay: Duration) {
    let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
    to.set_nodelay(true).unwrap();
    let (sender, on_the_way) = mpsc::channel();
    spawn(move || {
        let mut bytes = [0; 65_536];
        while let Ok(count @ 1..) = from.read(&mut bytes) {
            let _ = sender.send((Instant::now() + delay, bytes[..count].to_vec()));
        }
    });
    spawn(move || {
        on_the_way.iter().try_for_each(|(due, bytes)| {
            sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&bytes)
        })
    });
}

impl Drop for Redis {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
