//! The links that the web page makes.

use std::io::Write;

use serde_json::json;

use super::{complaint, play, proxy, relay_edited, screen};
use crate::harness::{Api, TestServer};

#[test]
fn a_link_opens_its_game_where_it_stands() {
    let server = TestServer::start();
    for form in ["URL/#game=ID", "URL/?from=chat#challenge=ID", "--server URL/#challenge=ID"] {
        let game = server.create(json!({"length": 4, "secret": "2801"}));
        game.guess("2389").expect(200);
        let flags =
            format!("--lang en {}", form.replace("URL", &server.url).replace("ID", &game.id));
        let expected = "Find 4 different digits from 0 to 9.\nAttempt 1: 2389  1B1S\n\
            Attempt 2: 2801\n4S\nYou got it in 2 attempts.\nGame over.\n";
        assert_eq!(screen(&mut play(&flags), "2801\n"), expected);
        assert!(screen(&mut play(&flags), "").contains("already over.\nThe secret was 2801."));
    }
}

#[test]
fn a_link_with_a_path_and_a_query_starts_a_new_game_under_that_path() {
    let server = TestServer::start();
    let api = Api::clone(&server);
    let address = proxy(move |mut client| {
        let without_prefix =
            |request: &str| request.split_once("/fun/ball").map(<[_; 2]>::from).unwrap().concat();
        let (_, reply) = relay_edited(&mut client, &api, without_prefix).unwrap();
        client.write_all(reply.as_bytes()).unwrap();
    });
    for flag in ["", "--server"] {
        let flags = format!("--secret 280 {flag} http://{address}/fun/ball/?utm=chat");
        assert!(screen(&mut play(&flags), "280\n").contains("3S"));
    }
}

#[test]
fn a_link_that_leads_to_no_game_says_why() {
    let server = TestServer::start();
    for (flags, reason) in [
        ("URL/#helper", "names no game"),
        ("URL/#new=duel", "names no game"),
        ("--server URL/#mine", "names no game"),
        ("URL/#game=1234", "cut short"),
        ("URL/#daily=2026-13-01", "cut short"),
        ("URL/#game=00000000-0000-4000-8000-000000000000", "expired"),
        ("URL/#daily=2020-01-01", "no puzzle for that date"),
        ("URL/#daily --daily", "already names a game"),
        ("URL/#daily --length 3", "its own rules"),
        ("--daily", "Add --server"),
        ("baseball.example", "not a link"),
    ] {
        let message =
            complaint(&mut play(&format!("--lang en {}", flags.replace("URL", &server.url))));
        assert!(message.contains(reason), "{flags}: {message}");
    }
}

#[test]
fn a_link_as_a_chat_app_or_a_scanner_leaves_it_still_opens() {
    let server = TestServer::start();
    let (room, game) = (server.create_room(json!({})), server.create_280());
    room.join("Mina");
    for (form, shown) in [
        ("#room=CODE.", "In the room: Mina"),
        ("#room=CODE),", "In the room: Mina"),
        ("#room=CODE로", "In the room: Mina"),
        ("#room=CODE%EC%97%90%EC%84%9C", "In the room: Mina"),
        ("%23room=CODE", "In the room: Mina"),
        ("%23room%3DCODE!", "In the room: Mina"),
        ("#game=ID.", "Attempt 1"),
        ("#daily를", "The daily puzzle"),
    ] {
        let end = form.replace("ID", &game.id).replace("CODE", &room.code);
        assert!(
            screen(&mut play(&format!("--lang en {}/{end}", server.url)), "").contains(shown),
            "{form}"
        );
    }
}
