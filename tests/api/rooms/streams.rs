use std::time::Duration;

use number_baseball::Config;
use serde_json::json;

use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::socket::Socket;
use crate::harness::{PausedServer, Stream, TestClock, TestServer, column, eventually};

on_every_store![
    a_stream_shows_each_change_and_outlasts_the_finish,
    a_stream_shows_a_deadline_that_nobody_asked_about_and_ends_with_the_room,
    a_lighter_stream_lists_only_the_players_who_changed,
];

fn a_stream_shows_each_change_and_outlasts_the_finish(deploy: Deploy) {
    let [one, other] = deploy(TestClock::default().config());
    let room = one.create_room(json!({"secret": "280"}));
    let mut stream = room.through(&other).watch();
    let mut expect_the_room = || {
        // The heartbeat sends a comment first, so an event that comes before one was pushed.
        let block = stream.next_block();
        let shown = block.last().unwrap().strip_prefix("data: ").expect("an event");
        assert_eq!(shown, room.get().text.trim_end());
    };
    expect_the_room();
    let game = room.join("Mina");
    expect_the_room();
    room.as_host("/start").expect(200);
    expect_the_room();
    // A refusal and a read are no changes, so the next event is the guess's.
    game.guess("1").expect(422);
    game.guess("280").expect(200);
    expect_the_room();
    room.rematch(&game.id);
    expect_the_room();
}

fn a_stream_shows_a_deadline_that_nobody_asked_about_and_ends_with_the_room(deploy: Deploy) {
    let [one, other] = deploy(Config::default().ttl(Duration::from_secs(3)));
    let room = one.create_room(json!({"start": "now", "time_limit": 1}));
    let mut stream = room.through(&other).watch();
    stream.until(|room| room["status"] == "finished");
    // No comment comes first, so it did not take the heartbeat to notice either of them.
    assert_eq!(stream.next_block(), [""; 0]);
    room.get().expect_problem(404, "room_not_found");
}

fn a_lighter_stream_lists_only_the_players_who_changed(deploy: Deploy) {
    let [one, other] = deploy(TestClock::default().config());
    let room = one.create_room(json!({"start": "now", "secret": "280"}));
    let (mina, jun) = (room.join("Mina"), room.join("Jun"));
    let mut stream = Stream::open(&other, &room.path("/events?players=changed"), &[]).unwrap();
    assert_eq!(stream.next().unwrap(), room.read());
    let mut expect_event = |changed: &[&str], seats: &[u32]| {
        let event = stream.next().unwrap();
        assert_eq!((column(&event, "name"), &event["seats"]), (json!(changed), &json!(seats)));
        let whole = room.read();
        assert_eq!(event["revision"], whole["revision"]);
        let is_current = |player| whole["players"].as_array().unwrap().contains(player);
        assert!(event["players"].as_array().unwrap().iter().all(is_current));
    };
    jun.guess("123").expect(200);
    expect_event(&["Jun"], &[1, 2]);
    jun.guess("280").expect(200);
    expect_event(&["Jun"], &[1, 2]);
    mina.guess("280").expect(200);
    // Jun has dropped to second place.
    expect_event(&["Mina", "Jun"], &[1, 2]);
    room.join("Sora");
    expect_event(&["Sora"], &[1, 2, 3]);
    room.remove(3).expect(204);
    expect_event(&[], &[1, 2]);
    one.get(&room.path("/events?players=all")).expect_problem(422, "invalid_request");
}

#[test]
fn a_move_in_a_full_race_is_under_2_kb_on_the_lighter_stream() {
    let server = TestServer::start();
    let room = server.create_room(json!({"start": "now", "secret": "280", "max_attempts": 30}));
    let game = room.join(&"🧢".repeat(20));
    (1..50).for_each(|seat| drop(room.join(&format!("Player {seat}"))));
    (1..30).for_each(|_| drop(game.guess("123").expect(200)));
    let mut stream = Stream::open(&server, &room.path("/events?players=changed"), &[]).unwrap();
    stream.next().unwrap();
    game.guess("280").expect(200);
    let event = stream.next_block().join("\n");
    assert!(event.contains(r#""attempt":30"#) && event.len() < 2_000, "{} bytes", event.len());
}

#[test]
fn a_stream_that_opens_later_has_its_own_time_left() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config());
    let room = server.create_room(json!({"start": "now", "time_limit": 60}));
    let mut early = room.watch();
    assert_eq!(early.next().unwrap()["ms_left"], 60_000);
    clock.advance(25);
    assert_eq!(room.watch().next().unwrap()["ms_left"], 35_000);
}

