//! The stored formats that players bring. Every release must read these samples as they are.

use rusqlite::Connection;
use serde_json::json;

use super::DAY;
use crate::harness::sample::SampleServer;
use crate::harness::{Database, TestClock, TestServer};

const PROFILE: &str = include_str!("../../samples/player-v1.json");
const GAME: &str = include_str!("../../samples/record-v3.json");
const ROOM: &str = include_str!("../../samples/room-v2-player.json");
const KEY: &str = "3ece78e994f789b9c9f1d2db11f8f0024e822525ed697136";

#[test]
fn the_samples_play_on_in_a_file_of_release_1_1() {
    let (database, clock) = (Database::new(), TestClock::default());
    std::fs::write(database.path(), include_bytes!("../../samples/file-v1.sqlite")).unwrap();
    let game_id = "a2f23258-8b86-4fae-ad70-176a0e2d5112";
    for (key, games, sample) in [
        (format!("player:{}", &KEY[..16]), 0, PROFILE),
        (format!("game:{game_id}"), 1, GAME),
        ("room:QAD843PY6B".into(), 1, ROOM),
    ] {
        let insert = "INSERT INTO records (key, expires_at_ms, games, record) VALUES (?1, 1900000000000, ?2, ?3)";
        Connection::open(database.path()).unwrap().execute(insert, (key, games, sample)).unwrap();
    }
    // The samples were stored four days after the clock's start.
    clock.advance(4 * DAY);
    let server = TestServer::with(clock.config().store(database.url()).max_players(2));
    let mina = server.player(KEY);
    assert_eq!(mina.listed("open", "kind"), json!(["solo", "race"]));
    server.game(game_id).guess("280").expect(200);
    assert_eq!(
        mina.listed("results", "kind"),
        json!(["solo", "race", "race", "computer", "daily", "solo"])
    );
    let profile = mina.me();
    assert_eq!(json!([profile["solo"][0]["won"], profile["daily"]["played"]]), json!([2, 2]));
    server.create_player("Jun");
    server.post("/players", json!({"name": "Ara"})).expect_problem(503, "store_full");
}

#[test]
fn a_profile_that_could_not_have_happened_is_told_from_a_later_version() {
    let faults = [
        ("/unknown", json!(1)),
        ("/tallies/duels/unknown", json!(1)),
        ("/results/0/unknown", json!(1)),
        ("/key_hash", json!("AAAA")),
        ("/results/0/ending", json!("abandoned")),
        ("/results/0/ending", json!("playing")),
        ("/results/0/guesses", json!(["112"])),
        ("/daily/days", json!([["2026-12-28", 10]])),
        ("/daily/days", json!([["2026-12-28", 1], ["2026-12-28", 2]])),
    ];
    let key = format!("player:{}", &KEY[..16]);
    SampleServer::start()
        .expect_damaged(&key, PROFILE, &faults, |api| api.player(KEY).send("GET", "/me", ""));
}
