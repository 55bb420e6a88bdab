use number_baseball::Config;
use serde_json::json;

use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{TestClock, TestServer, column};

on_every_store![a_race_is_ranked_by_attempts_and_then_time, the_deadline_ends_a_race];

fn a_race_is_ranked_by_attempts_and_then_time(deploy: Deploy) {
    let clock = TestClock::default();
    let [one, other] = deploy(clock.config());
    let room = one.create_room(json!({"secret": "280", "max_attempts": 2}));
    let [a, b, c, d] = ["A", "B", "C", "D"].map(|name| room.through(&other).join(name));
    clock.advance(100);
    room.post_as(&a.id, "/start").expect(200);
    for game in [&a, &b, &c, &d] {
        game.guess("238").expect(200);
    }
    clock.advance(10);
    a.guess("280").expect(200);
    b.guess("280").expect(200);
    assert_eq!(room.column("rank"), json!([1, 1, null, null]));
    let late = room.join("E");
    clock.advance(30);
    c.guess("280").expect(200);
    late.guess("280").expect(200);
    assert_eq!(room.column("history")[3], json!([{"attempt": 1, "ball": 1, "strike": 1}]));
    assert_eq!(room.read()["ms_left"], 560_000);

    d.guess("123").expect(200);
    let end = room.read();
    assert_eq!((&end["status"], &end["ms_left"]), (&json!("finished"), &json!(null)));
    assert_eq!(end["revision"], 1 + 5 + 1 + 9);
    assert_eq!(column(&end, "rank"), json!([2, 2, 4, null, 1]));
    assert_eq!(column(&end, "elapsed_ms"), json!([10_000, 10_000, 40_000, null, 30_000]));
    assert_eq!(column(&end, "wins"), json!([0, 0, 0, 0, 1]));
    assert_eq!(column(&end, "secret"), json!(vec!["280"; 5]));
    assert_eq!(column(&end, "history")[3], d.read()["history"]);
}

fn the_deadline_ends_a_race(deploy: Deploy) {
    let clock = TestClock::default();
    let room = deploy(clock.config())[0].create_room(json!({"secret": "280", "time_limit": 60}));
    let [solved, running] = ["A", "B"].map(|name| room.join(name));
    room.as_host("/start").expect(200);
    solved.guess("280").expect(200);
    clock.advance(59);
    let in_time = running.guess_as("123", 1).expect(200);
    clock.advance(1);
    running.guess("280").expect_problem(409, "game_over");
    running.post("/give-up", "").expect_problem(409, "game_over");
    assert_eq!(running.guess_as("123", 1).expect(200), in_time);
    assert_eq!(room.column("status"), json!(["solved", "timed_out"]));
    assert_eq!(running.read()["secret"], "280");
}

#[test]
fn the_host_starts_with_one_player_and_a_player_with_two() {
    let server = TestServer::start();
    let room = server.create_room(json!({}));
    room.as_host("/start").expect_problem(409, "too_few_players");
    let game = room.join("A");
    room.post_as(&game.id, "/start").expect_problem(409, "too_few_players");
    assert_eq!(
        (&game.read()["status"], &game.read()["can_guess"]),
        (&json!("waiting"), &json!(false))
    );
    for reply in [game.guess("123"), game.guess("1"), game.post("/give-up", "")] {
        reply.expect_problem(409, "not_started");
    }
    let started = room.as_host("/start").expect(200);
    assert_eq!(room.post_as(&game.id, "/start").expect(200)["revision"], started["revision"]);
    assert_eq!(game.read()["can_guess"], true);

    let hosted = server.create_room(json!({"start": "host"}));
    let [game, _] = ["A", "B"].map(|name| hosted.join(name));
    hosted.post_as(&game.id, "/start").expect_problem(403, "not_allowed");
    hosted.as_host("/start").expect(200);
}

#[test]
fn only_a_player_who_has_solved_learns_the_secret_before_the_finish() {
    let server = TestServer::start();
    let room = server.create_room(json!({"secret": "280", "max_attempts": 1}));
    let [solved, lost, gave_up, running] = ["A", "B", "C", "D"].map(|name| room.join(name));
    room.as_host("/start").expect(200);
    solved.guess("280").expect(200);
    let losing = json!({"ball": 1, "strike": 0, "attempt": 1, "solved": false, "attempts_left": 0});
    assert_eq!(lost.guess("123").expect(200), losing);
    assert_eq!(gave_up.post("/give-up", "").expect(200).get("secret"), None);
    assert_eq!(solved.read()["secret"], "280");
    solved.get("/review").expect(200);
    for game in [&lost, &gave_up, &running] {
        assert_eq!(game.read().get("secret"), None);
        game.get("/review").expect_problem(409, "room_in_progress");
        game.post("/hints", "").expect_problem(403, "hints_off");
    }

    room.post_as(&solved.id, "/finish").expect_problem(403, "not_allowed");
    let finished = room.as_host("/finish").expect(200);
    assert_eq!(room.as_host("/finish").expect(200), finished);
    assert_eq!(column(&finished, "status"), json!(["solved", "lost", "gave_up", "stopped"]));
    for game in [&lost, &gave_up, &running] {
        assert_eq!(game.read()["secret"], "280");
        assert_eq!(game.get("/review").expect(200)["secret"], "280");
    }
    assert_eq!(lost.guess_as("123", 1).expect(200), losing);
}

#[test]
fn an_open_race_treats_each_game_as_a_solo_one_and_stays_open() {
    let server = TestServer::start();
    let room = server.create_room(json!({"start": "now", "secret": "280", "max_attempts": 1}));
    let game = room.join("A");
    game.get("/review").expect_problem(409, "game_in_progress");
    game.post("/hints", "").expect_problem(403, "hints_off");
    for _ in ["the guess", "its replay"] {
        assert_eq!(game.guess_as("123", 1).expect(200)["secret"], "280");
    }
    game.get("/review").expect(200);
    assert_eq!(room.join("B").post("/give-up", "").expect(200)["secret"], "280");
    assert_eq!(room.read()["status"], "playing");
    assert_eq!(room.column("history")[0], json!([{"attempt": 1, "ball": 1, "strike": 0}]));
}

#[test]
fn a_race_can_be_called_off_before_its_start() {
    let server = TestServer::with(Config::default().fixed_secret("280"));
    let room = server.create_room(json!({}));
    let game = room.join("A");
    room.as_host("/finish").expect(200);
    assert_eq!(room.as_host("/start").expect(200)["status"], "finished");
    game.guess("280").expect_problem(409, "game_over");
    assert_eq!(
        (&game.read()["status"], &game.read()["secret"]),
        (&json!("stopped"), &json!("280"))
    );
}
