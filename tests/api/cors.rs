use number_baseball::Config;

use crate::harness::TestServer;

const ORIGIN: (&str, &str) = ("origin", "https://app.example");

#[test]
fn a_preflight_allows_what_a_frontend_sends() {
    let server = TestServer::start();
    let asks = [
        ORIGIN,
        ("access-control-request-method", "DELETE"),
        ("access-control-request-headers", "content-type"),
    ];
    let reply = server.send("OPTIONS", "/games/any", &asks, b"");
    reply.expect(200);
    assert_eq!(reply.header("access-control-allow-origin"), Some("*"));
    assert_eq!(reply.header("access-control-allow-methods"), Some("GET,POST,DELETE,PATCH"));
    assert_eq!(reply.header("access-control-allow-headers"), Some("content-type"));
    assert_eq!(reply.header("access-control-max-age"), Some("7200"));
}

#[test]
fn replies_and_errors_expose_their_headers() {
    let server = TestServer::start();
    for (method, path, body) in [
        ("POST", "/games", ""),
        ("POST", "/games", "{"),
        ("GET", "/nowhere", ""),
        ("PUT", "/games", ""),
    ] {
        let reply = server.send(method, path, &[ORIGIN], body.as_bytes());
        assert_eq!(reply.header("access-control-allow-origin"), Some("*"));
        assert_eq!(reply.header("vary"), None);
        assert_eq!(
            reply.header("access-control-expose-headers"),
            Some("location,retry-after,allow,idempotent-replayed")
        );
    }
}

#[test]
fn a_list_of_origins_admits_those_alone() {
    let server = TestServer::with(
        Config::default().cors_origin("http://localhost:5173, HTTPS://App.Example:443/"),
    );
    for (origin, allowed) in [
        ("https://app.example", true),
        ("http://localhost:5173", true),
        ("http://localhost", false),
    ] {
        let reply = server.send("POST", "/games", &[("origin", origin)], b"");
        assert_eq!(reply.header("access-control-allow-origin"), allowed.then_some(origin));
        assert!(reply.header("vary").unwrap().contains("origin"));
    }
}
