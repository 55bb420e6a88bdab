//! A profile while writes are refused, and keeping keys out of files and logs.

use serde_json::{Value, json};

use crate::harness::{Api, Binary, Database, Redis, TestClock, TestServer, eventually, free_port};

#[test]
#[ignore = "needs redis-server"]
fn while_redis_takes_no_writes_a_profile_can_be_read() {
    let (redis, clock) = (Redis::start(&[]), TestClock::default());
    let server = TestServer::with(clock.config().store(redis.url()));
    let mina = server.create_player("Mina");
    mina.start("/games", "");
    redis.run::<()>(&["CONFIG", "SET", "maxmemory", "1"]);
    mina.send("PATCH", "/me", json!({"name": "Jun"})).expect_problem(503, "store_full");
    // An hour later, a reading would renew the player.
    clock.advance(60 * 60);
    assert_eq!(mina.listed("open", "kind"), json!(["solo"]));
    // A policy that evicts only keys with an expiry leaves the player alone.
    assert_eq!(redis.run::<i64>(&["TTL", &format!("baseball:player:{}", &mina.key[..16])]), -1);
}

#[test]
fn no_key_or_name_is_in_a_log_or_a_metric_and_no_key_in_the_file() {
    let (database, metrics_port) = (Database::new(), free_port().to_string());
    let flags = [
        "--port",
        "0",
        "--store",
        &database.url(),
        "--access-log",
        "--metrics-port",
        &metrics_port,
    ];
    let server = Binary::spawn(crate::harness::command(&flags).env("RUST_LOG", "trace"));
    let old = server.create_player("Philomena");
    old.start("/games", "").post("/give-up", "").expect(200);
    let new: Value = old.post("/me/key", "").expect(200)["key"].clone();
    old.send("GET", "/me", "").expect(403);
    eventually("the refusal was logged", || server.log().contains("403"));

    let metrics = Api::new(&format!("http://127.0.0.1:{metrics_port}")).get("/metrics").text;
    assert!(metrics.contains("baseball_players_created_total 1\n"));
    let told = server.log() + &metrics;
    let stored: String =
        database.files().values().map(|file| String::from_utf8_lossy(file)).collect();
    assert!(stored.contains("Philomena") && !told.contains("Philomena"));
    for key in [&old.key, new.as_str().unwrap()] {
        let (id, secret) = key.split_at(16);
        assert!(!told.contains(id) && !told.contains(secret) && !stored.contains(secret));
    }
}
