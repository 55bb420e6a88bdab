//! How long a request waits behind others: for the solver, or for a room on a distant Redis.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use crate::median;
use crate::pipeline::{Pipeline, post};
use crate::redis::Redis;
use crate::subject::Subject;

const PERFECT_FIVE: &str = r#"{"mode":"duel","computer":"perfect","length":5,"repeats":true}"#;
const EASY_FOUR: &str = r#"{"mode":"duel","computer":"easy","length":4}"#;

pub fn the_solver_with_five_digit_duels() {
    let subject = Subject::game(&[]);
    let time_both = || {
        let client = &mut Pipeline::to(&subject);
        let joins =
            Vec::from_iter((0..100).map(|_| millis_of(|| join_new_room(client, EASY_FOUR))));
        let games = client.create_with(r#"{"length":4}"#, 100);
        let mut hints = Vec::new();
        for (id, second) in games.iter().zip(["4567", "1045", "2385", "6012"].iter().cycle()) {
            for guess in ["0123", second] {
                client.send(&[post(
                    &format!("/games/{id}/guesses"),
                    &format!(r#"{{"guess":"{guess}"}}"#),
                )]);
            }
            hints.push(millis_of(|| drop(client.send(&[post(&format!("/games/{id}/hints"), "")]))));
        }
        println!(
            "  an easy four-digit join: {}; a four-digit hint: {}",
            summary(joins),
            summary(hints)
        );
    };
    while_others_loop(&subject, 4, |client| join_new_room(client, PERFECT_FIVE), time_both);

    let subject = Subject::game(&[]);
    let joins =
        at_once(25, |_| millis_of(|| join_new_room(&mut Pipeline::to(&subject), PERFECT_FIVE)));
    println!("  25 five-digit joins at once: {}", summary(joins));
}

pub fn a_room_on_a_distant_redis() {
    let redis = Redis::start();
    let subject = Subject::game(&["--store", &redis.url_at_distance(Duration::from_millis(20))]);
    let client = &mut Pipeline::to(&subject);
    let race = r#"{"start":"now","secret":"280","max_attempts":30}"#;
    let room = format!("/rooms/{}", client.send_for("code", &[post("/rooms", race)])[0]);
    let join = |n| post(&format!("{room}/players"), &format!(r#"{{"name":"Player {n}"}}"#));
    let games = client.send_for("id", &Vec::from_iter((0..50).map(join)));

    let guess = |n: usize| millis_of(|| Pipeline::to(&subject).guess(&games[n..=n], 1));
    println!("  a guess alone: {}", summary((0..50).map(guess).collect()));
    println!("  50 guesses at once: {}", summary(at_once(50, guess)));
    let ask_in_vain =
        |client: &mut Pipeline| drop(client.send(&[post(&format!("{room}/start"), "")]));
    while_others_loop(&subject, 100, ask_in_vain, || {
        println!(
            "  a guess beside 100 loops of refusals: {}",
            summary((0..50).map(guess).collect())
        );
    });
}

fn join_new_room(client: &mut Pipeline, options: &str) {
    let code = &client.send_for("code", &[post("/rooms", options)])[0];
    client.send_for("id", &[post(&format!("/rooms/{code}/players"), r#"{"name":"Mina"}"#)]);
}

pub fn while_others_loop(
    subject: &Subject,
    clients: usize,
    work: impl Fn(&mut Pipeline) + Sync,
    measure: impl FnOnce() + Send,
) {
    let done = AtomicBool::new(false);
    let keep_working = || {
        let mut client = Pipeline::to(subject);
        while !done.load(Relaxed) {
            work(&mut client);
        }
    };
    scope(|scope| {
        (0..clients).for_each(|_| drop(scope.spawn(keep_working)));
        sleep(Duration::from_secs(1));
        // The loops have to end even if the measurement fails.
        let measured = scope.spawn(measure).join();
        done.store(true, Relaxed);
        measured.unwrap();
    });
}

fn at_once(count: usize, work: impl Fn(usize) -> f64 + Sync) -> Vec<f64> {
    let work = &work;
    scope(|scope| {
        let threads = Vec::from_iter((0..count).map(|n| scope.spawn(move || work(n))));
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn millis_of(work: impl FnOnce()) -> f64 {
    let started = Instant::now();
    work();
    started.elapsed().as_secs_f64() * 1e3
}

fn summary(millis: Vec<f64>) -> String {
    let slowest = millis.iter().copied().fold(0.0, f64::max);
    format!("median {:.0} ms, at most {slowest:.0} ms", median(millis))
}
