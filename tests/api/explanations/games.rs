use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::{Value, json};

use super::checker::{Checker, every_rule_set};
use super::{largest_step, list};
use crate::harness::TestServer;

/// Turns are written as `682 0B1S`.
fn history_of(turns: &str) -> Value {
    let turn = |text: &str| {
        let (guess, score) = text.split_once(' ').unwrap();
        let count = |at: usize| score.as_bytes()[at] - b'0';
        json!({"guess": guess, "ball": count(0), "strike": count(2)})
    };
    turns.split(", ").map(turn).collect()
}

fn checked(server: &TestServer, checker: &Checker, history: &Value) -> Value {
    let mut body = checker.rules.clone();
    body["history"] = history.clone();
    let reply = server.post("/solver/explain", &body).expect(200);
    assert_eq!(reply["remaining"], checker.secrets(list(history)).len(), "{body}");
    assert_eq!(reply["digits"], checker.digits(list(history)), "{body}");
    checker.check_steps(list(history), list(&reply["steps"]));
    reply
}

const LOCK: &str = "682 0B1S, 614 1B0S, 206 2B0S, 738 0B0S, 780 1B0S";

#[test]
fn the_well_known_lock_opens_in_five_steps_of_one_clue() {
    let checker = Checker::new(3, "anywhere", false);
    let reply = checked(&TestServer::start(), &checker, &history_of(LOCK));
    assert_eq!(checker.secrets(list(&history_of(LOCK))), ["042"]);
    let turns: Value = list(&reply["steps"]).iter().map(|step| step["turns"].clone()).collect();
    assert_eq!(turns, json!([[4], [5], [3], [1], [2]]));
    let facts = json!([{"digit": 0, "is": "present"}, {"digit": 0, "is": "not_at", "place": 3}]);
    assert_eq!(reply["steps"][1]["facts"], facts);
}

#[test]
#[should_panic(expected = "does not follow")]
fn the_checker_refuses_a_step_that_names_the_wrong_turn() {
    let step = json!({"turns": [1], "facts": [{"digit": 3, "is": "absent"}]});
    Checker::new(3, "anywhere", false).check_steps(list(&history_of(LOCK)), &[step]);
}

#[test]
fn brute_force_confirms_every_step_under_every_rule_set() {
    let (server, mut rng) = (TestServer::start(), StdRng::seed_from_u64(42));
    let (mut sizes, mut other_cases) = (BTreeSet::new(), 0);
    for checker in every_rule_set() {
        let games = [48, 16, 4][checker.rules["length"].as_u64().unwrap() as usize - 3];
        for game in 0..games {
            let history =
                checker.play([6, 5, 7, 2, 4, 8, 1, 3][game / 2 % 8], game % 2 == 1, &mut rng);
            let steps = &checked(&server, &checker, &history)["steps"];
            sizes.insert(largest_step(steps));
            other_cases += list(steps).iter().filter(|step| step["other_case"].is_object()).count();
        }
    }
    assert!((0..=4).all(|size| sizes.contains(&size)), "{sizes:?}");
    assert!(other_cases > 100, "{other_cases}");
}

#[test]
fn what_takes_more_than_four_turns_is_a_last_step_that_lists_them_all() {
    let history = history_of("8799 2B0S, 1397 2B0S, 6089 1B0S, 4209 1B0S, 6501 1B0S, 8629 1B0S");
    let reply = checked(&TestServer::start(), &Checker::new(4, "anywhere", true), &history);
    assert_eq!(largest_step(&reply["steps"]), list(&history).len());
}

#[test]
fn a_history_that_proves_nothing_has_no_steps() {
    let (server, checker) = (TestServer::start(), Checker::new(3, "never", false));
    for history in [json!([]), history_of("123 1B1S")] {
        assert_eq!(checked(&server, &checker, &history)["steps"], json!([]));
    }
    assert_eq!(server.post("/solver/explain", "").expect(200)["remaining"], 720);
}

#[test]
fn it_refuses_what_the_solver_refuses_in_the_same_words() {
    let server = TestServer::start();
    let too_long = vec![json!({"guess": "123", "ball": 0, "strike": 0}); 101];
    for body in [
        json!({"history": history_of("123 0B0S, 456 1B0S, 321 1B0S")}),
        json!({"history": history_of("123 1B2S")}),
        json!({"history": history_of("123 9B9S")}),
        json!({"history": history_of("113 1B0S")}),
        json!({"history": history_of("123 1B0S"), "max_attempts": 1}),
        json!({"history": too_long}),
        json!({"level": "easy"}),
    ] {
        let refusal = server.post("/solver/explain", &body).expect(422);
        assert_eq!(refusal, server.post("/solver", &body).expect(422));
    }
}

#[test]
fn a_hint_explains_itself_when_asked_and_still_counts_once_a_turn() {
    let server = TestServer::start();
    let game = server.create_280();
    for guess in ["134", "820"] {
        game.guess(guess).expect(200);
    }
    let explained = game.post("/hints", json!({"explain": true})).expect(200);
    assert_eq!(game.read()["hints_used"], 1);
    let mut expected = game.post("/hints", json!({"explain": false})).expect(200);
    assert_eq!((expected.get("steps"), &game.read()["hints_used"]), (None, &json!(1)));
    let reply = server.post("/solver/explain", json!({"history": game.read()["history"]})).json;
    (expected["digits"], expected["steps"]) = (reply["digits"].clone(), reply["steps"].clone());
    assert_eq!(explained, expected);
    game.post("/hints", json!({"explain": "yes"})).expect_problem(422, "invalid_request");

    let daily = server.post("/daily/today/games", "").expect(201);
    let daily = server.game(daily["id"].as_str().unwrap());
    daily.post("/hints", json!({"explain": true})).expect_problem(403, "hints_off");
}

#[test]
fn a_game_longer_than_the_solver_takes_is_explained_by_its_own_turn_numbers() {
    let server = TestServer::start();
    let game = server.create_280();
    for guess in ["238"; 120].into_iter().chain(["134"]) {
        game.guess(guess).expect(200);
    }
    let steps = &game.post("/hints", json!({"explain": true})).expect(200)["steps"];
    assert_eq!((&steps[0]["turns"], &steps[1]["turns"]), (&json!([121]), &json!([1])));
}

#[test]
fn a_review_has_what_was_known_after_each_turn_that_added_to_it() {
    let (server, checker) = (TestServer::start(), Checker::new(3, "anywhere", false));
    let guesses = ["238", "134", "134", "820", "028", "280"];
    let review = server.post("/solver/review", json!({"secret": "280", "guesses": guesses})).json;
    let turns = list(&review["turns"]);
    let mut known = checker.digits(&[]);
    for (index, turn) in turns.iter().enumerate() {
        assert_ne!(turn.get("digits"), Some(&known));
        known = turn.get("digits").cloned().unwrap_or(known);
        assert_eq!(known, checker.digits(&turns[..=index]), "after turn {}", index + 1);
    }
}
