//! In these duels Mina, in seat 1, looks for 741, and Jun for 280.

use std::collections::HashSet;

use number_baseball::Config;
use serde_json::{Value, json};

use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{TestClock, TestServer, column};

on_every_store![a_move_is_hidden_until_its_inning_is_complete, the_computer_plays_a_duel_out];

fn a_move_is_hidden_until_its_inning_is_complete(deploy: Deploy) {
    let clock = TestClock::default();
    let [one, other] = deploy(clock.config());
    let (room, mina, jun) = one.begin_duel(json!({}));
    let jun = other.game(&jun.id);
    assert_eq!(
        (&mina.read()["own_secret"], &jun.read()["own_secret"]),
        (&json!("280"), &json!("741"))
    );

    clock.advance(20);
    assert_eq!(jun.guess("238").expect(200)["ball"], 1);
    jun.guess("1").expect_problem(422, "wrong_length");
    jun.guess_as("123", 3).expect_problem(409, "attempt_mismatch");
    jun.guess("280").expect_problem(409, "waiting_for_opponent");
    jun.guess_as("238", 1).expect(200);
    assert_eq!(
        (&mina.read()["can_guess"], &jun.read()["can_guess"]),
        (&json!(true), &json!(false))
    );
    assert_eq!((room.column("attempts"), room.column("history")), (json!([0, 1]), json!([[], []])));
    assert_eq!(room.read()["ms_left"], 100_000);
    mina.guess("123").expect(200);
    assert_eq!(room.column("history"), json!([mina.read()["history"], jun.read()["history"]]));
    assert_eq!(room.read()["ms_left"], 120_000);

    clock.advance(5);
    mina.guess("741").expect(200);
    assert_eq!((&mina.read()["status"], &mina.read()["secret"]), (&json!("solved"), &json!("741")));
    let hidden = &room.read()["players"][0];
    let fields = ["status", "attempts", "elapsed_ms", "rank"].map(|field| &hidden[field]);
    assert_eq!(json!(fields), json!(["playing", 2, null, null]));
    assert_eq!(hidden["history"].as_array().unwrap().len(), 1);

    jun.guess("820").expect(200);
    let end = room.read();
    assert_eq!(column(&end, "status"), json!(["solved", "stopped"]));
    assert_eq!(column(&end, "elapsed_ms"), json!([25_000, null]));
    assert_eq!((column(&end, "rank"), column(&end, "wins")), (json!([1, null]), json!([1, 0])));
    assert_eq!(column(&end, "secret"), json!(["741", "280"]));
    assert_eq!(jun.get("/review").expect(200)["attempts"], 2);
}

#[test]
fn every_way_to_end_a_duel_has_its_result() {
    for (max_attempts, moves, statuses, ranks) in [
        (9, &["mina 741", "jun 280"][..], ["solved", "solved"], json!([1, 1])),
        (1, &["mina 123", "jun 280"], ["lost", "solved"], json!([null, 1])),
        (1, &["mina 123", "jun 123"], ["lost", "lost"], json!([null, null])),
        (9, &["mina gives-up"], ["gave_up", "stopped"], json!([null, 1])),
        (9, &["mina 123", "mina leaves"], ["gave_up", "stopped"], json!([null, 1])),
        (9, &["mina 741", "jun gives-up"], ["solved", "gave_up"], json!([1, null])),
        (9, &["mina 741", "mina leaves", "jun 123"], ["solved", "stopped"], json!([1, null])),
        (9, &["both wait"], ["timed_out", "timed_out"], json!([null, null])),
        (9, &["jun 123", "both wait"], ["timed_out", "stopped"], json!([null, 1])),
        (9, &["jun 280", "both wait"], ["timed_out", "solved"], json!([null, 1])),
        (1, &["jun 123", "both wait"], ["timed_out", "lost"], json!([null, 1])),
    ] {
        let clock = TestClock::default();
        let server = TestServer::with(clock.config());
        let (room, mina, jun) = server.begin_duel(json!({"max_attempts": max_attempts}));
        for step in moves {
            assert_eq!(room.read()["status"], "playing", "{moves:?}");
            let (who, what) = step.split_once(' ').unwrap();
            let game = if who == "mina" { &mina } else { &jun };
            match what {
                "wait" => clock.advance(120),
                "gives-up" => drop(game.post("/give-up", "").expect(200)),
                "leaves" => drop(game.delete().expect(204)),
                guess => drop(game.guess(guess).expect(200)),
            }
        }
        let end = room.read();
        assert_eq!(end["status"], "finished", "{moves:?}");
        assert_eq!(
            (column(&end, "status"), column(&end, "rank")),
            (json!(statuses), ranks),
            "{moves:?}"
        );
        for player in end["players"].as_array().unwrap() {
            assert_eq!(player["attempts"], player["history"].as_array().unwrap().len());
        }
    }
}

