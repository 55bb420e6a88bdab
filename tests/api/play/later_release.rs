//! A server of a later release, whose replies have fields and values that `play` does not know.

use std::io::Write;

use serde_json::json;

use super::player::Player;
use super::{play, proxy, relay, screen};
use crate::harness::{Api, TestServer};

/// A proxy that makes these replacements in every reply's body.
fn later_release(server: &Api, replacements: &'static [(&str, &str)]) -> String {
    let api = server.clone();
    proxy(move |mut client| {
        let Some((_, reply)) = relay(&mut client, &api) else { return };
        let (status_line, _) = reply.split_once("\r\n").unwrap();
        let (_, body) = reply.split_once("\r\n\r\n").unwrap();
        let body =
            replacements.iter().fold(body.to_owned(), |body, (old, new)| body.replace(old, new));
        let _ = write!(client, "{status_line}\r\nconnection: close\r\n\r\n{body}");
    })
}

#[test]
fn an_unknown_code_shows_its_detail_and_the_game_goes_on() {
    let server = TestServer::start();
    let replacements = &[
        ("repeated_digit", "unlucky_number"),
        ("The digit 1", r"\u001b[2JThe digit 1"),
        (r#""grade":""#, r#""mood":{},"grade":"almost_"#),
    ];
    let address = later_release(&server, replacements);
    let flags = format!("--lang en --review --secret 280 --server http://{address}");
    let shown = screen(&mut play(&flags), "112\n280\n");
    for text in ["The digit 1 appears more than once.", "You got it in 1 attempt.", "not graded"] {
        assert!(shown.contains(text) && !shown.contains('\x1b'), "{shown:?}");
    }
}

#[test]
fn an_unknown_code_at_the_door_leaves_the_visitor_watching() {
    let server = TestServer::start();
    let room = server.create_room(json!({}));
    room.join("Jun");
    let address = later_release(&server, &[("name_taken", "name_reserved")]);
    let mut jun =
        Player::start(&format!("--lang en --name Jun http://{address}/#room={}", room.code));
    jun.sees_in_order(&["Someone here has that name", "You are watching."]);
    jun.leaves();
}

#[test]
fn a_room_of_an_unknown_mode_and_status_can_be_played() {
    let server = TestServer::start();
    let room = server.create_room(json!({"start": "now", "secret": "280"}));
    let mina = room.join("Mina");
    mina.guess("123").expect(200);
    mina.post("/give-up", "").expect(200);
    let replacements = &[
        (r#""race","status":"playing""#, r#""relay","status":"extra_innings""#),
        (r#""start":"now","computer":null"#, r#""start":"at_noon","computer":"grandmaster""#),
        ("gave_up", "ejected"),
        ("repeated_digit", "unlucky_number"),
    ];
    let address = later_release(&server, replacements);
    let mut jun =
        Player::start(&format!("--lang en --name Jun http://{address}/#room={}", room.code));
    jun.sees_in_order(&["newer than this program", "Mina: not solved after 1 attempt"]);
    jun.types("112").sees("The digit 1 appears more than once.");
    jun.types("280").sees("You got it in 1 attempt.");
    jun.leaves();
}

#[test]
fn a_game_of_an_unknown_status_is_over() {
    let server = TestServer::start();
    let address = later_release(&server, &[("playing", "rained_off")]);
    let flags = format!("--lang en http://{address}/#game={}", server.create_280().id);
    let shown = screen(&mut play(&flags), "");
    assert!(shown.contains("already over") && !shown.contains("The secret was"), "{shown}");
}
