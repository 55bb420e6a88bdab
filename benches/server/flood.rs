//! What the others get while one client floods the solver with five-digit questions.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use serde_json::json;

use crate::cpu::take_turns;
use crate::pipeline::{Pipeline, post};
use crate::subject::Subject;

const HINTS: usize = 200;

pub fn of_the_solver() {
    for connections in [8, 40] {
        let subject = Subject::game(&[]);
        let hints = during_a_flood(&subject, connections, new_question, || time_hints(&subject));
        println!("  a hint beside {connections} connections: {hints}");
    }
    let subject = Subject::game(&[]);
    let play = || subject.run_wrk(5);
    let flooded = || during_a_flood(&subject, 48, new_question, play);
    take_turns(3, &[("quiet solver", &play), ("flooded solver", &flooded)]);
}

/// Each connection stands for a player who has opened the page's progress screen.
pub fn of_reviews_in_the_background() {
    let subject = Subject::game(&[]);
    println!("  a hint alone: {}", time_hints(&subject));
    let subject = Subject::game(&[]);
    let hints = during_a_flood(&subject, 40, new_review, || time_hints(&subject));
    println!("  a hint beside 40 connections: {hints}");
}

/// Asks from the flood's own address, for the first and the second turn of three-digit games.
fn time_hints(subject: &Subject) -> String {
    let mut client = Pipeline::to(subject);
    let games = client.create(HINTS);
    client.guess(&games[HINTS / 2..], 1);
    let time_hint = |id: &String| {
        sleep(Duration::from_millis(25));
        let asked = Instant::now();
        let reply = client.send(&[post(&format!("/games/{id}/hints"), "")]);
        assert!(reply[0].contains("secrets_left"), "{reply:?}");
        asked.elapsed().as_secs_f64() * 1e3
    };
    let mut millis = Vec::from_iter(games.iter().map(time_hint));
    millis.sort_by(f64::total_cmp);
    format!("{:.1} ms, at most {:.1} ms", millis[HINTS / 2], millis[HINTS - 1])
}

fn during_a_flood<T>(
    subject: &Subject,
    connections: usize,
    request: fn() -> String,
    measure: impl FnOnce() -> T,
) -> T {
    let done = AtomicBool::new(false);
    let flood = || {
        let mut client = Pipeline::to(subject);
        while !done.load(Relaxed) {
            let reply = client.send(&[request()]).remove(0);
            assert!(!reply.contains("invalid_request"), "{reply}");
            if reply.contains("solver_busy") {
                sleep(Duration::from_millis(100));
            }
        }
    };
    scope(|scope| {
        for _ in 0..connections {
            scope.spawn(flood);
        }
        sleep(Duration::from_secs(1));
        // The flood has to end even if the measurement fails, or this would wait for ever.
        let measured = catch_unwind(AssertUnwindSafe(measure));
        done.store(true, Relaxed);
        measured.unwrap()
    })
}

/// No two are the same, so the solver's cache is no help.
fn new_guess() -> usize {
    static ASKED: AtomicUsize = AtomicUsize::new(0);
    10_000 + ASKED.fetch_add(1, Relaxed) * 7_919 % 90_000
}

fn new_question() -> String {
    let history = json!([
        {"guess": "01234", "ball": 2, "strike": 0},
        {"guess": new_guess(), "ball": 1, "strike": 1},
    ]);
    post("/solver", &json!({"length": 5, "repeats": true, "history": history}).to_string())
}

fn new_review() -> String {
    let guesses = [new_guess(), new_guess(), new_guess()];
    let game = json!({"length": 5, "repeats": true, "secret": "01234", "guesses": guesses, "background": true});
    post("/solver/review", &game.to_string())
}