#[test]
fn a_quiet_stream_gets_comments_and_outlives_the_idle_timeout() {
    let server = PausedServer::with(Config::default().idle_timeout(Duration::from_secs(1)));
    let mut stream = server.create_room(json!({})).watch();
    for (name, value) in [
        ("cache-control", "no-store"),
        ("x-accel-buffering", "no"),
        ("access-control-allow-origin", "*"),
    ] {
        assert_eq!(stream.headers[name], value);
    }
    stream.next().unwrap();
    for _ in 0..3 {
        server.advance(15);
        assert_eq!(stream.next_block(), [": alive"]);
    }
}

#[test]
fn a_comment_that_will_soon_be_due_follows_an_event_at_once() {
    let server = PausedServer::with(Config::default());
    let room = server.create_room(json!({}));
    let mut stream = room.watch();
    stream.next().unwrap();
    server.advance(10);
    room.join("Mina");
    server.advance(1);
    assert_eq!(stream.next().unwrap()["players"][0]["name"], "Mina");
    assert_eq!(stream.next_block(), [": alive"]);
}

#[test]
fn streams_leave_a_quarter_of_the_connections_to_guesses() {
    let server = TestServer::with(Config::default().max_connections(8).streams_per_address(0));
    let room = server.create_room(json!({"start": "now"}));
    let open = || Stream::open(&server, &room.path("/events"), &[]);
    let mut streams: Vec<_> = (0..6).map(|_| room.watch()).collect();
    open().err().unwrap().expect_problem(503, "too_many_streams");
    room.join("Mina").guess("123").expect(200);
    streams.pop();
    eventually("a place was free again", || open().is_ok());
}

#[test]
fn an_address_holds_only_so_many_streams() {
    let server = TestServer::with(Config::default().streams_per_address(2).proxy_hops(1));
    let path = server.create_room(json!({})).path("/events");
    let open = |address| Stream::open(&server, &path, &[("x-forwarded-for", address)]);
    for _ in 0..3 {
        let unknown = [("x-forwarded-for", "192.0.2.1")];
        server.send("GET", "/rooms/0000000000/events", &unknown, b"").expect(404);
    }
    let mut streams = vec![open("192.0.2.1").unwrap(), open("192.0.2.1").unwrap()];
    let refused = open("192.0.2.1").err().unwrap();
    assert!(refused.expect_problem(429, "rate_limited").contains("--streams-per-address"));
    open("192.0.2.2").unwrap();
    streams.pop();
    eventually("a place was free again", || open("192.0.2.1").is_ok());
}

#[test]
fn a_reader_that_has_stopped_holds_up_nobody_and_is_dropped() {
    let config = Config::default().idle_timeout(Duration::from_secs(1)).games_per_hour(0);
    let server = TestServer::with(config.metrics_port(0));
    let room = server.create_room(json!({"start": "now", "secret": "280", "max_attempts": 30}));
    // A crowded room makes large events, which soon fill the kernel's buffers.
    for n in 0..49 {
        let game = room.join(&format!("Player {n}"));
        (0..30).for_each(|_| drop(game.guess("123").expect(200)));
    }
    let _deaf = Socket::open(&server, &format!("GET {} HTTP/1.1\r\n\r\n", room.path("/events")));
    let mut listening = room.watch();
    eventually("both were open", || server.metrics().contains("baseball_streams_open 2\n"));
    listening.next_block();
    eventually("the deaf reader was dropped", || {
        let game = room.join("Passer-by");
        while !listening.next_block().concat().contains("Passer-by") {}
        game.delete().expect(204);
        server.metrics().contains("baseball_streams_open 1\n")
    });
    room.as_host("/finish").expect(200);
    listening.until(|room| room["status"] == "finished");
}

#[test]
fn rooms_are_counted_by_mode_and_outcome() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().metrics_port(0));
    for guesses in [["741", "280"], ["741", "123"]] {
        let (room, mina, jun) = server.begin_duel(json!({}));
        mina.guess(guesses[0]).expect(200);
        jun.guess(guesses[1]).expect(200);
        room.rematch(&mina.id);
        room.rematch(&jun.id);
    }
    let race = server.create_room(json!({"start": "now", "time_limit": 1}));
    clock.advance(1);
    let _streams = [race.watch(), race.watch()];
    let page = server.metrics();
    for line in [
        r#"rooms_created_total{mode="duel"} 4"#,
        r#"rooms_created_total{mode="race"} 1"#,
        r#"rooms_finished_total{mode="duel",outcome="draw"} 1"#,
        r#"rooms_finished_total{mode="duel",outcome="won"} 1"#,
        r#"rooms_finished_total{mode="race",outcome="no_winner"} 1"#,
        "streams_open 2",
        "games_held 5",
    ] {
        assert!(page.contains(&format!("\nbaseball_{line}\n")), "no {line} in {page}");
    }
    assert!(!page.contains(&race.code) && !page.contains("Mina"));
}
