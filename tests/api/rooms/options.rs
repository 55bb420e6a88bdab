//! Making a room, and what it counts against.

use std::time::Duration;

use number_baseball::Config;
use serde_json::json;

use crate::harness::{Database, TestClock, TestServer};

#[test]
fn the_defaults_depend_on_the_mode() {
    let server = TestServer::start();
    for (options, expected) in [
        (json!({}), json!(["race", "waiting", 600, "player", null, false])),
        (json!({"start": "host"}), json!(["race", "waiting", 600, "host", null, false])),
        (json!({"start": "now", "secret": 280}), json!(["race", "playing", 0, "now", null, true])),
        (
            json!({"time_limit": 0, "computer": null}),
            json!(["race", "waiting", 0, "player", null, false]),
        ),
        (json!({"mode": "duel"}), json!(["duel", "waiting", 120, null, null, false])),
        (
            json!({"mode": "duel", "computer": "easy"}),
            json!(["duel", "waiting", 0, null, "easy", false]),
        ),
    ] {
        let room = server.create_room(options).read();
        let fields = ["mode", "status", "time_limit", "start", "computer", "chosen_secret"];
        assert_eq!(json!(fields.map(|field| &room[field])), expected);
        assert_eq!((&room["max_attempts"], &room["ms_left"]), (&json!(20), &json!(null)));
    }
}

#[test]
fn a_bad_option_is_named() {
    let server = TestServer::start();
    for (options, code, field) in [
        (json!({"mode": "solo"}), "invalid_request", "mode"),
        (json!({"max_attempts": 0}), "invalid_request", "max_attempts"),
        (json!({"max_attempts": 31}), "invalid_request", "max_attempts"),
        (json!({"time_limit": 604_801}), "invalid_request", "time_limit"),
        (json!({"mode": "duel", "time_limit": 0}), "invalid_request", "time_limit"),
        (json!({"computer": "easy"}), "invalid_request", "computer"),
        (json!({"mode": "duel", "computer": "hard"}), "invalid_request", "computer"),
        (json!({"mode": "duel", "start": "now"}), "invalid_request", "start"),
        (json!({"mode": "duel", "secret": "280"}), "invalid_request", "secret"),
        (json!({"name": "Mina"}), "invalid_request", "name"),
        (json!({"secret": "112"}), "repeated_digit", "secret"),
    ] {
        let reply = server.post("/rooms", &options);
        reply.expect_problem(422, code);
        assert_eq!(reply.json["field"], field, "{options}");
    }
    server.create_room(json!({"max_attempts": 30, "time_limit": 604_800}));
}

#[test]
fn a_room_is_found_by_its_code_as_people_type_it() {
    let server = TestServer::start();
    let created = server.post("/rooms/", "");
    let code = created.json["code"].as_str().unwrap();
    assert_eq!(created.header("location").unwrap(), format!("/rooms/{code}"));
    let typed = code.to_lowercase().replace('0', "o").replace('1', "l");
    let found = server.get(&format!("/rooms/{}-{}/", &typed[..5], &typed[5..]));
    assert_eq!(found.expect(200)["code"], code);
    assert_eq!(found.header("cache-control"), Some("no-store"));
    for wrong in ["0000000000", "x", "%ff", &format!("{code}0")] {
        for rest in ["", "/events"] {
            server.get(&format!("/rooms/{wrong}{rest}")).expect_problem(404, "room_not_found");
        }
        let join = server.post(&format!("/rooms/{wrong}/players"), r#"{"name":"Mina"}"#);
        join.expect_problem(404, "room_not_found");
    }
}

#[test]
fn a_room_and_each_join_count_against_the_hours_games_but_repeats_and_refusals_do_not() {
    let server = TestServer::with(Config::default().games_per_hour(4));
    let room = server.create_room(json!({}));
    let join = || room.join_with(&[("idempotency-key", "0123456789abcdef")], json!({"name": "A"}));
    join().expect(201);
    room.try_join("A").expect_problem(409, "name_taken");
    room.join("B");
    room.as_host("/finish").expect(200);
    let next = room.rematch(&room.host_key);
    next.try_join("A").expect_problem(429, "rate_limited");
    server.post("/rooms", "").expect_problem(429, "rate_limited");
    server.post("/daily/today/games", "").expect_problem(429, "rate_limited");
    join().expect(201);
    room.rematch(&room.host_key);
}

#[test]
fn a_room_with_all_its_players_is_one_of_the_stores_games() {
    let database = Database::new();
    for store in ["memory", &database.url()] {
        let server = TestServer::with(Config::default().store(store).max_games(2));
        let room = server.create_room(json!({}));
        // The puzzle itself takes no place.
        server.post("/daily/today/games", "").expect(201);
        server.post("/rooms", "").expect_problem(503, "store_full");
        room.join("A");
        room.join("B");
    }
}

#[test]
fn a_room_and_its_games_expire_one_ttl_after_the_last_change_or_the_deadline() {
    let database = Database::new();
    for store in ["memory", &database.url()] {
        let clock = TestClock::default();
        let server = TestServer::with(clock.config().store(store).ttl(Duration::from_secs(100)));
        let room = server.create_room(json!({"time_limit": 600}));
        clock.advance(99);
        let game = room.join("A");
        clock.advance(99);
        room.as_host("/start").expect(200);
        // Noticing the deadline late does not lengthen the room's life.
        clock.advance(600 + 99);
        assert_eq!(game.read()["expires_at"], room.read()["expires_at"]);
        clock.advance(1);
        room.get().expect_problem(404, "room_not_found");
        for reply in [game.get(""), game.guess("123"), game.post("/hints", ""), game.delete()] {
            reply.expect_problem(404, "game_not_found");
        }
    }
}

#[test]
fn the_fixed_secret_replaces_every_draw_that_it_fits() {
    let server = TestServer::with(Config::default().fixed_secret("2801"));
    let race = server.create_room(json!({"length": 4, "start": "now"}));
    let duel = server.create_room(json!({"length": 4, "mode": "duel", "computer": "easy"}));
    let daily = server.game(server.post("/daily/today/games", "").json["id"].as_str().unwrap());
    let against_the_computer = duel.join("A");
    assert_eq!(against_the_computer.read()["own_secret"], "2801");
    for game in [race.join("A"), against_the_computer, daily] {
        assert_eq!(game.guess("2801").expect(200)["solved"], true);
    }
    assert_eq!(race.read()["chosen_secret"], false);
}
