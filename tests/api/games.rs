use number_baseball::Config;
use serde_json::json;

use crate::harness::{TestClock, TestServer};

#[test]
fn a_game_made_with_no_body_has_the_default_rules() {
    let server = TestServer::with(TestClock::default().config());
    let reply = server.post("/games", "");
    let id = reply.json["id"].as_str().unwrap();
    let expected = json!({
        "id": id, "status": "playing", "length": 3, "zero": "anywhere", "repeats": false, "hard": false,
        "max_attempts": null, "attempts": 0, "hints_used": 0, "history": [],
        "created_at": "2026-12-25T09:00:00Z", "expires_at": "2026-12-26T09:00:00Z",
    });
    assert_eq!(reply.expect(201), expected);
    assert_eq!(reply.header("location"), Some(format!("/games/{id}").as_str()));
    assert_eq!(reply.header("cache-control"), Some("no-store"));
    assert_eq!(uuid::Uuid::parse_str(id).unwrap().get_version_num(), 4);
}

#[test]
fn the_secret_is_in_no_reply_before_the_end() {
    let server = TestServer::start();
    let created = server.post("/games", json!({"length": 5, "secret": "97531", "max_attempts": 3}));
    let game = server.game(created.json["id"].as_str().unwrap());
    for reply in [created, game.guess("12345"), game.guess("1"), game.get(""), game.get("/review")]
    {
        assert!(!reply.text.replace(&game.id, "").contains("97531"), "{}", reply.text);
    }
}

#[test]
fn the_guess_that_loses_shows_the_secret_and_earlier_replays_do_not() {
    let server = TestServer::start();
    let game = server.create(json!({"secret": "280", "max_attempts": 2}));
    let first = json!({"ball": 0, "strike": 0, "attempt": 1, "solved": false, "attempts_left": 1});
    let last = json!({"ball": 1, "strike": 1, "attempt": 2, "solved": false, "attempts_left": 0, "secret": "280"});
    for _ in ["counted", "replayed"] {
        assert_eq!(game.guess_as("134", 1).expect(200), first);
        assert_eq!(game.guess_as("238", 2).expect(200), last);
    }
    assert_eq!(game.read()["status"], "lost");
    game.guess("280").expect_problem(409, "game_over");
    game.post("/give-up", "").expect_problem(409, "game_over");
}

#[test]
fn a_right_guess_on_the_last_attempt_wins() {
    let server = TestServer::start();
    let game = server.create(json!({"secret": "280", "max_attempts": 1}));
    let won = json!({"ball": 0, "strike": 3, "attempt": 1, "solved": true, "attempts_left": 0});
    assert_eq!(game.guess("280").expect(200), won);
    game.post("/give-up", "").expect_problem(409, "game_over");
}

#[test]
fn giving_up_shows_the_secret_and_can_be_repeated() {
    let server = TestServer::start();
    let game = server.create_280();
    let ended = game.post("/give-up", "").expect(200);
    assert_eq!((&ended["status"], &ended["secret"]), (&json!("gave_up"), &json!("280")));
    assert_eq!(game.post("/give-up", "").expect(200), ended);
    game.guess("280").expect_problem(409, "game_over");
}

#[test]
fn a_guess_is_judged_in_the_documented_order() {
    let server = TestServer::start();
    let missing = server.game("no-such-id");
    missing.post("/guesses", json!({"guess": true})).expect_problem(422, "invalid_request");
    missing.guess("abc").expect_problem(404, "game_not_found");

    let game = server.create_280();
    game.guess_as("112", 7).expect_problem(422, "repeated_digit");
    game.guess_as("123", 2).expect_problem(409, "attempt_mismatch");
    game.guess_as("123", 1).expect(200);
    for attempt in [1, 3, 65_537, u64::MAX] {
        game.guess_as("456", attempt).expect_problem(409, "attempt_mismatch");
    }
    assert_eq!(game.guess("280").expect(200)["attempt"], 2);
    game.guess("abc").expect_problem(409, "game_over");
    game.guess_as("456", 1).expect_problem(409, "game_over");
    let replay = game.guess_as("1 2 3", 1);
    assert_eq!(
        (replay.header("idempotent-replayed"), &replay.json["solved"]),
        (Some("true"), &json!(false))
    );
}

#[test]
fn a_game_holds_ten_thousand_guesses_and_can_still_be_reviewed() {
    let server = TestServer::start();
    let game = server.create_280();
    for _ in 0..10_000 {
        game.guess("123").expect(200);
    }
    game.guess("280").expect_problem(409, "too_many_guesses");
    game.guess_as("280", 10_001).expect_problem(409, "too_many_guesses");
    game.guess_as("280", 10_002).expect_problem(409, "attempt_mismatch");
    game.guess_as("123", 10_000).expect(200);
    game.post("/give-up", "").expect(200);
    assert_eq!(game.get("/review").expect(200)["turns"][9_999]["extra_guesses"], 1.0);
}

#[test]
fn a_trailing_slash_and_the_ids_case_make_no_difference() {
    let server = TestServer::start();
    let id = server.post("/games/", "").expect(201)["id"].as_str().unwrap().to_owned();
    let shouted = server.game(&id.to_uppercase());
    shouted.post("/guesses/", json!({"guess": "123"})).expect(200);
    assert_eq!(shouted.get("/").expect(200)["id"], id);
    server.get("/healthz/").expect(200);
}

#[test]
fn a_fixed_secret_replaces_the_draw_wherever_it_fits() {
    let server = TestServer::with(Config::default().fixed_secret("280"));
    let secret = |options| {
        server.create(options).post("/give-up", "").expect(200)["secret"]
            .as_str()
            .unwrap()
            .to_owned()
    };
    assert_eq!(secret(json!({})), "280");
    assert_eq!(secret(json!({"secret": "123"})), "123");
    assert!(!secret(json!({"zero": "never"})).contains('0'));
    assert_eq!(secret(json!({"length": 4})).len(), 4);
}
