//! CPU and latency. Things that are compared take turns, so a noisy moment hits both.

use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::median;
use crate::pipeline::{Pipeline, post};
use crate::subject::{Run, Subject, free_port};

const ROUNDS: usize = 9;

/// Each subject's median run.
fn take_turns<const N: usize>(subjects: [(&str, &dyn Fn() -> Run); N]) -> [Run; N] {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| subjects.map(|(_, run)| run())).collect();
    std::array::from_fn(|n| {
        Run::report(subjects[n].0, &rounds.iter().map(|round| round[n]).collect::<Vec<_>>())
    })
}

fn filled(games: usize, flags: &[&str]) -> Subject {
    let subject = Subject::game(&[&["--max-games", "9000000"], flags].concat());
    Pipeline::to(&subject).fill(games);
    subject
}

pub fn against_the_baseline() {
    let [baseline, game, observed] = take_turns([
        ("baseline", &|| Subject::baseline().run_wrk()),
        ("number-baseball", &|| Subject::game(&[]).run_wrk()),
        ("with --metrics-port", &|| Subject::game(&["--metrics-port", "0"]).run_wrk()),
    ]);
    println!("  against the baseline: {:.2} ×", game.cpu_micros / baseline.cpu_micros);
    println!("  metrics: {:+.1}%", (observed.cpu_micros / game.cpu_micros - 1.0) * 100.0);
}

pub fn at_a_million_games() {
    let idle = Subject::game(&[]).resident_bytes();
    let million = filled(1_000_000, &[]);
    println!("  {:.0} bytes per game of five guesses", (million.resident_bytes() - idle) / 1e6);
    let [few, many] = take_turns([
        ("from 100,000 games", &|| filled(100_000, &[]).run_wrk()),
        ("from 1,000,000 games", &|| million.run_wrk()),
    ]);
    println!("  ratio: {:.2} ×", many.cpu_micros / few.cpu_micros);
}

pub fn late_in_a_long_game() {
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
    const TTL: Duration = Duration::from_secs(100);
    let started = Instant::now();
    let subject = filled(1_000_000, &["--ttl", "100s"]);
    let all_swept = TTL + started.elapsed() + Duration::from_secs(30);
    let runs_until = |end| {
        std::iter::from_fn(|| (started.elapsed() < end).then(|| subject.run_wrk()))
            .collect::<Vec<_>>()
    };
    let usual = Run::report("before they expire", &runs_until(TTL - Duration::from_secs(4)));
    let runs = runs_until(all_swept);
    let during = Run::report("while they expire", &runs);
    let worst = runs.iter().map(|run| run.p99_millis).fold(0.0, f64::max);
    let [median, worst] = [during.p99_millis, worst].map(|p99| p99 / usual.p99_millis);
    println!("  p99: {median:.2} × in the median run, {worst:.2} × in the worst");
}

pub fn while_the_solver_is_flooded() {
    let subject = Subject::game(&[]);
    let (done, asked, answered) =
        (AtomicBool::new(false), AtomicUsize::new(0), AtomicUsize::new(0));
    let flood = || {
        let mut client = Pipeline::to(&subject);
        while !done.load(Relaxed) {
            let second = 10_000 + asked.fetch_add(1, Relaxed) * 7_919 % 90_000;
            let history = format!(
                r#"[{{"guess":"01234","ball":2,"strike":0}},{{"guess":{second},"ball":1,"strike":1}}]"#
            );
            let reply = client.send(&[post(
                "/solver",
                &format!(r#"{{"length":5,"repeats":true,"history":{history}}}"#),
            )]);
            answered.fetch_add(usize::from(reply[0].contains("secrets_left")), Relaxed);
            std::thread::sleep(Duration::from_millis(100));
        }
    };
    let flooded = || {
        done.store(false, Relaxed);
        std::thread::scope(|scope| {
            for _ in 0..48 {
                scope.spawn(flood);
            }
            let run = std::panic::catch_unwind(|| subject.run_wrk());
            done.store(true, Relaxed);
            run.unwrap()
        })
    };
    take_turns([("quiet solver", &|| subject.run_wrk()), ("flooded solver", &flooded)]);
    println!(
        "  it answered {answered:?} of {asked:?} five-digit positions, on the server's one core"
    );
}

pub fn with_redis() {
    let port = free_port();
    let settings = ["--bind", "127.0.0.1", "--port", &port, "--save", ""];
    let mut redis = Command::new("redis-server")
        .args(settings)
        .stdout(Stdio::null())
        .spawn()
        .expect("redis-server");
    std::thread::sleep(Duration::from_millis(500));
    let measured = std::panic::catch_unwind(|| {
        let subject = Subject::game(&["--store", &format!("redis://127.0.0.1:{port}")]);
        take_turns([("Redis on wrk's core", &|| subject.run_wrk())]);
        let flags = [
            "-c",
            "0",
            "redis-benchmark",
            "-p",
            &port,
            "-c",
            "64",
            "-d",
            "250",
            "-t",
            "set,get",
            "--csv",
        ];
        let table = String::from_utf8(Command::new("taskset").args(flags).output().unwrap().stdout)
            .unwrap();
        for row in
            table.replace('"', "").lines().skip(1).map(|row| row.split(',').collect::<Vec<_>>())
        {
            println!("  redis-benchmark {}: {} requests/s", row[0], row[1]);
        }
    });
    redis.kill().and_then(|()| redis.wait()).unwrap();
    measured.unwrap();
}
