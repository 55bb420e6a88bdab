//! The SQLite store, on the disk that holds Cargo's target folder.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::median;
use crate::pipeline::Pipeline;
use crate::subject::{BINARY, Subject};

const CONNECTIONS: usize = 64;

/// The system's folder for temporary files may be in memory, where a sync costs nothing.
pub fn folder_on_disk() -> TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap()
}

fn serve(file: &Path) -> Subject {
    serve_with(BINARY, file)
}

fn serve_with(binary: &str, file: &Path) -> Subject {
    Subject::game_from(&[binary], &["--store", &format!("sqlite:{}", file.display())])
}

/// Each connection plays games of five guesses, with one request in flight.
fn guesses_a_second(subject: &Subject, connections: usize) -> f64 {
    let (started, guesses) = (Instant::now(), AtomicUsize::new(0));
    let play = || {
        let mut client = Pipeline::to(subject);
        while started.elapsed() < Duration::from_secs(2) {
            let game = client.create(1);
            client.guess(&game, 5);
            guesses.fetch_add(5, Relaxed);
        }
    };
    scope(|scope| (0..connections).for_each(|_| drop(scope.spawn(play))));
    guesses.into_inner() as f64 / started.elapsed().as_secs_f64()
}

/// `COMPARE_WITH` may name another binary, such as an earlier release, which then takes turns with this one.
pub fn committing_together() {
    let other = std::env::var("COMPARE_WITH").ok();
    let binaries = Vec::from_iter([BINARY].into_iter().chain(other.as_deref()));
    for connections in [1, CONNECTIONS] {
        let rate_of = |binary: &&str| {
            let folder = folder_on_disk();
            guesses_a_second(&serve_with(binary, &folder.path().join("games.db")), connections)
        };
        let round = |_| Vec::from_iter(binaries.iter().map(rate_of));
        let rounds = Vec::from_iter((0..9).map(round));
        let rate = |binary: usize| median(rounds.iter().map(|round| round[binary]));
        println!("  {connections} connected: {:.0} guesses a second", rate(0));
        if let Some(other) = &other {
            let ratio = median(rounds.iter().map(|round| round[0] / round[1]));
            println!("    {ratio:.2} × the {:.0} of {other}", rate(1));
        }
    }
}

pub fn as_the_file_grows() {
    let folder = folder_on_disk();
    let file = folder.path().join("games.db");
    let mut held = 0;
    for games in [0, 64_000, 512_000] {
        let subject = serve(&file);
        let add_games = || Pipeline::to(&subject).create((games - held) / CONNECTIONS);
        scope(|scope| (0..CONNECTIONS).for_each(|_| drop(scope.spawn(add_games))));
        held = games;
        drop(subject);

        // Each server here is killed, so each start includes the recovery of the log.
        let start = |_| {
            let started = Instant::now();
            let _subject = serve(&file);
            started.elapsed().as_secs_f64() * 1e3
        };
        let start_millis = median((0..11).map(start));
        let subject = serve(&file);
        let rate = guesses_a_second(&subject, CONNECTIONS);
        sleep(Duration::from_secs(3));
        println!(
            "  {games:6} games: file {:5.1} MB, ready in {start_millis:.1} ms, \
             {rate:.0} guesses a second, then {:.1} MB resident",
            file.metadata().unwrap().len() as f64 / 1e6,
            subject.resident_bytes() / 1e6
        );
    }
}
