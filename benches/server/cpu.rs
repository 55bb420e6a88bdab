//! CPU and latency. Things that are compared take turns, so a noisy moment hits both.

use std::process::Command;
use std::time::{Duration, Instant};

use crate::median;
use crate::pipeline::Pipeline;
use crate::redis::Redis;
use crate::subject::{Run, Subject};

/// Returns the median, over the rounds, of each subject's CPU against the one before it.
/// Many short rounds keep the two sides of each ratio close together in time.
pub fn take_turns(rounds: usize, subjects: &[(&str, &dyn Fn() -> Run)]) -> Vec<f64> {
    let round = |_| subjects.iter().map(|(_, run)| run()).collect();
    let rounds: Vec<Vec<Run>> = (0..rounds).map(round).collect();
    for (n, (name, _)) in subjects.iter().enumerate() {
        Run::report(name, &rounds.iter().map(|round| round[n]).collect::<Vec<_>>());
    }
    let ratio =
        |n: usize| median(rounds.iter().map(|round| round[n].cpu_micros / round[n - 1].cpu_micros));
    (1..subjects.len()).map(ratio).collect()
}

fn filled(games: usize) -> Subject {
    let subject = Subject::game(&["--max-games", "9000000"]);
    Pipeline::to(&subject).fill(games);
    subject
}

pub fn against_the_baseline() {
    let folder = tempfile::tempdir().unwrap();
    let ratios = take_turns(
        41,
        &[
            ("baseline", &|| Subject::baseline().run_wrk(1)),
            ("with a data folder", &|| Subject::as_by_default(&folder, &[]).run_wrk(1)),
            ("in memory", &|| Subject::game(&[]).run_wrk(1)),
            ("with --metrics-port", &|| Subject::game(&["--metrics-port", "0"]).run_wrk(1)),
        ],
    );
    println!("  against the baseline: {:.2} ×", ratios[0]);
    println!("  without the data folder: {:+.1}%", (ratios[1] - 1.0) * 100.0);
    println!("  metrics: {:+.1}%", (ratios[2] - 1.0) * 100.0);
}

pub fn at_a_million_games() {
    let idle = Subject::game(&[]).resident_bytes();
    let million = filled(1_000_000);
    println!("  {:.0} bytes per game of five guesses", (million.resident_bytes() - idle) / 1e6);
    let ratios = take_turns(
        11,
        &[
            ("from 100,000 games", &|| filled(100_000).run_wrk(1)),
            ("from 1,000,000 games", &|| million.run_wrk(1)),
        ],
    );
    println!("  ratio: {:.2} ×", ratios[0]);
}

pub fn late_in_a_long_game() {
    const ROUNDS: usize = 21;
    let subject = Subject::game(&[]);
    let mut client = Pipeline::to(&subject);
    let old = client.create(2_000);
    client.guess(&old, 999 - ROUNDS / 2);
    let mut costs = Vec::new();
    for _ in 0..ROUNDS {
        costs.push([&client.create(old.len()), &old].map(|games| {
            let before = subject.cpu_micros();
            client.guess(games, 1);
            // Linux updates the count when the thread goes to sleep.
            std::thread::sleep(Duration::from_millis(20));
            (subject.cpu_micros() - before) / games.len() as f64
        }));
    }
    let [first, late] = [0, 1].map(|n| median(costs.iter().map(|cost| cost[n])));
    println!("  pipelined, first guess {first:.2} µs, 1,000th {late:.2} µs: {:.2} ×", late / first);
}

pub fn while_games_expire() {
    const TTL: u64 = 80;
    let started = Instant::now();
    let subject = Subject::game(&["--ttl", &format!("{TTL}s"), "--max-games", "9000000"]);
    let mut client = Pipeline::to(&subject);
    let games = client.create(1_000_000);
    client.guess(&games, 1);
    let filled_after = started.elapsed().as_secs();
    // A game's life starts again with its guess, and the sweep takes 30 s to come round.
    let usual = subject.run_wrk(TTL.checked_sub(filled_after / 2).unwrap());
    let during = subject.run_wrk(filled_after / 2 + 30);
    Run::report("before they expire", &[usual]);
    Run::report("while they expire", &[during]);
    println!("  p99: {:.2} ×", during.p99_millis / usual.p99_millis);
}

pub fn with_redis() {
    let redis = Redis::start();
    let subject = Subject::game(&["--store", &redis.url()]);
    take_turns(3, &[("Redis on wrk's core", &|| subject.run_wrk(5))]);
    let output = Command::new("taskset")
        .args(["-c", "0", "redis-benchmark", "-p", &redis.port])
        .args(["-c", "64", "-d", "250", "-t", "set,get", "--csv"])
        .output();
    let table = String::from_utf8(output.unwrap().stdout).unwrap().replace('"', "");
    for row in table.lines().skip(1).map(|row| row.split(',').collect::<Vec<_>>()) {
        println!("  redis-benchmark {}: {} requests/s", row[0], row[1]);
    }
}

pub fn with_a_cluster() {
    let (single, folder) = (Redis::start(), tempfile::tempdir().unwrap());
    let nodes = Redis::start_cluster(folder.path());
    let [on_one, on_three] = [single.url(), nodes[0].url().replace("redis:", "redis+cluster:")]
        .map(|url| Subject::game(&["--store", &url, "--store-replicas", "0"]));
    let take_commands =
        || nodes.each_ref().map(|node| node.take_counts().iter().map(|count| count.1 as f64).sum());
    take_commands();
    let ratios = take_turns(
        9,
        &[("one primary", &|| on_one.run_wrk(2)), ("three primaries", &|| on_three.run_wrk(2))],
    );
    let commands: [f64; 3] = take_commands();
    let shares = commands.map(|count| count / commands.iter().sum::<f64>() * 100.0);
    println!("  CPU: {:.2} ×; each primary's share of the commands: {shares:.1?}%", ratios[0]);
}
