//! Rooms and streams while servers and Redis stop, restart or refuse.

use serde_json::json;

use crate::harness::socket::Socket;
use crate::harness::{Binary, Redis, column, command, eventually};

fn subscribers(redis: &Redis) -> u64 {
    redis.run::<(String, u64)>(&["PUBSUB", "NUMSUB", "baseball:changes:0"]).1
}

#[test]
fn a_signal_ends_a_thousand_streams_cleanly() {
    rlimit::increase_nofile_limit(10_000).unwrap();
    let mut server = Binary::serve(&["--streams-per-address", "0"]);
    let request = format!("GET {} HTTP/1.1\r\n\r\n", server.create_room(json!({})).path("/events"));
    let mut streams: Vec<_> = (0..1_000).map(|_| Socket::open(&server, &request)).collect();
    assert!(streams.iter_mut().all(|stream| stream.reply().status == 200));
    server.process.signal("TERM");
    server.expect_exit();
    // A stream that had been waited for and then cut off would lack its last, empty chunk.
    for stream in streams {
        assert!(std::io::read_to_string(stream.0).unwrap().ends_with("0\r\n\r\n"));
    }
}

#[test]
fn no_level_of_log_holds_a_code_a_key_or_a_name() {
    let server = Binary::spawn(command(&["--port", "0"]).env("RUST_LOG", "trace"));
    let at_start = server.log();
    let (room, mina, _) = server.begin_duel(json!({}));
    let mut stream = room.watch();
    room.as_host("/finish").expect(403);
    room.try_join("\u{1b}").expect(422);
    mina.post("/give-up", "").expect(200);
    room.rematch(&mina.id);
    stream.until(|room| room["next_room"].is_string());
    assert_eq!(server.log(), at_start);
}

#[test]
#[ignore = "needs redis-server"]
fn a_client_whose_replica_was_killed_finds_the_present_state_on_another() {
    let redis = Redis::start(&[]);
    let [mut doomed, other] = [(); 2].map(|()| Binary::serve(&["--store", &redis.url()]));
    let (room, mina, jun) = doomed.begin_duel(json!({}));
    let _stream = room.watch();
    mina.guess("123").expect(200);
    doomed.process.kill();
    other.game(&jun.id).guess("123").expect(200);
    assert_eq!(column(&room.through(&other).watch().next().unwrap(), "attempts"), json!([1, 1]));
}

#[test]
#[ignore = "needs redis-server"]
fn a_stream_catches_up_after_redis_drops_its_subscribers_or_restarts() {
    let mut redis = Redis::start(&["--appendonly", "yes", "--appendfsync", "always"]);
    let [playing, watching] = [(); 2].map(|()| Binary::serve(&["--store", &redis.url()]));
    let room = playing.create_room(json!({"start": "now", "secret": "280"}));
    let game = room.join("Mina");
    let mut stream = room.through(&watching).watch();
    stream.next().unwrap();

    eventually("the replica had subscribed", || subscribers(&redis) == 1);
    redis.run::<()>(&["CLIENT", "KILL", "TYPE", "pubsub"]);
    game.guess("123").expect(200);
    // The event comes before any comment, so it did not take the heartbeat.
    assert!(stream.next_block().concat().contains(r#""attempts":1"#));

    redis.restart();
    eventually("the guess went through", || game.guess_as("456", 2).status == 200);
    stream.until(|room| room["players"][0]["attempts"] == 2);
    eventually("the replica had subscribed again", || subscribers(&redis) == 1);
}

#[test]
#[ignore = "needs redis-server"]
fn streams_end_when_redis_is_frozen_or_gone() {
    for signal in ["STOP", "KILL"] {
        let redis = Redis::start(&[]);
        let server = Binary::serve(&["--store", &redis.url()]);
        let room = server.create_room(json!({}));
        let mut stream = room.watch();
        stream.next().unwrap();
        redis.process.signal(signal);
        // No comment comes first, so it ended well before the heartbeat.
        assert_eq!(stream.next_block(), [""; 0]);
        server.get(&room.path("/events")).expect_problem(503, "store_unavailable");
    }
}

#[test]
#[ignore = "needs redis-server"]
fn a_stream_follows_a_redis_that_has_gone_back_in_time() {
    let mut redis = Redis::start(&[]);
    let server = Binary::serve(&["--store", &redis.url()]);
    let room = server.create_room(json!({}));
    redis.run::<()>(&["SAVE"]);
    room.join("Lost");
    let mut stream = room.watch();
    assert_eq!(stream.next().unwrap()["revision"], 2);
    redis.restart();
    assert_eq!(stream.next().unwrap()["players"], json!([]));
}

#[test]
#[ignore = "needs redis-server"]
fn without_channels_moves_succeed_and_streams_catch_up_at_the_heartbeat() {
    let redis = Redis::start(&[]);
    redis.run::<()>(&[
        "ACL",
        "SETUSER",
        "game",
        "on",
        ">pass",
        "~baseball:*",
        "+@all",
        "resetchannels",
    ]);
    let url = format!("redis://game:pass@127.0.0.1:{}", redis.port);
    let [playing, watching] = [(); 2].map(|()| Binary::serve(&["--store", &url]));
    let room = playing.create_room(json!({"start": "now", "secret": "280"}));
    let mut stream = room.through(&watching).watch();
    let game = room.join("Mina");
    assert_eq!(game.guess("123").expect(200)["attempt"], 1);
    stream.until(|room| room["players"][0]["attempts"] == 1);
    let (of_writer, of_watcher) = (playing.log(), watching.log());
    assert_eq!(of_writer.matches("Redis forbids PUBLISH").count(), 1, "{of_writer}");
    assert_eq!(of_watcher.matches("cannot subscribe").count(), 1, "{of_watcher}");
    assert!(of_watcher.contains("NOPERM") && !(of_writer + &of_watcher).contains(&room.code));
}

#[test]
#[ignore = "needs redis-server"]
fn solo_games_use_no_channel() {
    let redis = Redis::start(&[]);
    let server = Binary::serve(&["--store", &redis.url()]);
    server.create_280().guess("280").expect(200);
    let calls = redis.run::<String>(&["INFO", "commandstats"]);
    assert!(
        calls.contains("evalsha") && !calls.contains("publish") && !calls.contains("subscribe")
    );
}
