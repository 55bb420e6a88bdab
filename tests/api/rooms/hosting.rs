//! What a host can do to keep order.

use serde_json::json;

use crate::harness::TestServer;

#[test]
fn room_key_does_what_authorization_does_and_wins_over_it() {
    let server = TestServer::start();
    let room = server.create_room(json!({}));
    let (key, as_bearer) = (room.host_key.as_str(), &*format!("Bearer {}", room.host_key));
    for (room_key, authorization, status) in [
        (key, "Basic bWluYTpodW50ZXIy", 200),
        (as_bearer, "", 200),
        ("00000000000000000000000000000000", as_bearer, 403),
        ("junk", as_bearer, 403),
    ] {
        let headers = [("room-key", room_key), ("authorization", authorization)];
        server.send("POST", &room.path("/finish"), &headers, b"").expect(status);
    }
}