#[test]
fn the_host_has_no_say_in_a_duel_that_has_begun() {
    let server = TestServer::start();
    let (room, mina, _) = server.begin_duel(json!({}));
    room.as_host("/finish").expect_problem(403, "not_allowed");
    room.remove(1).expect_problem(403, "not_allowed");
    assert_eq!(room.post_as(&mina.id, "/start").expect(200)["status"], "playing");
    mina.post("/give-up", "").expect(200);
    room.as_host("/finish").expect(200);
    room.remove(1).expect_problem(409, "room_over");
}

#[test]
fn a_duel_that_never_began_has_no_secret() {
    let server = TestServer::start();
    let room = server.create_room(json!({"mode": "duel"}));
    let bad_secret = room.join_with(&[], json!({"name": "A", "secret": "12"}));
    bad_secret.expect_problem(422, "wrong_length");
    room.join("Unwanted");
    room.remove(1).expect(204);
    let game = room.join("A");
    room.as_host("/start").expect_problem(409, "too_few_players");
    game.guess("123").expect_problem(409, "not_started");
    game.get("/review").expect_problem(409, "room_in_progress");
    let finished = room.as_host("/finish").expect(200);
    assert_eq!(finished["players"][0].get("secret"), Some(&Value::Null));
    assert_eq!((&game.read()["status"], game.read().get("secret")), (&json!("stopped"), None));
    game.get("/review").expect_problem(409, "not_started");
    game.guess("123").expect_problem(409, "game_over");
}

fn the_computer_plays_a_duel_out(deploy: Deploy) {
    let [server, _] = deploy(Config::default().fixed_secret("741"));
    for level in ["easy", "normal", "perfect"] {
        let room =
            server.create_room(json!({"mode": "duel", "computer": level, "max_attempts": 30}));
        room.remove(1).expect_problem(403, "not_allowed");
        room.try_join("computer").expect_problem(409, "name_taken");
        let game = room.game_in(&room.join_with(&[], json!({"name": "Mina", "secret": "280"})));
        assert_eq!(room.column("computer"), json!([true, false]));
        let mut innings = 0;
        while game.read()["can_guess"] == true {
            game.guess("123").expect(200);
            innings += 1;
            assert_eq!(room.column("history")[0].as_array().unwrap().len(), innings);
        }
        let computer = &room.read()["players"][0];
        let history = computer["history"].as_array().unwrap();
        let guesses: HashSet<_> = history.iter().map(|turn| turn["guess"].as_str()).collect();
        assert_eq!((&computer["name"], guesses.len()), (&json!("Computer"), innings));
        // The easy level has, very rarely, a game that is longer than this one allows.
        assert!(computer["rank"] == 1 && guesses.contains(&Some("280")) || innings == 30);
    }
}

#[test]
fn the_computer_is_never_the_one_to_time_out() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config());
    let room = server.create_room(json!({"mode": "duel", "computer": "easy", "time_limit": 10}));
    room.join("Mina");
    clock.advance(10);
    assert_eq!((room.column("attempts"), room.column("rank")), (json!([1, 0]), json!([1, null])));
    assert_eq!(room.column("status")[1], "timed_out");
}
