//! Races and challenges through pipes.

use serde_json::json;

use super::home::Home;
use super::player::Player;
use super::{play, screen};
use crate::harness::{Room, TestClock, TestServer};

fn link(server: &TestServer, room: &Room) -> String {
    format!("--lang en {}/#room={}", server.url, room.code)
}

#[test]
fn a_race_is_made_started_and_played_to_its_standings_and_rematch() {
    let server = TestServer::start();
    let mut mina = Player::start(&format!(
        "--lang en --race --name Mina --secret 280 --server {}",
        server.url
    ));
    let link = mina.sees("#room=");
    mina.sees("Waiting for others");
    let mut jun = Player::start(&format!("--lang en {link}"));
    jun.types("mina").sees("has that name");
    jun.types("Jun").types("238").sees("Type start");
    mina.sees_in_order(&["Jun has joined.", "Type start"]);

    mina.types("start").sees_in_order(&["Play ball!", "Jun #1: 1B1S"]);
    mina.types("280").sees("Waiting for the others");
    jun.sees("Mina: solved in 1 attempt");
    jun.types("standings").sees_in_order(&["1. Mina: solved", "- Jun (you): 1 attempt so far"]);
    jun.types("280");
    mina.sees_in_order(&["You win!", "1. Mina (you)", "2. Jun: solved in 2", "238 1B1S, 280 3S"]);

    mina.types("y").types("start").types("giveup").sees_in_order(&["Round 2.", "Wins: Mina 1"]);
}

#[test]
fn a_challenge_is_played_at_once_and_shows_how_others_did() {
    let server = TestServer::start();
    let room = server.create_room(json!({"start": "now", "secret": "280", "max_attempts": 2}));
    room.join("Mina").guess("280").expect(200);
    let shown = screen(&mut play(&link(&server, &room)), "Jun\nhint\n12\n238\n820\n");
    for words in [
        "A challenge",
        "no hints",
        "wrong length",
        "1. Mina",
        "Jun (you): out of attempts",
        "The secret was 280.",
    ] {
        assert!(shown.contains(words), "{words} in {shown}");
    }
    assert_eq!(room.column("attempts"), json!([1, 2]));
}

#[test]
fn an_old_link_leads_on_to_the_latest_rematch() {
    let server = TestServer::start();
    let first = server.create_room(json!({"start": "host"}));
    let mut latest = first.clone();
    for _ in 0..2 {
        latest.as_host("/finish").expect(200);
        latest = latest.rematch(&latest.host_key);
    }
    let shown = screen(&mut play(&link(&server, &first)), "Jun\n");
    assert!(shown.contains("latest rematch") && shown.contains("Waiting for the host"), "{shown}");
    assert_eq!(latest.column("name"), json!(["Jun"]));
}

#[test]
fn a_seat_can_be_given_up_before_the_start_or_taken_by_the_host() {
    let server = TestServer::start();
    let room = server.create_room(json!({}));
    let shown = screen(&mut play(&link(&server, &room)), "Jun\ngiveup\n");
    assert!(shown.ends_with("You have given up your seat.\n"), "{shown}");
    assert_eq!(room.column("name"), json!([]));

    let mut jun = Player::start(&link(&server, &room));
    jun.types("Jun").sees("Waiting for others");
    room.remove(2).expect(204);
    assert!(jun.complaint().contains("no longer have a seat"));
}

#[test]
fn the_clock_warns_a_player_who_has_yet_to_guess() {
    let server = TestServer::start();
    let room = server.create_room(json!({"time_limit": 62}));
    let mut jun = Player::start(&link(&server, &room));
    jun.types("Jun").sees_in_order(&["The time limit is 1:02.", "Waiting for others"]);
    room.as_host("/start").expect(200);
    jun.sees_in_order(&[" left)", " left!"]);
}

#[test]
fn a_crowd_is_not_told_guess_by_guess() {
    let server = TestServer::start();
    let room = server.create_room(json!({"start": "now", "secret": "280"}));
    let rivals: Vec<_> = (1..50).map(|number| room.join(&format!("Rival {number}"))).collect();
    let mut jun = Player::start(&link(&server, &room));
    jun.types("Jun").sees("Type your guess.");
    rivals[0].guess("238").expect(200);
    rivals[0].guess("280").expect(200);
    jun.sees("Rival 1: solved in 2 attempts");
    assert!(!jun.shown.contains("1B1S"), "{}", jun.shown);
    assert!(screen(&mut play(&link(&server, &room)), "Sam\n").contains("This room is full."));
}

#[test]
fn a_locked_race_is_watched_and_an_abandoned_one_is_finished_by_a_player() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config());
    let room = server.create_room(json!({"time_limit": 0}));
    let flags = |name| format!("--lang en --name {name} {}/#room={}", server.url, room.code);
    let mut jun = Player::start(&flags("Jun"));
    jun.sees("Waiting for others");
    room.as_host("/start").expect(200);
    room.set_locked(true).expect(200);
    Player::start(&flags("Sam")).sees_in_order(&["has locked this room", "You are watching."]);

    jun.types("finish").sees("stood still for two minutes");
    clock.advance(120);
    jun.types("finish").sees("Nobody wins.");
}

#[test]
fn a_challenges_maker_can_finish_it_after_their_own_game() {
    let server = TestServer::start();
    let mina = server.create_player("Mina");
    let room = mina.create_room(json!({"start": "now"}));
    let words = format!("play {}", link(&server, &room));
    Home::of(&mina, &server).run(&words, "giveup\nfinish\n");
    assert_eq!(room.read()["status"], "finished");
}
