//! The stored format of a room. Every release must read these samples as they are.

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::harness::sample::{SampleServer, altered};
use crate::harness::{Database, TestClock, TestServer, column};

const RACE_V1: &str = include_str!("../../samples/room-v1-race.json");
const DUEL_V1: &str = include_str!("../../samples/room-v1-duel.json");
const LOCKED_V2: &str = include_str!("../../samples/room-v2-locked.json");
const CALLED_OFF_V2: &str = include_str!("../../samples/room-v2-called-off.json");

#[test]
fn the_version_1_samples_play_on() {
    let (database, clock) = (Database::new(), TestClock::default());
    TestServer::with(clock.config().store(database.url())).stop();
    for (key, sample) in [("room:FAQHG8ZKJA", RACE_V1), ("room:5J2QMP23VX", DUEL_V1)] {
        let insert = "INSERT INTO records (key, expires_at_ms, games, record) VALUES (?1, ?2 ->> 'expires_at_ms', 1, ?2)";
        Connection::open(database.path()).unwrap().execute(insert, [key, sample]).unwrap();
    }
    // The samples were stored at 15:56:40.
    clock.advance(7 * 60 * 60);
    let server = TestServer::with(clock.config().store(database.url()));

    let key = [("idempotency-key", "3b1f6c0e-sample-join-key")];
    let body = json!({"name": "민아"}).to_string();
    let rejoined = server.send("POST", "/rooms/FAQHG8ZKJA/players", &key, body.as_bytes());
    assert_eq!(rejoined.expect(201)["id"], "9ccfff4a-eec9-8094-bff9-eabc608fce4a");
    server.game("43ec5866-06e9-8e04-8239-eabc608fce4a").guess("280").expect(200);
    let race = server.get("/rooms/FAQHG8ZKJA").expect(200);
    assert_eq!(column(&race, "status"), json!(["solved", "gave_up", "solved"]));
    assert_eq!(column(&race, "elapsed_ms"), json!([11, null, 199_874]));

    server.game("96697696-fb86-865d-b664-b215e9610f7d").guess("649").expect(200);
    let duel = server.get("/rooms/5J2QMP23VX").expect(200);
    assert_eq!(duel["players"][0]["history"][1]["guess"], "347");
    assert_eq!(column(&duel, "wins"), json!([1, 1]));
}

#[test]
fn a_room_that_changed_at_the_last_writable_time_can_be_stored_again() {
    let samples = SampleServer::start();
    let last_moment = json!(253_402_300_799_999_u64);
    samples.store("room:5J2QMP23VX", &altered(DUEL_V1, "/changed_at_ms", last_moment));
    samples.server.game("96697696-fb86-865d-b664-b215e9610f7d").guess("649").expect(200);
    assert_eq!(samples.server.room("5J2QMP23VX").read()["expires_at"], "9999-12-31T23:59:59Z");
}

#[test]
fn a_room_that_could_not_have_happened_is_told_from_a_later_version() {
    let samples = SampleServer::start();
    for (sample, pointer, value) in [
        (RACE_V1, "/version", json!(0)),
        (RACE_V1, "/unknown", json!(1)),
        (RACE_V1, "/mode/race/unknown", json!(1)),
        (RACE_V1, "/phase/playing/unknown", json!(1)),
        (RACE_V1, "/series/unknown", json!(1)),
        (RACE_V1, "/players/0/unknown", json!(1)),
        (RACE_V1, "/max_attempts", json!(31)),
        (RACE_V1, "/last_seat", json!(2)),
        (RACE_V1, "/players/1/seat", json!(1)),
        (RACE_V1, "/players/0/game_id", json!("x")),
        (RACE_V1, "/players/0/guesses", json!(["280", "238"])),
        (RACE_V1, "/players/0/solved_after_ms", json!(null)),
        (RACE_V1, "/phase/playing/deadline_ms", json!(u64::MAX)),
        (RACE_V1, "/players/0/own_secret", json!("280")),
        (RACE_V1, "/series/invited", json!([])),
        (DUEL_V1, "/mode/duel/computer", json!(null)),
        (LOCKED_V2, "/phase", json!({"called_off": "left"})),
        (CALLED_OFF_V2, "/mode/duel/grace", json!(null)),
        (CALLED_OFF_V2, "/mode/duel/grace", json!(604_801)),
        (CALLED_OFF_V2, "/players/0/guesses", json!(["123"])),
        (CALLED_OFF_V2, "/phase/called_off", json!("declined")),
        (DUEL_V1, "/phase", json!("waiting")),
        (DUEL_V1, "/mode/duel/computer_guesses", json!([])),
        (DUEL_V1, "/players/0/own_secret", json!(null)),
        (DUEL_V1, "/players/1/guesses", json!(["123", "124", "125"])),
    ] {
        let room = samples.server.room(sample.parse::<Value>().unwrap()["code"].as_str().unwrap());
        samples.expect_damaged(&format!("room:{}", room.code), sample, &[(pointer, value)], |_| {
            room.get()
        });
    }
}

#[test]
fn a_room_remembers_1000_players_and_then_takes_no_further_key() {
    let samples = SampleServer::start();
    // The sample has three seats.
    samples
        .store("room:FAQHG8ZKJA", &altered(RACE_V1, "/barred", json!(vec!["1".repeat(16); 996])));
    let room = samples.server.room("FAQHG8ZKJA");
    samples.server.create_player("Ara").join(&room);
    let refusal = samples.server.create_player("Sol").post(&room.path("/players"), "");
    assert!(refusal.expect_problem(409, "room_full").contains("1000"));
    room.join("Sol");
}
