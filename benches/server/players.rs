//! What a player's key costs: in a game, in reading the profile, and in memory.

use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use chrono::{Days, NaiveDate};
use number_baseball::internal::Rules;
use serde_json::{Value, json};

use crate::median;
use crate::pipeline::{Pipeline, get, post, post_with_header, with_header};
use crate::sqlite::folder_on_disk;
use crate::stores::on_each_store;
use crate::subject::Subject;

const FLAGS: [&str; 2] = ["--fixed-secret", "280"];
const PLAYERS: usize = 64;

/// Returns each player's `Player-Key` header.
pub fn make_players(client: &mut Pipeline, count: usize) -> Vec<String> {
    let keys = client.send_for("key", &vec![post("/players", r#"{"name":"Mina"}"#); count]);
    keys.iter().map(|key| format!("Player-Key: {key}")).collect()
}

/// Every list that a profile shows is filled, with this many guesses in each result.
fn fill_profiles(client: &mut Pipeline, headers: &[String], guesses: usize) {
    for header in headers {
        let as_player = |path, body: &str, count| vec![post_with_header(path, header, body); count];
        win_100_games(client, header, guesses);
        client.send_for("id", &as_player("/games", "", 50));
        client.send_for("code", &as_player("/rooms", "", 20));
        let imports = (0..100).map(|n| post_with_header("/me/imports", header, &import(n)));
        // One at a time, or the large replies would fill the buffers before all were sent.
        imports.for_each(|import| drop(client.send_for("name", &[import])));
    }
}

fn win_100_games(client: &mut Pipeline, header: &str, guesses: usize) {
    let games = client.send_for("id", &vec![post_with_header("/games", header, ""); 100]);
    client.guess(&games, guesses - 1);
    client.send(&Vec::from_iter(games.iter().map(winning_guess)));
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

/// Games without a key are in memory, and those with one in the data folder's file.
pub fn games_with_a_key() {
    let folder = folder_on_disk();
    let subject = Subject::as_by_default(&folder, &FLAGS);
    let mut client = Pipeline::to(&subject);
    let [plain, full] = [(); 2].map(|()| make_players(&mut client, PLAYERS));
    fill_profiles(&mut client, &full, 5);
    for (name, headers) in [("new players", plain), ("full profiles", full)] {
        let ratios = crate::cpu::take_turns(
            11,
            &[
                ("without a key", &|| subject.run_wrk(1)),
                (name, &|| subject.run_wrk_with(1, &headers)),
            ],
        );
        println!("  ratio: {:.2} ×", ratios[0]);
    }
}

pub fn reading_and_keeping_a_profile() {
    const MANY: usize = 100_000;
    let subject = Subject::game(&["--max-players", &(2 * MANY).to_string()]);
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

    for (guesses, players) in [(5, 20), (100, 4)] {
        let subject = Subject::game(&[&FLAGS[..], &["--ttl", "2s"]].concat());
        let (idle, mut client) = (subject.resident_bytes(), Pipeline::to(&subject));
        for header in make_players(&mut client, players) {
            (0..100).for_each(|_| win_100_games(&mut client, &header, guesses));
        }
        sleep(Duration::from_secs(8));
        let resident = (subject.resident_bytes() - idle) / players as f64 / 1e6;
        println!("  10,000 results of {guesses} guesses: {resident:.1} MB resident");
    }
}

/// Players with few and with many results take turns. Each turn has new players for the few, since
/// ending a game adds a result.
pub fn with_many_results() {
    const TURNS: usize = 51;
    on_each_store(&FLAGS, |store, subject| {
        let client = &mut Pipeline::to(subject);
        let veteran = player_with_results(subject, 10_000);
        let turn = |_| {
            let [ten, hundred] = [10, 100].map(|results| player_with_results(subject, results));
            [&ten, &hundred, &veteran].map(|player| millis_to_read_and_to_end(client, player))
        };
        let turns = Vec::from_iter((0..TURNS).map(turn));
        for (step, name) in ["/me", "ending a game", "both"].iter().enumerate() {
            let [ten, hundred, many] =
                [0, 1, 2].map(|who| median(turns.iter().map(|turn| turn[who][step])));
            println!(
                "  {store}, {name}: {ten:.3} ms with 10 results, {hundred:.3} with 100, {many:.3} with 10,000: \
                 {:.2} × and {:.2} ×",
                many / ten,
                many / hundred
            );
        }
        // The log of the last writes is merged within three seconds.
        sleep(Duration::from_secs(4));
        let before = subject.bytes_written();
        client.median_millis(&with_header(get("/me"), &veteran), 100);
        println!("  {store}: 100 readings of /me wrote {} bytes", subject.bytes_written() - before);
    });
}

pub fn paging_through_results() {
    on_each_store(&FLAGS, |store, subject| {
        let client = &mut Pipeline::to(subject);
        let veteran = player_with_results(subject, 10_000);
        let read = |query: &str| with_header(get(&format!("/me/results?{query}")), &veteran);
        let before_last = (1..100).fold(String::new(), |before, _| {
            client.send_for("next", &[read(&format!("before={before}"))]).remove(0)
        });
        let requests = ["", &format!("before={before_last}"), "kind=duel"].map(read);
        client.send_for_all(&requests[1..], r#""next":null"#);
        let turn = |_| requests.each_ref().map(|request| client.median_millis(request, 5));
        let turns = Vec::from_iter((0..51).map(turn));
        let [first, last, search] = [0, 1, 2].map(|it| median(turns.iter().map(|turn| turn[it])));
        println!(
            "  {store}: the first page in {first:.2} ms and the last in {last:.2} ms: {:.2} ×; \
             a kind that is not among them in {search:.1} ms",
            last / first
        );
    });
}

fn player_with_results(subject: &Subject, results: usize) -> String {
    const CONNECTIONS: usize = 10;
    let header = make_players(&mut Pipeline::to(subject), 1).remove(0);
    let play = || {
        let client = &mut Pipeline::to(subject);
        let games = client
            .send_for("id", &vec![post_with_header("/games", &header, ""); results / CONNECTIONS]);
        client.send_for_all(&Vec::from_iter(games.iter().map(winning_guess)), r#""solved":true"#);
    };
    scope(|scope| (0..CONNECTIONS).for_each(|_| drop(scope.spawn(play))));
    header
}

fn millis_to_read_and_to_end(client: &mut Pipeline, header: &str) -> [f64; 3] {
    let reading = client.median_millis(&with_header(get("/me"), header), 5);
    let game = client.send_for("id", &[post_with_header("/games", header, "")]).remove(0);
    let started = Instant::now();
    client.send_for_all(&[winning_guess(&game)], r#""solved":true"#);
    let ending = started.elapsed().as_secs_f64() * 1e3;
    [reading, ending, reading + ending]
}
