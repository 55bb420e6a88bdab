use std::sync::OnceLock;
use std::sync::mpsc::channel;
use std::time::SystemTime;

use number_baseball::Config;

use crate::harness::socket::Socket;
use crate::harness::{PausedServer, TestServer, spec};

#[test]
fn an_unknown_route_and_an_unknown_game_are_told_apart() {
    let server = TestServer::start();
    for path in ["/game", "/games/x/y", "/assets/nothing.js", "/assets/%ff", "/metrics"] {
        server.get(path).expect_problem(404, "not_found");
    }
    for id in ["0b0e7c1e-5d0c-4c56-9d0a-6d6c1f1b2a3c", "1", "%ff", "%00"] {
        server.game(id).get("").expect_problem(404, "game_not_found");
    }
}

#[test]
fn a_wrong_method_is_told_the_right_ones() {
    let server = TestServer::start();
    let reply = server.send("PUT", "/games/x", &[], b"");
    reply.expect_problem(405, "method_not_allowed");
    assert_eq!(reply.header("allow"), Some("GET,HEAD,DELETE"));
}

#[test]
fn a_body_may_be_16_kib_and_no_more() {
    let server = TestServer::start();
    server.post("/games", " ".repeat(16 * 1024)).expect(201);
    let announced = "POST /games HTTP/1.1\r\nContent-Length: 16385\r\n\r\n".to_owned();
    let chunked = format!(
        "POST /games HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n4001\r\n{}",
        " ".repeat(0x4001)
    );
    for request in [announced, chunked] {
        let reply = Socket::open(&server, &request).reply();
        spec::check("POST", "/games", &reply);
        reply.expect_problem(413, "body_too_large");
    }
}

#[test]
fn a_body_that_never_arrives_times_out() {
    let server = PausedServer::with(Config::default());
    let mut socket = Socket::mid_request(&server);
    server.advance(11);
    let reply = socket.reply();
    spec::check("POST", "/games", &reply);
    reply.expect_problem(408, "request_timeout");
    socket.expect_closed();
}

#[test]
fn a_panic_is_a_problem_like_any_other_and_the_server_goes_on() {
    // The sweeper is the first task to ask the time. For any other task, this clock panics.
    let (sweeper, (asked, has_asked)) = (OnceLock::new(), channel());
    let server = TestServer::with(Config::default().clock(move || {
        if let Some(task) = tokio::task::try_id() {
            assert_eq!(*sweeper.get_or_init(|| task), task, "the clock broke");
            let _ = asked.send(());
        }
        SystemTime::now()
    }));
    has_asked.recv().unwrap();
    let reply = server.send("POST", "/games", &[("origin", "https://example.com")], b"");
    assert!(!reply.expect_problem(500, "internal").contains("clock"));
    assert_eq!(reply.header("access-control-allow-origin"), Some("*"));
    server.get("/healthz").expect(200);
}

#[test]
fn the_body_is_judged_before_the_headers_and_those_before_the_path() {
    let server = TestServer::start();
    let bad_join_key = [("idempotency-key", "short")];
    for (path, body, not_found) in [
        ("/games/x/guesses", r#"{"guess":"123"}"#, "game_not_found"),
        ("/games/x/give-up", "", "game_not_found"),
        ("/games/x/hints", "", "game_not_found"),
        ("/rooms/x/players", r#"{"name":"Mina"}"#, "room_not_found"),
        ("/rooms/x/start", "", "room_not_found"),
        ("/rooms/x/finish", "", "room_not_found"),
        ("/rooms/x/rematch", "", "room_not_found"),
        ("/daily/%ff/games", "", "puzzle_not_found"),
    ] {
        server.send("POST", path, &bad_join_key, b"{").expect_problem(400, "malformed_json");
        server.post(path, body).expect_problem(404, not_found);
    }
    let join = server.send("POST", "/rooms/x/players", &bad_join_key, br#"{"name":"Mina"}"#);
    assert_eq!(join.expect(422)["field"], "Idempotency-Key");
    assert_eq!(server.send("DELETE", "/rooms/x/players/y", &[], b"").expect(422)["field"], "seat");
}
