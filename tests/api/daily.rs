//! The test clock starts at 09:00 UTC on 2026-12-25.

use std::collections::BTreeSet;
use std::time::Duration;

use number_baseball::Config;
use serde_json::json;

use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::socket::{Socket, post_request};
use crate::harness::{Api, Database, Game, TestClock, TestServer, at_once, eventually};

const HOUR: u64 = 60 * 60;

on_every_store![
    twenty_first_players_get_one_secret,
    each_game_is_counted_once,
    a_game_is_counted_although_its_client_has_left,
    a_puzzle_opens_and_closes_with_its_date,
];

fn start(api: &Api, date: &str) -> Game {
    api.game(api.post(&format!("/daily/{date}/games"), "").expect(201)["id"].as_str().unwrap())
}

fn secret_of(game: &Game) -> String {
    game.post("/give-up", "").expect(200)["secret"].as_str().unwrap().to_owned()
}

fn twenty_first_players_get_one_secret(deploy: Deploy) {
    let apis = deploy(TestClock::default().config());
    let secrets = at_once(20, |n| secret_of(&start(&apis[n % 2], ["today", "2026-12-25"][n / 10])));
    assert_eq!(BTreeSet::from_iter(secrets).len(), 1);
}

fn each_game_is_counted_once(deploy: Deploy) {
    let apis = deploy(TestClock::default().config().fixed_secret("2801"));
    let play = |misses: usize| {
        let game = start(&apis[0], "today");
        (0..misses).for_each(|_| drop(game.guess("1234").expect(200)));
        game
    };
    let expect = |finished: u64, histogram: [u64; 9]| {
        let puzzle = apis[1].get("/daily/today").expect(200);
        assert_eq!(
            (&puzzle["finished"], &puzzle["histogram"]),
            (&json!(finished), &json!(histogram))
        );
    };
    secret_of(&play(0));
    play(0).delete().expect(204);
    play(3);
    expect(0, [0; 9]);

    let (given_up, lost) = (play(1), play(8));
    secret_of(&given_up);
    secret_of(&given_up);
    given_up.delete().expect(204);
    assert_eq!(lost.guess("1234").expect(200)["secret"], "2801");
    play(2).delete().expect(204);
    expect(3, [0; 9]);

    for misses in [0, 8, 8] {
        let id = play(misses).id;
        at_once(10, |n| apis[n % 2].game(&id).guess_as("2801", misses as u64 + 1).expect(200));
    }
    expect(6, [1, 0, 0, 0, 0, 0, 0, 0, 2]);

    // Whichever of a win and a deletion comes first counts the game, and the other does not.
    for _ in 0..20 {
        let id = play(1).id;
        at_once(2, |n| {
            if n == 0 { apis[0].game(&id).guess("2801") } else { apis[1].game(&id).delete() }
        });
    }
    assert_eq!(apis[0].get("/daily/today").expect(200)["finished"], 26);
}

fn a_game_is_counted_although_its_client_has_left(deploy: Deploy) {
    let [server, _] = deploy(TestClock::default().config().fixed_secret("2801"));
    let games = at_once(30, |n| {
        let game = start(&server, "today");
        let request = post_request(&game.path("/guesses"), json!({"guess": "2801"}));
        let socket = Socket::open(&server, &request);
        // The clients leave at different points of their requests' handling.
        std::thread::sleep(Duration::from_micros(50 * n as u64));
        socket.reset();
        game
    });
    // A guess that the server never began is made now, and one that it did is replayed.
    games.iter().for_each(|game| drop(game.guess_as("2801", 1).expect(200)));
    eventually("all were counted", || server.get("/daily/today").json["finished"] == 30);
}

fn a_puzzle_opens_and_closes_with_its_date(deploy: Deploy) {
    let clock = TestClock::default();
    let [server, _] =
        deploy(clock.config().ttl(Duration::from_secs(60 * HOUR)).fixed_secret("2801"));
    let (puzzle, games) = ("/daily/2026-12-26", "/daily/2026-12-26/games");
    clock.advance(HOUR - 1);
    server.get(puzzle).expect_problem(404, "puzzle_not_found");
    server.post(games, "").expect_problem(404, "puzzle_not_found");
    clock.advance(1);
    assert_eq!(server.get(puzzle).expect(200)["opens_at"], "2026-12-25T10:00:00Z");
    assert_eq!(start(&server, "today").read()["daily"], "2026-12-25");

    clock.advance(50 * HOUR - 1);
    let last = start(&server, "2026-12-26");
    clock.advance(1);
    server.post(games, "").expect_problem(409, "puzzle_closed");
    last.guess("2801").expect(200);
    assert_eq!(server.get(puzzle).expect(200)["finished"], 1);
}

#[test]
fn a_daily_game_has_no_hints_and_a_review_at_its_end() {
    let server = TestServer::with(Config::default().fixed_secret("2801"));
    let game = start(&server, "today");
    game.post("/hints", "").expect_problem(403, "hints_off");
    game.get("/review").expect_problem(409, "game_in_progress");
    assert_eq!(game.read().get("secret"), None);
    game.guess("2801").expect(200);
    assert_eq!(game.get("/review").expect(200)["secret"], "2801");
    game.post("/hints", "").expect_problem(403, "hints_off");
}

#[test]
fn only_a_real_date_names_a_puzzle() {
    let server = TestServer::with(TestClock::default().config());
    for date in [
        "tomorrow",
        "2026-12-32",
        "2026-2-30",
        "20261225",
        "0000-01-01",
        "9999-12-31",
        "2026-12-25T00:00:00Z",
        "%ff",
        "2026-12-2%EA%B0%80",
    ] {
        server.get(&format!("/daily/{date}")).expect_problem(404, "puzzle_not_found");
    }
    server.post("/daily/today/games", r#"{"length":3}"#).expect_problem(422, "invalid_request");
}

#[test]
fn the_secret_comes_from_the_store_and_not_from_the_date() {
    let secret_on = |store: &str| {
        let server = TestServer::with(TestClock::default().config().store(store));
        let secret = secret_of(&start(&server, "today"));
        server.stop();
        secret
    };
    let database = Database::new();
    let secrets = |store: &str| BTreeSet::from_iter((0..4).map(|_| secret_on(store))).len();
    assert_eq!(secrets(&database.url()), 1);
    assert!(secrets("memory") > 1);
}
