//! Hard mode, wherever rules are chosen. The secret 280 scores 0B0S for 134 and 1B1S for 258.

use number_baseball::Config;
use serde_json::json;

use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{TestServer, column};

on_every_store![
    a_guess_that_cannot_be_the_secret_is_refused_and_not_counted,
    a_duel_judges_the_rule_last_and_its_rematch_keeps_it,
    a_series_and_a_profile_know_hard_games
];

fn a_guess_that_cannot_be_the_secret_is_refused_and_not_counted(deploy: Deploy) {
    let [one, other] = deploy(Config::default());
    let made = one.create(json!({"hard": true, "secret": "280"}));
    let game = other.game(&made.id);
    game.guess("134").expect(200);
    let accepted = game.guess_as("258", 2).expect(200);
    let before = game.read();
    assert_eq!(before["hard"], true);

    let refusal = game.guess("567");
    let detail = refusal.expect_problem(422, "ruled_out");
    let lesson =
        "567 cannot be the secret: your second guess, 258, would then have scored 1B0S, not 1B1S.";
    assert!(detail.starts_with(lesson), "{detail}");
    let expected = json!({
        "title": "Unprocessable Content", "status": 422, "code": "ruled_out", "field": "guess",
        "guess": "567", "attempt": 2, "earlier_guess": "258", "detail": detail,
        "scored": {"ball": 1, "strike": 1}, "would_score": {"ball": 1, "strike": 0},
    });
    assert_eq!(refusal.json, expected);
    assert_eq!(game.guess("167").json["attempt"], 1, "both attempts rule it out");
    game.guess("258").expect_problem(422, "ruled_out");

    let retry = game.guess_as("258", 2);
    assert_eq!((retry.expect(200), retry.header("idempotent-replayed")), (accepted, Some("true")));
    game.guess_as("567", 7).expect_problem(409, "attempt_mismatch");
    game.guess("557").expect_problem(422, "repeated_digit");
    assert_eq!(game.read(), before);
    assert_eq!(game.guess("280").expect(200)["attempt"], 3);
    game.guess("567").expect_problem(409, "game_over");
}

fn a_duel_judges_the_rule_last_and_its_rematch_keeps_it(deploy: Deploy) {
    let [one, other] = deploy(Config::default());
    let (room, mina, jun) = one.begin_duel(json!({"hard": true}));
    jun.guess("134").expect(200);
    jun.guess("134").expect_problem(409, "waiting_for_opponent");
    mina.guess("134").expect(200);
    let revision = room.read()["revision"].clone();
    other.game(&jun.id).guess("156").expect_problem(422, "ruled_out");
    assert_eq!((&room.read()["revision"], &jun.read()["can_guess"]), (&revision, &json!(true)));

    mina.post("/give-up", "").expect(200);
    assert_eq!(room.rematch(&jun.id).read()["hard"], true);
}

fn a_series_and_a_profile_know_hard_games(deploy: Deploy) {
    let [one, other] = deploy(Config::default().fixed_secret("280"));
    let league = one.create_series(json!({"hard": true})).through(&other);
    let mina = league.new_member("Mina");
    assert_eq!(league.get("").expect(200)["hard"], true);
    let round = league.start(&mina);
    round.guess("134").expect(200);
    round.guess("156").expect_problem(422, "ruled_out");
    round.guess("280").expect(200);
    assert_eq!(league.column("points"), json!([11]));

    mina.play("/games", &["134", "156", "280"]);
    mina.start("/games", json!({"hard": true})).guess("280").expect(200);
    let tally = json!({"hard": true, "played": 1, "attempts": 2, "histogram": [0, 1]});
    mina.post("/me/imports", json!({"source": "phone", "solo": [tally]})).expect(200);
    assert_eq!(mina.listed("solo", "hard"), json!([false, true]));
    assert_eq!(mina.listed("solo", "attempts"), json!([3, 3]));
    assert_eq!(mina.listed("results", "hard"), json!([true, false, true]));
}

#[test]
fn the_coach_keeps_to_the_rule() {
    let server = TestServer::start();
    let solve = |hard| {
        let history = json!([{"guess": "012", "ball": 0, "strike": 2}]);
        server.post("/solver", json!({"hard": hard, "history": history})).expect(200)
    };
    let [easy, hard, easy_again] = [false, true, false].map(solve);
    assert_eq!((&easy["could_win"], &hard["could_win"]), (&json!(false), &json!(true)));
    assert!(easy["expected_guesses"].as_f64() < hard["expected_guesses"].as_f64());
    assert_eq!((easy_again, &hard["optimal"]), (easy, &json!(true)));

    let game = server.create(json!({"hard": true, "secret": "280"}));
    assert_eq!(game.post("/hints", "").expect(200)["expected_guesses"], 3701.0 / 720.0);
    let guesses = ["134", "258", "280"];
    guesses.iter().for_each(|guess| drop(game.guess(guess).expect(200)));
    let review_of = |guesses: &[&str]| {
        server.post("/solver/review", json!({"hard": true, "secret": "280", "guesses": guesses}))
    };
    let review = game.get("/review").expect(200);
    assert_eq!(review["summary"]["par"], 3701.0 / 720.0);
    assert_eq!(review_of(&guesses).expect(200), review);

    let refusal = review_of(&["134", "258", "567"]);
    refusal.expect_problem(422, "ruled_out");
    assert_eq!(
        (&refusal.json["field"], &refusal.json["attempt"]),
        (&json!("guesses[2]"), &json!(2))
    );
}

#[test]
fn every_level_of_the_computer_plays_a_game_that_a_person_could_have() {
    let server = TestServer::start();
    for level in ["easy", "normal", "perfect"] {
        let room = server.create_room(json!({"mode": "duel", "computer": level, "hard": true}));
        let mina = room.game_in(&room.join_with(&[], json!({"name": "Mina", "secret": "280"})));
        while mina.read()["can_guess"] == true {
            let question = json!({"hard": true, "history": mina.read()["history"]});
            let fitting = server.post("/solver", question).expect(200)["candidates"][0].clone();
            mina.guess(fitting.as_str().unwrap()).expect(200);
        }
        let replay = server.create(json!({"hard": true, "secret": "280"}));
        for turn in column(&room.read(), "history")[0].as_array().unwrap() {
            replay.guess(turn["guess"].as_str().unwrap()).expect(200);
        }
        assert_eq!(replay.read()["attempts"], mina.read()["attempts"]);
    }
}

#[cfg(unix)]
#[test]
fn the_manuals_example_plays_as_printed() {
    use crate::harness::manual::{code_blocks, expect_as_printed};
    let blocks = code_blocks(include_str!("../../docs/api.md"), "console");
    expect_as_printed(blocks[0], &TestServer::start());
}
