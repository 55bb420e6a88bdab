//! A Redis that is far away, or has another time.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::scope;
use std::time::Duration;

use number_baseball::Config;
use serde_json::json;

use crate::harness::{Binary, LIBFAKETIME, Redis, Relay, TestServer, at_once, command, manual};

/// At this distance 50 moves of two round trips each would take three times the deadline.
const ROUND_TRIP: Duration = Duration::from_millis(50);

#[test]
#[ignore = "needs redis-server"]
fn fifty_guesses_at_once_share_their_writes() {
    let redis = Redis::start(&[]);
    let relay = Relay::to(&redis);
    let servers = [0, 1].map(|_| TestServer::with(Config::default().store(&relay.url)));
    let room = servers[0].create_room(json!({"start": "now", "secret": "280"}));
    let join = |n: usize| room.through(&servers[n % 2]).join(&format!("Player {n}"));
    let games: Vec<_> = (0..50).map(join).collect();
    relay.delay_replies(ROUND_TRIP);
    at_once(50, |n| games[n].guess("123").expect(200));
    assert_eq!(room.column("attempts"), json!(vec![1; 50]));
}

#[test]
#[ignore = "needs redis-server"]
fn a_flood_of_refusals_keeps_no_move_waiting() {
    let redis = Redis::start(&[]);
    let relay = Relay::to(&redis);
    let server = TestServer::with(Config::default().store(&relay.url));
    let room = server.create_room(json!({"start": "now", "secret": "280"}));
    let (mina, is_over) = (room.join("Mina"), AtomicBool::new(false));
    relay.delay_replies(ROUND_TRIP);
    let ask_in_vain = |_| {
        while !is_over.load(SeqCst) {
            server.post(&room.path("/start"), "").expect_problem(403, "not_allowed");
        }
    };
    let statuses = scope(|scope| {
        scope.spawn(|| at_once(100, ask_in_vain));
        let statuses: Vec<_> = (0..10).map(|_| mina.guess("123").status).collect();
        is_over.store(true, SeqCst);
        statuses
    });
    assert_eq!(statuses, [200; 10]);
}

#[test]
#[ignore = "needs redis-server and faketime"]
fn a_replica_whose_clock_is_ahead_goes_by_the_stores_under_the_documented_acl() {
    let redis = Redis::start(&[]);
    let acl = &manual::code_blocks(include_str!("../../docs/redis.md"), "redis")[0];
    redis.run::<()>(&acl.split_whitespace().collect::<Vec<_>>());
    let url = redis.url().replace("//", "//user:password@");
    let variables =
        [("LD_PRELOAD", LIBFAKETIME), ("FAKETIME", "+300s"), ("FAKETIME_DONT_FAKE_MONOTONIC", "1")];
    let on_time = Binary::serve(&["--store", &url]);
    let ahead = Binary::spawn(command(&["--port", "0", "--store", &url]).envs(variables));

    let race = on_time.create_room(json!({"secret": "280", "time_limit": 200}));
    let (mina, jun) = (race.through(&ahead).join("Mina"), race.join("Jun"));
    race.as_host("/start").expect(200);
    mina.guess("280").expect(200);
    // The race ranks by real time, so some has to pass.
    std::thread::sleep(Duration::from_secs(1));
    jun.guess("280").expect(200);
    assert_eq!(race.column("rank"), json!([1, 2]));
    assert!(ahead.log().contains("clock differs from Redis's"), "{}", ahead.log());
    assert!(!on_time.log().contains("WARN"), "{}", on_time.log());
}
