//! What a player's key costs: in a game, in reading the profile, and in memory.

use std::thread::sleep;
use std::time::Duration;

use chrono::{Days, NaiveDate};
use number_baseball::internal::Rules;
use serde_json::{Value, json};

use crate::pipeline::{Pipeline, get, post, post_with_header, with_header};
use crate::subject::Subject;

const FLAGS: [&str; 2] = ["--fixed-secret", "280"];
const PLAYERS: usize = 64;

/// Returns each player's `Player-Key` header.
pub fn make_players(client: &mut Pipeline, count: usize) -> Vec<String> {
    let keys = client.send_for("key", &vec![post("/players", r#"{"name":"Mina"}"#); count]);
    keys.iter().map(|key| format!("Player-Key: {key}")).collect()
}

/// Every list of each profile is taken to its limit, with this many guesses in each result.
fn fill_profiles(client: &mut Pipeline, headers: &[String], guesses: usize) {
    for header in headers {
        let as_player = |path, body: &str, count| vec![post_with_header(path, header, body); count];
        let games = client.send_for("id", &as_player("/games", "", 100));
        client.guess(&games, guesses - 1);
        client.send(&Vec::from_iter(games.iter().map(winning_guess)));
        client.send_for("id", &as_player("/games", "", 50));
        client.send_for("code", &as_player("/rooms", "", 20));
        let imports = (0..100).map(|n| post_with_header("/me/imports", header, &import(n)));
        // One at a time, or the large replies would fill the buffers before all were sent.
        imports.for_each(|import| drop(client.send_for("name", &[import])));
    }
}

pub fn winning_guess(id: &String) -> String {
    post(&format!("/games/{id}/guesses"), r#"{"guess":"280"}"#)
}

/// A hundred of these bring 1,000 dates, and figures for every set of rules.
fn import(number: u64) -> String {
    let first = NaiveDate::from_ymd_opt(2020, 1, 1).unwrap() + Days::new(10 * number);
    let day = |day| json!({"date": (first + Days::new(day)).to_string(), "attempts": 5});
    let tally = |Rules { length, zero, repeats, hard }| json!({"length": length, "zero": zero, "repeats": repeats, "hard": hard, "played": 1, "attempts": 1, "histogram": [1]});
    let (daily, solo) =
        (Value::from_iter((0..10).map(day)), Value::from_iter(Rules::all().map(tally)));
    json!({"source": format!("{number:064}"), "daily": daily, "solo": solo}).to_string()
}

pub fn games_with_a_key() {
    let folder = tempfile::tempdir().unwrap();
    let sqlite = format!("sqlite:{}", folder.path().join("games.db").display());
    for (name, store, rounds) in [("memory", "memory", 21), ("SQLite", &sqlite, 5)] {
        println!("  in {name}, with {PLAYERS} full profiles:");
        let subject = Subject::game(&[&FLAGS[..], &["--store", store]].concat());
        let mut client = Pipeline::to(&subject);
        let headers = make_players(&mut client, PLAYERS);
        fill_profiles(&mut client, &headers, 5);
        let ratios = crate::cpu::take_turns(
            rounds,
            &[
                ("without a key", &|| subject.run_wrk(1)),
                ("with a key", &|| subject.run_wrk_with(1, &headers)),
            ],
        );
        println!("  ratio: {:.2} ×", ratios[0]);
    }
}

pub fn reading_and_keeping_a_profile() {
    const MANY: usize = 100_000;
    let subject = Subject::game(&["--max-players", &MANY.to_string()]);
    let idle = subject.resident_bytes();
    make_players(&mut Pipeline::to(&subject), MANY);
    println!(
        "  {:.2} kB resident for a new player",
        (subject.resident_bytes() - idle) / MANY as f64 / 1e3
    );

    for guesses in [5, 100] {
        let subject = Subject::game(&[&FLAGS[..], &["--ttl", "6s"]].concat());
        let (idle, mut client) = (subject.resident_bytes(), Pipeline::to(&subject));
        let headers = make_players(&mut client, 300);
        fill_profiles(&mut client, &headers, guesses);
        let read = [with_header(get("/me"), headers.last().unwrap())];
        let reply = client.send(&read).remove(0);
        assert_eq!(reply.parse::<Value>().unwrap()["open"].as_array().unwrap().len(), 50);
        let millis = client.median_millis(&read[0], 501);
        // The games expire and are swept, which leaves the profiles alone.
        sleep(Duration::from_secs(14));
        let resident = (subject.resident_bytes() - idle) / headers.len() as f64 / 1e3;
        let size = reply.len() as f64 / 1e3;
        println!(
            "  full, {guesses} guesses a result: /me in {millis:.2} ms and {size:.0} kB; {resident:.0} kB resident"
        );
    }
}
