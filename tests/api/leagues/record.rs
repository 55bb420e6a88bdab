//! The stored formats that leagues bring. Every release must read these samples as they are.

use number_baseball::Config;
use rusqlite::Connection;
use serde_json::{Value, json};

use super::{DAY, HOUR};
use crate::harness::sample::SampleServer;
use crate::harness::{Database, TestClock, TestServer};

const SERIES: &str = include_str!("../../samples/league-v1-series.json");
const DAILY: &str = include_str!("../../samples/league-v1-daily.json");
const SERIES_CARD: &str = include_str!("../../samples/scorecard-v1-series.json");
const DAILY_CARD: &str = include_str!("../../samples/scorecard-v1-daily.json");
const ROUND: &str = include_str!("../../samples/record-v3-round.json");
const PROFILE: &str = include_str!("../../samples/player-v1-leagues.json");
const KEY: &str = "204934ebc3e6467dc714810893dbfb0da16acceddf0c7556";

#[test]
fn the_samples_play_on_with_the_same_secrets() {
    let (database, clock) = (Database::new(), TestClock::default());
    std::fs::write(database.path(), include_bytes!("../../samples/file-v1.sqlite")).unwrap();
    for (key, sample) in [
        ("league:7RET8RC72N", SERIES),
        ("league:8VSRY0JMM3", DAILY),
        ("scorecard:7RET8RC72N:204934ebc3e6467d", SERIES_CARD),
        ("scorecard:8VSRY0JMM3:204934ebc3e6467d", DAILY_CARD),
        ("game:9c0adbf8-8c4a-42b9-bbbd-e9047b085446", ROUND),
        ("player:204934ebc3e6467d", PROFILE),
    ] {
        let insert = "INSERT INTO records (key, expires_at_ms, games, record) VALUES (?1, 1900000000000, 0, ?2)";
        Connection::open(database.path()).unwrap().execute(insert, (key, sample)).unwrap();
    }
    clock.advance(4 * DAY + 8 * HOUR);
    let server = TestServer::with(clock.config().store(database.url()));
    let mina = server.player(KEY);
    assert_eq!(mina.listed("leagues", "name"), json!(["3학년 2반", "Family"]));
    // These secrets were worked out from the sample's seed by another program.
    for secret in ["853", "349", "038"] {
        let round = mina.post("/leagues/7RET8RC72N/games", "").json;
        server.game(round["id"].as_str().unwrap()).guess(secret).expect(200);
    }
    let first_row = |code| server.get(&format!("/leagues/{code}")).expect(200)["table"][0].clone();
    assert_eq!(first_row("7RET8RC72N")["results"], json!([6, 0, 1, 1, 1]));
    assert_eq!(first_row("8VSRY0JMM3")["results"][28], 5);
}

#[test]
fn a_record_that_could_not_have_happened_is_told_from_a_later_version() {
    let samples = SampleServer::start();
    let series = |api: &TestServer| api.get("/leagues/7RET8RC72N");
    let faults = [
        ("/series/unknown", json!(1)),
        ("/series/rounds", json!(1001)),
        ("/members/0/number", json!(3)),
    ];
    samples.expect_damaged("league:7RET8RC72N", SERIES, &faults, series);
    let faults = [("/rounds", json!("6-")), ("/rounds", json!("1".repeat(1000)))];
    samples.expect_damaged("scorecard:7RET8RC72N:204934ebc3e6467d", SERIES_CARD, &faults, series);

    samples.store("league:8VSRY0JMM3", DAILY);
    let (key, faults) =
        ("scorecard:8VSRY0JMM3:204934ebc3e6467d", [("/months/2026-12", json!("5"))]);
    samples.expect_damaged(key, DAILY_CARD, &faults, |api| api.get("/leagues/8VSRY0JMM3"));
}

#[test]
fn the_largest_league_is_as_large_as_the_docs_say() {
    let database = Database::new();
    let server = TestServer::with(Config::default().store(database.url()));
    let league =
        server.create_league(json!({"name": "😀".repeat(40), "kind": "series", "rounds": 1_000}));
    league.start(&league.new_member(&"😀".repeat(20)));
    league.new_member("Jun");
    league.remove(2).expect(204);
    let [mut league, mut card] = ["league:*", "scorecard:*"].map(|key| {
        let (db, sql) = (
            Connection::open(database.path()).unwrap(),
            "SELECT record FROM records WHERE key GLOB ?1",
        );
        db.query_row(sql, [key], |row| row.get::<_, String>(0)).unwrap().parse::<Value>().unwrap()
    });
    for (list, count) in [("members", 100), ("former", 900)] {
        league[list] = vec![league[list][0].clone(); count].into();
    }
    card["rounds"] = "1".repeat(999).into();
    let bytes = league.to_string().len() + 1_000 * card.to_string().len();
    assert_eq!((bytes as f64 / 1e5).round() / 10.0, 1.3);
}

#[test]
fn a_round_on_a_scoresheet_is_as_large_as_the_docs_say() {
    let usual = ["012", "345", "678", "820", "280"].to_vec();
    for (secret, guesses, bytes) in [("280", usual, 150.0), ("28019", vec!["01234"; 30], 360.0)] {
        let database = Database::new();
        let server = TestServer::with(Config::default().store(database.url()).fixed_secret(secret));
        let league = server.create_series(json!({"length": secret.len(), "max_attempts": 30}));
        league.play(&league.new_member("Mina"), &guesses);
        league.skill_points();
        let sql = "SELECT length(record -> '$.rounds') FROM records WHERE key GLOB 'scoresheet:*'";
        let size: f64 = Connection::open(database.path())
            .unwrap()
            .query_row(sql, [], |row| row.get(0))
            .unwrap();
        assert!((size - bytes).abs() <= 10.0, "{size}");
    }
}
