use std::io::{Read, read_to_string};
use std::time::Duration;

use number_baseball::Config;
use serde_json::json;

use crate::harness::socket::{HALF_A_HEAD, HEALTH_REQUEST, Socket};
use crate::harness::{PausedServer, TestServer, eventually};

const BRIEF: Duration = Duration::from_millis(300);
/// Longer than any test, so that no timeout can be what closed a connection.
const NEVER: Duration = Duration::from_secs(3_600);
const SPEC_REQUEST: &str = "GET /openapi.yaml HTTP/1.1\r\n\r\n";
const LAST_SPEC_REQUEST: &str = "GET /openapi.yaml HTTP/1.1\r\nConnection: close\r\n\r\n";

fn with_places(connections: usize) -> TestServer {
    TestServer::with(Config::default().max_connections(connections).idle_timeout(NEVER))
}

#[test]
fn silent_half_sent_and_idle_connections_are_closed() {
    let server = PausedServer::with(Config::default());
    let mut sockets = ["", HALF_A_HEAD, HEALTH_REQUEST].map(|words| Socket::open(&server, words));
    sockets[2].reply().expect(200);
    server.advance(76);
    for socket in sockets {
        socket.expect_closed();
    }
}

#[test]
fn at_the_cap_the_longest_idle_connection_makes_way() {
    let server = PausedServer::with(Config::default().max_connections(3));
    let [mut first, second, mut third] = [(); 3].map(|()| {
        let mut socket = Socket::open(&server, HEALTH_REQUEST);
        socket.reply().expect(200);
        server.advance(1);
        socket
    });
    first.send(HEALTH_REQUEST);
    first.reply().expect(200);

    Socket::open(&server, HEALTH_REQUEST).reply().expect(200);
    second.expect_closed();
    for kept in [&mut first, &mut third] {
        kept.send(HEALTH_REQUEST);
        kept.reply().expect(200);
    }
}

#[test]
fn any_connection_that_waits_for_its_client_makes_way() {
    let half_a_body = "POST /games HTTP/1.1\r\nContent-Length: 2\r\n\r\n{";
    for words in ["", HALF_A_HEAD, half_a_body, &SPEC_REQUEST.repeat(500), LAST_SPEC_REQUEST] {
        let server = with_places(1);
        let idle = Socket::open(&server, words);
        Socket::open(&server, HEALTH_REQUEST).reply().expect(200);
        let received = read_to_string(idle.0).unwrap_or_default();
        assert!(!received.starts_with("HTTP/1.1 408"), "it was left to time out");
    }
}

#[test]
fn a_quiet_stream_does_not_make_way() {
    let server = with_places(2);
    let room = server.create_room(json!({}));
    let mut stream = room.watch();
    stream.next().unwrap();
    let _idle = [(); 2].map(|()| {
        let mut socket = Socket::open(&server, HEALTH_REQUEST);
        socket.reply().expect(200);
        socket
    });
    room.join("Mina");
    assert_eq!(stream.next().unwrap()["revision"], 2);
}

#[test]
fn a_client_that_stops_reading_is_dropped() {
    let server = TestServer::with(Config::default().idle_timeout(BRIEF));
    // Far more than the kernel will buffer.
    let deaf = Socket::open(&server, &SPEC_REQUEST.repeat(500));
    eventually("it was reset", || deaf.0.get_ref().take_error().unwrap().is_some());
}

/// How many bytes the server's side of this connection holds in the kernel, open or closed.
#[cfg(target_os = "linux")]
fn queued_in_the_kernel_for(server: &TestServer, client_port: u16) -> usize {
    let server_port: u16 = server.url.rsplit(':').next().unwrap().parse().unwrap();
    let ends = format!(":{server_port:04X} 0100007F:{client_port:04X} ");
    let table = std::fs::read_to_string("/proc/net/tcp").unwrap();
    // The state comes next, and then the send and receive queues.
    let Some((_, rest)) = table.split_once(&ends) else { return 0 };
    usize::from_str_radix(rest.split([' ', ':']).nth(1).unwrap(), 16).unwrap()
}

#[test]
#[cfg(target_os = "linux")]
fn replies_that_are_never_read_take_little_of_the_kernel_and_are_freed_with_the_connection() {
    // The second lot fits into the kernel's buffers, so the server never has to wait in a write.
    for requests in [SPEC_REQUEST.repeat(500), SPEC_REQUEST.repeat(5) + LAST_SPEC_REQUEST] {
        let server = with_places(1);
        let deaf = Socket::open(&server, &requests).finish_sending();
        let port = deaf.0.get_ref().local_addr().unwrap().port();
        let queued = || queued_in_the_kernel_for(&server, port);
        eventually("replies had queued up", || queued() > 0);
        std::thread::sleep(BRIEF);
        assert!(queued() < 330_000, "{}", queued());
        Socket::open(&server, HEALTH_REQUEST).reply().expect(200);
        assert_eq!(queued(), 0);
    }
}

#[test]
fn a_slow_reader_gets_all_of_its_last_reply() {
    let server = TestServer::start();
    let slow = Socket::open(&server, &(SPEC_REQUEST.repeat(5) + LAST_SPEC_REQUEST));
    let mut slow = slow.finish_sending();
    std::thread::sleep(BRIEF);
    for _ in 0..6 {
        assert_eq!(slow.reply().text, include_str!("../../openapi.yaml"));
    }
}

#[test]
fn a_stream_ends_after_its_first_event_if_the_client_has_finished_sending() {
    let server = TestServer::start();
    let request = format!("GET {} HTTP/1.1\r\n\r\n", server.create_room(json!({})).path("/events"));
    let received = read_to_string(Socket::open(&server, &request).finish_sending().0).unwrap();
    assert!(received.contains(r#""revision":1"#) && !received.contains("alive"), "{received}");
}

#[test]
fn a_gzipped_page_is_sent_whole_to_a_client_that_has_finished_sending() {
    let server = TestServer::start();
    let request = "GET / HTTP/1.1\r\nAccept-Encoding: gzip\r\n\r\n";
    let mut received = Vec::new();
    Socket::open(&server, request).finish_sending().0.read_to_end(&mut received).unwrap();
    assert!(received.ends_with(b"\r\n0\r\n\r\n"), "the last chunk is missing");
}

#[test]
fn a_head_may_be_32_kib_and_no_more_however_it_arrives() {
    let server = TestServer::start();
    let head = |bytes: usize| {
        let start = "GET /healthz HTTP/1.1\r\nCookie: ";
        format!("{start}{}\r\n\r\n", "x".repeat(bytes - start.len() - 4))
    };
    Socket::open(&server, &head(32 * 1024)).reply().expect(200);
    for too_long in [head(32 * 1024 + 1), head(40_000), head(40_000).trim_end().to_owned()] {
        Socket::open(&server, &too_long).reply().expect(431);
        // An earlier request has made the server's buffer grow.
        let mut used = Socket::open(&server, &head(30_000));
        used.reply().expect(200);
        used.send(&too_long);
        used.reply().expect(431);
    }
}
