//! Duels with a grace. Mina, in seat 1, looks for 741, and Jun for 280.

use serde_json::{Value, json};

use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{TestClock, TestServer, column};

on_every_store![
    the_first_inning_lasts_as_long_as_the_grace,
    whoever_was_kept_waiting_has_the_grace_too,
    a_declined_rematch_keeps_the_players_and_their_wins
];

fn the_first_inning_lasts_as_long_as_the_grace(deploy: Deploy) {
    let clock = TestClock::default();
    let [one, other] = deploy(clock.config());
    let (room, mina, jun) = one.begin_duel(json!({"grace": 1_800}));
    let room = room.through(&other);
    jun.guess("123").expect(200);
    clock.advance(120);
    assert_eq!(room.read()["ms_left"], 1_680_000);
    mina.guess("123").expect(200);
    assert_eq!(room.read()["ms_left"], 120_000);

    jun.guess("456").expect(200);
    clock.advance(120);
    assert_eq!(
        (&room.read()["called_off"], room.column("rank")),
        (&json!(false), json!([null, 1]))
    );
    assert_eq!(room.rematch(&jun.id).read()["grace"], 1_800);
    assert_eq!(one.begin_duel(json!({"grace": 5})).0.read()["ms_left"], 120_000);
}

fn whoever_was_kept_waiting_has_the_grace_too(deploy: Deploy) {
    let clock = TestClock::default();
    let [server, _] = deploy(clock.config());
    let [left, resumed, given_up] = [(); 3].map(|()| server.begin_duel(json!({"grace": 1_800})));
    let all = [&left, &resumed, &given_up];
    all.iter().for_each(|(_, _, friend)| drop(friend.guess("123").expect(200)));
    clock.advance(121);
    for (room, maker, _) in all {
        maker.guess("123").expect(200);
        maker.guess("456").expect(200);
        assert_eq!(room.read()["ms_left"], 1_800_000);
    }

    clock.advance(1_799);
    resumed.2.guess("456").expect(200);
    assert_eq!(resumed.0.read()["ms_left"], 120_000);
    given_up.2.post("/give-up", "").expect(200);
    assert_eq!(given_up.0.column("rank"), json!([1, null]));
    resumed.1.guess("789").expect(200);
    clock.advance(120);
    assert_eq!(left.0.read()["call_off_reason"], "no_show");
    assert_eq!(left.0.column("rank"), json!([null, null]));
    assert_eq!(resumed.0.column("rank"), json!([1, null]));
}

#[test]
fn until_both_have_guessed_a_duel_is_called_off_and_not_decided() {
    for (moves, reason) in [
        (&["both wait"][..], "no_show"),
        (&["jun 123", "both wait"], "no_show"),
        (&["jun 280", "both wait"], "no_show"),
        (&["mina gives-up", "mina gives-up"], "left"),
        (&["mina 123", "mina gives-up"], "left"),
        (&["mina 741", "jun gives-up"], "left"),
        (&["mina 123", "jun leaves"], "left"),
        (&["mina 741", "mina leaves"], "left"),
    ] {
        let clock = TestClock::default();
        let server = TestServer::with(clock.config());
        let (room, mina, jun) = server.begin_duel(json!({"grace": 1_800}));
        for step in moves {
            let (who, what) = step.split_once(' ').unwrap();
            let game = if who == "mina" { &mina } else { &jun };
            match what {
                "wait" => clock.advance(1_800),
                "gives-up" => {
                    assert_eq!(game.post("/give-up", "").expect(200)["status"], "stopped")
                }
                "leaves" => drop(game.delete().expect(204)),
                guess => drop(game.guess(guess).expect(200)),
            }
        }
        let end = room.read();
        let ending = ["status", "called_off", "call_off_reason"].map(|field| &end[field]);
        assert_eq!(json!(ending), json!(["finished", true, reason]), "{moves:?}");
        let results = ["status", "rank", "wins", "elapsed_ms"].map(|field| column(&end, field));
        let expected = json!([["stopped", "stopped"], [null, null], [0, 0], [null, null]]);
        assert_eq!(Value::from(results), expected, "{moves:?}");
    }
}

#[test]
fn leaving_the_lobby_frees_the_seat_and_giving_up_after_the_first_inning_loses() {
    let server = TestServer::start();
    let lobby = server.create_room(json!({"mode": "duel", "grace": 60}));
    lobby.join("Mina").delete().expect(204);
    assert_eq!(lobby.read()["status"], "waiting");

    let (room, mina, jun) = server.begin_duel(json!({"grace": 60}));
    for game in [&mina, &jun] {
        game.guess("123").expect(200);
    }
    mina.post("/give-up", "").expect(200);
    assert_eq!(room.column("rank"), json!([null, 1]));
}

#[test]
fn only_a_duel_between_people_takes_a_grace_and_of_a_week_at_most() {
    let server = TestServer::start();
    server.create_room(json!({"mode": "duel", "grace": 604_800}));
    for options in [
        json!({"mode": "duel", "grace": 604_801}),
        json!({"mode": "duel", "grace": -1}),
        json!({"mode": "duel", "computer": "easy", "grace": 60}),
        json!({"grace": 60}),
    ] {
        let refusal = server.post("/rooms", options);
        refusal.expect_problem(422, "invalid_request");
        assert_eq!(refusal.json["field"], "grace");
    }
}

fn a_declined_rematch_keeps_the_players_and_their_wins(deploy: Deploy) {
    let [server, _] = deploy(TestClock::default().config());
    let (first, mina, jun) = server.begin_duel(json!({}));
    mina.post("/give-up", "").expect(200);
    let second = first.rematch(&mina.id);
    let mina =
        second.game_in(&second.join_with(&[("room-key", &mina.id)], json!({"name": "Mina"})));
    second.post_as(&server.create_280().id, "/finish").expect_problem(403, "not_allowed");
    for key in [&jun.id, &jun.id, &mina.id] {
        assert_eq!(second.post_as(key, "/finish").expect(200)["call_off_reason"], "declined");
    }
    assert_eq!(mina.read()["status"], "stopped");

    let third = second.rematch(&jun.id);
    let [mina, _] = [(&mina.id, "Mina"), (&jun.id, "Jun")].map(|(key, name)| {
        third.game_in(&third.join_with(&[("room-key", key)], json!({"name": name})))
    });
    assert_eq!(third.column("wins"), json!([0, 1]));
    for key in [&mina.id, &jun.id] {
        third.post_as(key, "/finish").expect_problem(403, "not_allowed");
    }
}
