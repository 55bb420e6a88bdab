//! A server pinned to core 0, and what Linux and wrk say of it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

use crate::median;

pub const BINARY: &str = env!("CARGO_BIN_EXE_number-baseball");

pub struct Subject {
    process: Child,
    pub address: String,
    script_mode: &'static str,
}

#[derive(Clone, Copy)]
pub struct Run {
    pub cpu_micros: f64,
    pub per_second: f64,
    pub p99_millis: f64,
}

impl Subject {
    /// The rate limiter stays on, set too high to refuse anything.
    pub fn game(flags: &[&str]) -> Self {
        Self::game_under(&[], flags)
    }

    pub fn game_under(wrapper: &[&str], flags: &[&str]) -> Self {
        Self::game_from(&[wrapper, &[BINARY]].concat(), flags)
    }

    /// `--port 0` would keep everything in memory, so the data folder has to be named.
    pub fn as_by_default(data_folder: &TempDir, flags: &[&str]) -> Self {
        Self::game(&[&["--data-dir", data_folder.path().to_str().unwrap()], flags].concat())
    }

    pub fn game_from(command: &[&str], flags: &[&str]) -> Self {
        let usual = ["--port", "0", "--games-per-hour", "1000000000"];
        Self::start(
            Command::new("taskset").args([&["-c", "0"], command, &usual, flags].concat()),
            "game",
        )
    }

    pub fn baseline() -> Self {
        Self::this_program(&["baseline"])
    }

    pub fn baseline_with_events(event_bytes: usize) -> Self {
        Self::this_program(&["baseline", &event_bytes.to_string()])
    }

    pub fn socket_io(duels: usize) -> Self {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/socket-io");
        let install = Command::new("npm").args(["ci", "--silent"]).current_dir(folder).status();
        assert!(install.expect("npm").success());
        let server = ["-c", "0", "node", "server.js", &duels.to_string()];
        Self::start(Command::new("taskset").args(server).current_dir(folder), "baseline")
    }

    fn this_program(words: &[&str]) -> Self {
        let this = std::env::current_exe().unwrap();
        Self::start(Command::new("taskset").args(["-c", "0"]).arg(this).args(words), "baseline")
    }

    fn start(command: &mut Command, script_mode: &'static str) -> Self {
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: line.rsplit('/').next().unwrap().to_owned(), script_mode }
    }

    /// User and system time of the threads that it has now. That leaves out the solver's, which end
    /// with their jobs.
    pub fn cpu_micros(&self) -> f64 {
        let threads = fs::read_dir(format!("/proc/{}/task", self.process.id())).unwrap();
        let stats = threads
            .filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
        stats.map(|stat| stat.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e3).sum()
    }

    pub fn signal(&self, name: &str) {
        let kill = Command::new("kill").args(["-s", name, &self.process.id().to_string()]).status();
        assert!(kill.unwrap().success());
    }

    /// What it has written to disks.
    pub fn bytes_written(&self) -> u64 {
        let io = fs::read_to_string(format!("/proc/{}/io", self.process.id())).unwrap();
        io.lines().find_map(|line| line.strip_prefix("write_bytes: ")).unwrap().parse().unwrap()
    }

    pub fn resident_bytes(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("VmRSS:")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() * 1024.0
    }

    pub fn run_wrk(&self, seconds: u64) -> Run {
        self.run_wrk_with(seconds, &[])
    }

    /// The requests that make games take turns at having one of these headers.
    pub fn run_wrk_with(&self, seconds: u64, headers: &[String]) -> Run {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/server/games.lua");
        let (duration, url) = (format!("-d{seconds}s"), format!("http://{}", self.address));
        let before = self.cpu_micros();
        let flags = ["-t1", "-c64", &duration, "-s", script, &url, "--", self.script_mode];
        let output = String::from_utf8(
            Command::new("wrk").args(flags).args(headers).output().expect("wrk").stdout,
        )
        .unwrap();
        let figures: Vec<f64> =
            output.lines().last().unwrap().split(' ').map(|n| n.parse().unwrap()).collect();
        let [requests, failed, micros, p99] = figures[..] else { panic!("{output}") };
        // One game in 180 is won early by chance, and its later guesses are refused.
        assert!(failed < requests / 100.0, "{output}");
        let cpu_micros = (self.cpu_micros() - before) / requests;
        Run { cpu_micros, per_second: requests / micros * 1e6, p99_millis: p99 / 1e3 }
    }
}

impl Drop for Subject {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Run {
    /// Prints the medians.
    pub fn report(name: &str, runs: &[Self]) {
        let of = |figure: fn(&Self) -> f64| median(runs.iter().map(figure));
        let (cpu_micros, per_second, p99_millis) =
            (of(|run| run.cpu_micros), of(|run| run.per_second), of(|run| run.p99_millis));
        println!(
            "  {name:<22} {cpu_micros:6.2} µs CPU/request {per_second:7.0} requests/s  p99 {p99_millis:.2} ms"
        );
    }
}
