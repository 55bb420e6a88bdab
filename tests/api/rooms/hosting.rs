//! What a host can do to keep order.

use number_baseball::Config;
use serde_json::json;

use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{TestClock, TestServer};

on_every_store![
    a_lock_keeps_out_new_players_alone,
    a_deleted_room_takes_its_games_and_streams_along
];

fn a_lock_keeps_out_new_players_alone(deploy: Deploy) {
    let [one, other] = deploy(Config::default());
    let room = one.create_room(json!({"start": "now", "secret": "280"}));
    let join_key = [("idempotency-key", "the-join-key-of-mina")];
    let mina = room.game_in(&room.join_with(&join_key, json!({"name": "Mina"})));
    room.send_as(&mina.id, "PATCH", "", r#"{"locked":true}"#).expect_problem(403, "not_allowed");
    for body in ["", r#"{"locked":"yes"}"#, r#"{"locked":true,"length":4}"#] {
        room.send_as(&room.host_key, "PATCH", "", body).expect_problem(422, "invalid_request");
    }

    let locked = room.set_locked(true).expect(200);
    assert_eq!(locked["locked"], true);
    assert_eq!(room.set_locked(true).expect(200), locked);
    room.through(&other).try_join("Mina").expect_problem(409, "room_locked");
    assert_eq!(room.game_in(&room.join_with(&join_key, json!({"name": "Mina"}))).id, mina.id);
    mina.guess("123").expect(200);
    room.set_locked(false).expect(200);
    room.through(&other).join("Jun");

    room.set_locked(true).expect(200);
    room.as_host("/finish").expect(200);
    room.try_join("Sora").expect_problem(409, "room_over");
    assert_eq!(room.rematch(&room.host_key).read()["locked"], false);
}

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

fn a_deleted_room_takes_its_games_and_streams_along(deploy: Deploy) {
    let [one, other] = deploy(Config::default().max_games(1));
    let room = one.create_room(json!({"start": "now"}));
    let mina = room.join("Mina");
    let mut stream = room.through(&other).watch();
    stream.next().unwrap();
    room.send_as(&mina.id, "DELETE", "", "").expect_problem(403, "not_allowed");
    mina.read();

    room.delete().expect(204);
    // No comment comes first, so it did not take the heartbeat.
    assert_eq!(stream.next_block(), [""; 0]);
    mina.get("").expect_problem(404, "game_not_found");
    room.delete().expect_problem(404, "room_not_found");
    one.create_280();
}

#[test]
fn a_duel_between_people_cannot_be_deleted_while_it_runs() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config());
    let (room, ..) = server.begin_duel(json!({}));
    room.delete().expect_problem(403, "not_allowed");
    clock.advance(120);
    room.delete().expect(204);

    for options in [json!({"mode": "duel"}), json!({"mode": "duel", "computer": "easy"})] {
        let room = server.create_room(options);
        room.join("Mina");
        room.delete().expect(204);
    }
}

#[test]
fn a_player_may_finish_an_untimed_race_that_has_stood_still_for_two_minutes() {
    for (options, status) in [
        (json!({"time_limit": 0}), 200),
        (json!({"time_limit": 600}), 403),
        (json!({"time_limit": 0, "start": "host"}), 403),
        (json!({"start": "now"}), 403),
    ] {
        let clock = TestClock::default();
        let server = TestServer::with(clock.config().fixed_secret("280"));
        let room = server.create_room(options);
        let (mina, jun) = (room.join("Mina"), room.join("Jun"));
        room.as_host("/start").expect(200);
        clock.advance(100);
        jun.guess("123").expect(200);
        clock.advance(119);
        room.post_as(&mina.id, "/finish").expect_problem(403, "not_allowed");
        clock.advance(1);
        room.post_as(&server.create_280().id, "/finish").expect_problem(403, "not_allowed");
        for _retry in 0..2 {
            room.post_as(&mina.id, "/finish").expect(status);
        }
        assert_eq!(room.read()["status"] == "finished", status == 200);
    }
}
