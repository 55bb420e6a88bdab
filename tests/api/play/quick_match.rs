//! `play --match`, through pipes.

use serde_json::Value;

use super::player::Player;
use super::{complaint, play};
use crate::harness::{Api, TestClock, TestServer};

fn ask_as_a_stranger(server: &Api, key: &str) -> Value {
    server.send("POST", "/matches", &[("idempotency-key", &key.repeat(16))], b"").expect(201)
}

#[test]
fn two_terminals_meet_and_play_a_rematch_under_the_same_names() {
    let server = TestServer::start();
    let flags = |own: &str| format!("--match {own} --server {}", server.url);
    let mut mina = Player::start(&flags("--lang ko --secret 2801"));
    mina.sees_in_order(&["홈 팀으로 경기합니다.", "상대를 찾고 있습니다."]);
    let mut jun = Player::start(&flags("--lang en --length 4"));
    jun.sees_in_order(&["You are the Away team.", "Inning 1"]);
    mina.sees_in_order(&["원정 님이 들어왔습니다", "1회"]);
    mina.types("computer").sees("1회");

    jun.types("2801").sees("Waiting for Home");
    mina.types("9876").sees_in_order(&["원정 승리", "(y/n)"]);
    jun.sees("Rematch?");
    jun.types("y").sees_in_order(&["Round 2.", "You are the Away team."]);
    mina.types("y").sees_in_order(&["홈 팀으로 경기합니다.", "1회"]);
}

#[test]
fn a_player_who_waits_renews_the_offer_and_may_turn_to_the_computer() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config());
    let mut mina =
        Player::start(&format!("--lang en --match --secret 280 --server {}", server.url));
    mina.sees("Looking for an opponent.");
    clock.advance(29);
    mina.sees("type computer to play the computer");
    clock.advance(29);
    mina.types("standings").sees("type computer to play the computer");
    mina.types("computer").sees_in_order(&[
        "A duel against the computer (normal).",
        "Your secret is 280.",
        "Inning 1",
    ]);
    assert_eq!(ask_as_a_stranger(&server, "a")["status"], "waiting");
}

#[test]
fn nobody_meets_a_terminal_that_has_left() {
    let server = TestServer::start();
    for (way_out, key) in [("quit", "a"), ("giveup", "b"), ("", "c")] {
        let mut mina = Player::start(&format!("--lang en --match --server {}", server.url));
        mina.sees("Looking for an opponent.");
        mina.types(way_out);
        assert!(!mina.leaves().contains("#game="));
        let stranger = ask_as_a_stranger(&server, key);
        assert_eq!(stranger["status"], "waiting");
        server.game(stranger["id"].as_str().unwrap()).delete().expect(204);
    }
}

#[test]
fn an_offer_that_has_run_out_ends_the_program() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config());
    let mut mina = Player::start(&format!("--lang en --match --server {}", server.url));
    mina.sees("Looking for an opponent.");
    clock.advance(30);
    ask_as_a_stranger(&server, "a");
    assert!(mina.complaint().contains("The search has stopped"));
}

#[test]
fn flags_that_a_quick_match_cannot_follow_are_refused() {
    for (flags, reason) in [
        ("", "Add --server URL, or log in to one."),
        ("--hard --server http://127.0.0.1:1", "--match takes only --length and --secret."),
        ("--time-limit 5 --server http://127.0.0.1:1", "--time-limit is for a room that you make"),
        ("http://127.0.0.1:1/#daily", "The link already names a game"),
    ] {
        let said = complaint(&mut play(&format!("--lang en --match {flags}")));
        assert!(said.contains(reason), "{said}");
    }
}

#[test]
fn the_code_of_somebody_elses_offer_lets_a_terminal_watch() {
    let server = TestServer::start();
    let code = ask_as_a_stranger(&server, "a")["room"].as_str().unwrap().to_owned();
    let mut mina = Player::start(&format!("--lang en --server {} {code}", server.url));
    mina.sees_in_order(&["This seat goes to whoever asks", "You are watching."]);
}
