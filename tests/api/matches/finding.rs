use std::collections::BTreeMap;

use number_baseball::Config;
use serde_json::json;

use super::{ask, ask_with, seat_in};
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{TestClock, TestServer, at_once, column};

on_every_store![
    two_who_ask_for_one_length_meet,
    a_hundred_at_once_make_fifty_duels,
    one_request_sent_many_times_at_once_gets_one_seat,
    nobody_meets_a_player_who_has_left_or_fallen_silent,
    nobody_meets_their_own_key,
    a_players_request_for_another_length_withdraws_their_waiting_offer,
    withdrawing_as_a_stranger_comes_leaves_a_duel_for_both_or_for_neither
];

fn two_who_ask_for_one_length_meet(deploy: Deploy) {
    let [one, other] = deploy(TestClock::default().config());
    let (mina, room) = seat_in(&one, &ask_with(&one, "mina", &[], json!({"secret": "2 8 0"})));
    assert_eq!(
        (&mina.read()["status"], &room.read()["ms_left"]),
        (&json!("waiting"), &json!(30_000))
    );
    assert_eq!(
        ask_with(&other, "sora", &[], json!({"length": 4})).expect(201)["status"],
        "waiting"
    );

    let (jun, same_room) = seat_in(&other, &ask(&other, "jun"));
    assert_eq!(same_room.code, room.code);
    let duel = room.read();
    assert_eq!(column(&duel, "name"), json!(["Home", "Away"]));
    let options = ["mode", "status", "quick_match", "time_limit", "grace", "max_attempts", "hard"];
    let expected = json!(["duel", "playing", true, 60, 60, 20, false]);
    assert_eq!(json!(options.map(|name| &duel[name])), expected);
    assert_eq!(jun.guess("280").expect(200)["solved"], true);

    let repeat = ask(&other, "mina");
    assert_eq!(
        (repeat.expect(201), repeat.header("idempotent-replayed")),
        (mina.read(), Some("true"))
    );
}

fn a_players_request_for_another_length_withdraws_their_waiting_offer(deploy: Deploy) {
    let [one, other] = deploy(Config::default());
    let key = one.create_player("Mina").key;
    let as_mina = [("player-key", key.as_str())];
    let (_, three) = seat_in(&one, &ask_with(&one, "phone", &as_mina, json!({})));
    let (_, four) = seat_in(&other, &ask_with(&other, "laptop", &as_mina, json!({"length": 4})));
    assert_eq!(three.read()["called_off"], true);

    // The first device's renewal neither opens its offer again nor withdraws the new one.
    assert_eq!(ask_with(&one, "phone", &as_mina, json!({})).expect(201)["status"], "stopped");
    assert_eq!(ask(&one, "jun").expect(201)["status"], "waiting");
    assert_eq!(ask_with(&one, "sora", &[], json!({"length": 4})).expect(201)["room"], four.code);

    // A duel that has begun stays.
    ask_with(&one, "tablet", &as_mina, json!({"length": 5})).expect(201);
    assert_eq!(four.read()["status"], "playing");
}

fn a_hundred_at_once_make_fifty_duels(deploy: Deploy) {
    let servers = deploy(Config::default());
    let games = at_once(100, |n| ask(&servers[n % 2], &n.to_string()).expect(201));
    let mut seats = BTreeMap::<_, Vec<_>>::new();
    for game in &games {
        seats.entry(game["room"].as_str().unwrap()).or_default().push(game["seat"].as_u64());
    }
    assert_eq!(seats.len(), 50);
    for (code, mut seats) in seats {
        seats.sort();
        assert_eq!(seats, [Some(1), Some(2)]);
        assert_eq!(servers[0].room(code).read()["status"], "playing");
    }
}

fn one_request_sent_many_times_at_once_gets_one_seat(deploy: Deploy) {
    let servers = deploy(Config::default());
    // Ten people each send their request to both servers, three times over.
    let games = at_once(60, |n| ask(&servers[n % 2], &(n / 6).to_string()).expect(201));
    for copies in games.chunks(6) {
        assert!(copies.iter().all(|game| game["id"] == copies[0]["id"]));
        assert_eq!(servers[0].game(copies[0]["id"].as_str().unwrap()).read()["status"], "playing");
    }
    assert_eq!(ask(&servers[0], "latecomer").expect(201)["seat"], 1);
}

