//! Rooms that are watched while they are played.

mod audience;
mod guessing;
mod session;
mod socket_io;
mod stream;

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::redis::Redis;
use crate::rooms::{self, Room};
use crate::subject::Subject;
use crate::{MOST_STREAMS, SPARE_FILES, median, sqlite};
use audience::Protocol;
use guessing::Pace;
use session::{Outcome, Session, report};

const ROUNDS: usize = 3;
const DUELS: usize = 5_000;
/// These innings are not measured. They give Node.js the time to compile its hot code.
const FIRST_INNINGS: Pace = Pace { guesses_each: 2, pause: Duration::from_secs(5) };
/// The third and fourth, whose events are of a duel's average size.
const MIDDLE_INNINGS: Pace = Pace { guesses_each: 2, pause: Duration::from_secs(10) };
/// Streams may take three quarters of the connections.
const FLAGS: [&str; 4] = ["--max-connections", "70000", "--streams-per-address", "0"];

fn after_two_innings(replicas: &[Subject], duels: Vec<Room>, protocol: Protocol) -> Session<'_> {
    let session = Session::open(replicas, duels, protocol);
    session.play(FIRST_INNINGS);
    session
}

fn play_our_duels(subject: &[Subject], count: usize) -> Outcome {
    let duels = rooms::seat_duels(&subject[0], count);
    after_two_innings(subject, duels, Protocol::Events).play(MIDDLE_INNINGS)
}

fn play_numbered_duels(subject: Subject, protocol: Protocol) -> Outcome {
    after_two_innings(&[subject], rooms::numbered_duels(DUELS), protocol).play(MIDDLE_INNINGS)
}

/// Reports each subject, and how the first compares with each of the others.
fn compare<const N: usize>(names: [&str; N], round: impl Fn() -> [Outcome; N]) {
    let rounds: Vec<_> = (0..ROUNDS).map(|_| round()).collect();
    for (n, name) in names.iter().enumerate() {
        report(name, &rounds.iter().map(|round| &round[n]).collect::<Vec<_>>());
    }
    for (n, name) in names.iter().enumerate().skip(1) {
        let ratio = |figure: fn(&Outcome) -> f64| {
            median(rounds.iter().map(|round| figure(&round[0]) / figure(&round[n])))
        };
        let cpu = ratio(|outcome| outcome.cpu_micros_per_guess);
        let memory = ratio(|outcome| outcome.bytes_per_stream);
        println!("  against {name}: CPU {cpu:.2} ×, memory {memory:.2} ×");
    }
}

pub fn duels() {
    compare(["number-baseball", "the baseline", "socket.io"], || {
        let ours = play_our_duels(&[Subject::game(&FLAGS)], DUELS);
        let baseline = Subject::baseline_with_events(ours.bytes_per_event);
        let baseline = play_numbered_duels(baseline, Protocol::Events);
        [ours, baseline, play_numbered_duels(Subject::socket_io(DUELS), Protocol::SocketIo)]
    });
}

pub fn crowd() {
    let files = rlimit::Resource::NOFILE.get_soft().unwrap();
    let streams = MOST_STREAMS.min(files - SPARE_FILES) as usize;
    compare([&format!("{streams} streams"), &format!("{} streams", DUELS * 2)], || {
        [streams / 2, DUELS].map(|count| play_our_duels(&[Subject::game(&FLAGS)], count))
    });
}

/// A duel's two players are on different replicas, which share one core.
pub fn duels_on_redis() {
    let redis = Redis::start();
    let url = redis.url();
    let replicas = [(); 2].map(|()| Subject::game(&[&FLAGS[..], &["--store", &url]].concat()));
    let duels = rooms::seat_duels(&replicas[0], DUELS);
    let session = after_two_innings(&replicas, duels, Protocol::Events);
    redis.take_counts();
    let outcome = session.play(MIDDLE_INNINGS);
    report("two replicas", &[&outcome]);
    for (command, calls) in redis.take_counts() {
        println!("  {:.3} {command} a guess", calls as f64 / outcome.guesses as f64);
    }
}

/// The server's memory is capped, to try the figure that the sizing table gives.
pub fn duels_on_sqlite() {
    let folder = sqlite::folder_on_disk();
    let file = folder.path().join("games.db");
    let flags = [&FLAGS[..], &["--data-dir", folder.path().to_str().unwrap()]].concat();
    let subject = [Subject::game_under(&["prlimit", "--data=512000000"], &flags)];
    let duels = rooms::seat_duels(&subject[0], DUELS);
    let session = after_two_innings(&subject, duels, Protocol::Events);
    report("10,000 streams", &[&session.play(MIDDLE_INNINGS)]);
    let (resident, in_file) = (subject[0].resident_bytes(), file.metadata().unwrap().len() as f64);
    println!(
        "  {:.0} MB resident; {:.0} bytes a duel in the file",
        resident / 1e6,
        in_file / DUELS as f64
    );
}

/// Nobody solves, so the events grow until all have used their 30 attempts.
pub fn races() {
    for (name, protocol) in [("light", Protocol::LightEvents), ("whole", Protocol::Events)] {
        println!("  on {name} streams:");
        let subject = [Subject::game(&FLAGS)];
        let session = Session::open(&subject, rooms::seat_races(&subject[0], 20), protocol);
        for guesses in ["guesses 1 to 10", "guesses 11 to 20", "guesses 21 to 30"] {
            let pace = Pace { guesses_each: 10, pause: Duration::from_secs(2) };
            report(guesses, &[&session.play(pace)]);
        }
    }
}

pub fn quiet() {
    let subject = [Subject::game(&FLAGS)];
    let _session = Session::open(&subject, rooms::seat_duels(&subject[0], DUELS), Protocol::Events);
    let (cpu_before, started) = (subject[0].cpu_micros(), Instant::now());
    sleep(Duration::from_secs(60));
    let share = (subject[0].cpu_micros() - cpu_before) / started.elapsed().as_micros() as f64;
    println!("  10,000 quiet streams: {:.2}% of a core", share * 100.0);
}
