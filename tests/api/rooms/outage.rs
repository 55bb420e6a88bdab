//! A deadline passes by itself, and an outage costs nobody their clock.

use std::time::Duration;

use serde_json::json;

use crate::harness::{Database, Redis, TestClock, TestServer, eventually};

fn a_restart_leaves_a_minute_to_come_back(store: &str) {
    let clock = TestClock::default();
    let config = clock.config().store(store).ttl(Duration::from_secs(1_000));
    let server = TestServer::with(config.clone());
    let [(played, _, jun), (left, mina, _), (brisk, ..), (slow, ..), (seen, ..)] =
        [120, 30, 30, 900, 1].map(|seconds| server.begin_duel(json!({"time_limit": seconds})));
    mina.guess("123").expect(200);
    clock.advance(1);
    assert_eq!(seen.read()["status"], "finished");
    server.stop();

    clock.advance(499);
    let server = TestServer::with(config);
    clock.advance(10);
    let times_left =
        [&played, &brisk, &slow, &seen].map(|room| room.through(&server).read()["ms_left"].clone());
    assert_eq!(json!(times_left), json!([50_000, 20_000, 390_000, null]));
    server.game(&jun.id).guess("123").expect(200);
    clock.advance(20);
    server.game(&mina.id).guess("456").expect_problem(409, "game_over");
    server.stop();

    // This server's clock is before all that, yet what was stored holds for it too.
    let behind = TestServer::with(TestClock::default().config().store(store));
    assert_eq!(played.through(&behind).read()["ms_left"], 560_000);
    assert_eq!(left.through(&behind).column("status"), json!(["stopped", "timed_out"]));
}

fn a_deadline_that_passed_unseen_stays_decided(store: &str) {
    let clock = TestClock::default();
    let config = clock.config().store(store).metrics_port(0);
    let server = TestServer::with(config.clone());
    let duels = [120, 240].map(|seconds| server.begin_duel(json!({"time_limit": seconds})));
    duels.iter().for_each(|(_, mina, _)| drop(mina.guess("123").expect(200)));
    clock.advance(120);
    let first_has_finished = r#"rooms_finished_total{mode="duel",outcome="won"} 1"#;
    eventually("the deadline passed", || server.metrics().contains(first_has_finished));
    // The second deadline passes just before the stop.
    clock.advance(120);
    server.stop();

    let server = TestServer::with(config);
    for (room, _, jun) in duels {
        server.game(&jun.id).guess("280").expect_problem(409, "game_over");
        assert_eq!(room.through(&server).column("rank"), json!([1, null]));
    }
}

#[test]
fn a_deadline_that_passed_unseen_stays_decided_on_sqlite() {
    a_deadline_that_passed_unseen_stays_decided(&Database::new().url());
}

#[test]
#[ignore = "needs redis-server"]
fn a_deadline_that_passed_unseen_stays_decided_on_redis() {
    a_deadline_that_passed_unseen_stays_decided(&Redis::start(&[]).url());
}

#[test]
fn a_restart_leaves_a_minute_to_come_back_on_sqlite() {
    a_restart_leaves_a_minute_to_come_back(&Database::new().url());
}

#[test]
#[ignore = "needs redis-server"]
fn a_restart_leaves_a_minute_to_come_back_on_redis() {
    a_restart_leaves_a_minute_to_come_back(&Redis::start(&[]).url());
}

#[test]
#[ignore = "needs redis-server"]
fn a_redis_that_was_away_while_nobody_asked_moves_the_deadline() {
    let mut redis = Redis::start(&["--appendonly", "yes", "--appendfsync", "always"]);
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().store(redis.url()));
    let (room, mina, _) = server.begin_duel(json!({}));
    redis.process.kill();
    clock.advance(500);
    redis.restart();
    eventually("the guess went through", || mina.guess_as("123", 1).status == 200);
    assert_eq!(room.read()["ms_left"], 60_000);
}

#[test]
#[ignore = "needs redis-server"]
fn an_overdue_room_can_be_read_while_redis_takes_no_writes() {
    for (refuse, allow) in [
        (["REPLICAOF", "127.0.0.1", "1"].as_slice(), ["REPLICAOF", "NO", "ONE"].as_slice()),
        (&["CONFIG", "SET", "maxmemory", "1"], &["CONFIG", "SET", "maxmemory", "0"]),
    ] {
        let (redis, clock) = (Redis::start(&[]), TestClock::default());
        let server = TestServer::with(clock.config().store(redis.url()));
        let (room, mina, _) = server.begin_duel(json!({}));
        redis.run::<()>(refuse);
        for _ in 0..2 {
            clock.advance(500);
            assert_eq!(room.read()["ms_left"], 60_000, "{refuse:?}");
            assert_eq!(room.read()["revision"], 3);
            assert_eq!(mina.read()["can_guess"], true);
            assert_eq!(room.watch().next().unwrap()["status"], "playing");
        }

        clock.advance(500);
        redis.run::<()>(allow);
        eventually("the guess went through", || mina.guess_as("123", 1).status == 200);
        clock.advance(59);
        assert_eq!(room.read()["ms_left"], 1_000);
        clock.advance(1);
        assert_eq!(room.column("rank"), json!([1, null]));
    }
}