fn nobody_meets_a_player_who_has_left_or_fallen_silent(deploy: Deploy) {
    let clock = TestClock::default();
    let [one, other] = deploy(clock.config());
    let (mina, room) = seat_in(&one, &ask(&one, "mina"));
    mina.delete().expect(204);
    assert_eq!(room.read()["call_off_reason"], "left");
    ask(&other, "mina").expect_problem(404, "game_not_found");

    let (jun, room) = seat_in(&other, &ask(&other, "jun"));
    for _ in 0..4 {
        clock.advance(29);
        assert_eq!(ask(&one, "jun").expect(201)["status"], "waiting");
    }
    clock.advance(30);
    let (_, next_room) = seat_in(&one, &ask(&one, "sora"));
    assert_eq!(next_room.column("name"), json!(["Home"]));
    assert_eq!(room.read()["call_off_reason"], "unmatched");
    let late = ask(&other, "jun").expect(201);
    assert_eq!((&late["id"], &late["status"]), (&json!(jun.id), &json!("stopped")));

    clock.advance(29);
    assert_eq!(ask(&other, "hana").expect(201)["room"], next_room.code);
}

fn nobody_meets_their_own_key(deploy: Deploy) {
    let [one, other] = deploy(Config::default());
    let mina = one.create_player("Mina");
    let from = |device: &str| ask_with(&other, device, &[("player-key", &mina.key)], json!({}));
    let (game, room) = seat_in(&one, &from("phone"));
    for device in 0..10 {
        assert_eq!(from(&device.to_string()).expect(200)["id"], game.id);
    }
    from("one-too-many").expect_problem(422, "invalid_request");
    assert_eq!(
        (room.column("name"), mina.listed("open", "game")),
        (json!(["Home"]), json!([game.id]))
    );

    let (jun, _) = seat_in(&one, &ask(&one, "jun"));
    jun.post("/give-up", "").expect(200);
    assert_eq!(from("0").expect(200)["id"], game.id, "a late renewal makes no new offer");
    assert_eq!(from("tablet").expect(201)["status"], "waiting");
}

fn withdrawing_as_a_stranger_comes_leaves_a_duel_for_both_or_for_neither(deploy: Deploy) {
    let [one, other] = deploy(Config::default());
    for round in 0..20 {
        let (mina, room) = seat_in(&one, &ask(&one, &format!("mina-{round}")));
        let replies = at_once(2, |who| match who {
            0 => room.post_as(&mina.id, "/finish"),
            _ => ask(&other, &format!("jun-{round}")),
        });
        let (jun, juns_room) = seat_in(&other, &replies[1]);
        let seen = json!([replies[0].status, mina.read()["status"], jun.read()["status"]]);
        let expected = match juns_room.code == room.code {
            true => json!([403, "playing", "playing"]),
            false => json!([200, "stopped", "waiting"]),
        };
        assert_eq!(seen, expected);
        jun.delete().expect(204);
    }
}

#[test]
fn a_bad_request_names_its_fault_and_takes_no_seat() {
    let server = TestServer::start();
    let (_, room) = seat_in(&server, &ask(&server, "mina"));
    let with = |body| ask_with(&server, "jun", &[], body);
    for (reply, code, field) in [
        (server.post("/matches", ""), "invalid_request", "Idempotency-Key"),
        (
            server.send("POST", "/matches", &[("player-key", "bad")], b""),
            "invalid_request",
            "Idempotency-Key",
        ),
        (with(json!({"length": 6})), "invalid_request", "length"),
        (with(json!({"name": "Jun"})), "invalid_request", "name"),
        (with(json!({"hard": true})), "invalid_request", "hard"),
        (with(json!({"secret": "112"})), "repeated_digit", "secret"),
        (ask_with(&server, "mina", &[], json!({"length": 4})), "invalid_request", "length"),
    ] {
        reply.expect_problem(422, code);
        assert_eq!(reply.json["field"], field);
    }
    let unknown_player = [("player-key", &*"1".repeat(48))];
    ask_with(&server, "jun", &unknown_player, json!({})).expect_problem(403, "bad_player_key");
    room.try_join("Mallory").expect_problem(403, "not_allowed");
    assert_eq!(room.read()["status"], "waiting");
}

#[test]
fn a_match_counts_as_a_room_does_and_renewing_it_is_free() {
    let server = TestServer::with(Config::default().games_per_hour(2));
    for who in ["mina", "mina", "mina", "jun", "jun", "mina"] {
        ask(&server, who).expect(201);
    }
    ask(&server, "sora").expect_problem(429, "rate_limited");

    let server = TestServer::with(Config::default().max_games(1).games_per_hour(3));
    for who in ["mina", "jun"] {
        ask(&server, who).expect(201);
    }
    for _ in 0..3 {
        ask(&server, "sora").expect_problem(503, "store_full");
    }
}

#[test]
fn the_metrics_count_each_match_and_how_long_it_took() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().metrics_port(0));
    ask(&server, "mina").expect(201);
    clock.advance(7);
    for who in ["mina", "jun", "jun", "sora"] {
        ask(&server, who).expect(201);
    }
    let metrics = server.metrics();
    for line in ["matches_made_total 1", "match_wait_seconds_sum 7.0", "match_wait_seconds_count 1"]
    {
        assert!(metrics.contains(&format!("baseball_{line}\n")), "{metrics}");
    }
}
