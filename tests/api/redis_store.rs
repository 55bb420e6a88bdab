//! What only the Redis store does: its keys and its records.

use number_baseball::Config;
use serde_json::json;

use crate::harness::{Binary, Redis, TestServer};
use crate::record::SAMPLE_V1;

const ID: &str = "0b0e7c1e-5d0c-4c56-9d0a-6d6c1f1b2a3c";
const KEY: &str = "baseball:game:0b0e7c1e-5d0c-4c56-9d0a-6d6c1f1b2a3c";

#[test]
#[ignore = "needs redis-server"]
fn a_version_1_game_plays_on_and_only_a_change_renews_its_key() {
    let redis = Redis::start(&[]);
    let server = TestServer::with(Config::default().store(redis.url()));
    redis.run::<()>(&["SET", KEY, SAMPLE_V1, "EX", "1000"]);
    let game = server.game(ID);
    game.post("/hints", "").expect(200);
    game.guess_as("4567", 2).expect(200);
    assert_eq!(game.read()["hints_used"], 1);
    assert!(redis.run::<u64>(&["TTL", KEY]) <= 1_000);
    assert_eq!(
        game.guess("1123").expect(200),
        json!({"ball": 0, "strike": 4, "attempt": 3, "solved": true, "attempts_left": 7})
    );
    assert!(redis.run::<u64>(&["TTL", KEY]) > 86_000);
}

#[test]
#[ignore = "needs redis-server"]
fn a_record_that_cannot_be_read_is_left_as_it_is() {
    let redis = Redis::start(&[]);
    let server = Binary::serve(&["--store", &redis.url()]);
    let game = server.game(ID);
    let damaged = SAMPLE_V1.replace(r#""1123""#, r#"["secret-97531"]"#);
    for (record, status, code) in
        [(damaged.as_str(), 500, "internal"), (r#"{"version":5}"#, 503, "store_unavailable")]
    {
        redis.run::<()>(&["SET", KEY, record]);
        for reply in [game.get(""), game.guess("1234"), game.post("/give-up", ""), game.delete()] {
            reply.expect_problem(status, code);
        }
        assert_eq!(redis.run::<String>(&["GET", KEY]), record);
    }
    let log = server.log();
    assert_eq!(log.matches("cannot be read").count(), 2, "one line for each cause: {log}");
    assert!(!log.contains(ID) && !log.contains("secret-"), "{log}");
}

#[test]
#[ignore = "needs redis-server"]
fn a_guess_takes_two_round_trips() {
    let redis = Redis::start(&[]);
    let server = TestServer::with(Config::default().store(redis.url()));
    let game = server.create_280();
    game.guess("123").expect(200);
    redis.run::<()>(&["CONFIG", "RESETSTAT"]);
    game.guess("456").expect(200);
    // The second GET and the SET are the script's own.
    let calls = redis.run::<String>(&["INFO", "commandstats"]);
    for expected in ["cmdstat_get:calls=2,", "cmdstat_evalsha:calls=1,", "cmdstat_set:calls=1,"] {
        assert!(calls.contains(expected), "{calls}");
    }
}
