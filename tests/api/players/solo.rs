use number_baseball::Config;
use serde_json::{Value, json};

use super::DAY;
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{Game, TestClock, TestServer, at_once};

on_every_store![games_count_by_the_pages_rules, of_120_games_ended_at_once_each_counts_once];

fn play(game: Game, guesses: &[&str]) -> Game {
    guesses.iter().for_each(|guess| drop(game.guess(guess).expect(200)));
    game
}

fn games_count_by_the_pages_rules(deploy: Deploy) {
    let [one, other] = deploy(TestClock::default().config().fixed_secret("280"));
    let mina = one.create_player("Mina");
    let start = |options: Value| other.game(&mina.start("/games", options).id);
    play(start(json!({})), &["134", "238", "280"]).guess_as("280", 3).expect(200);
    let hinted = start(json!({}));
    hinted.post("/hints", "").expect(200);
    play(hinted, &["280"]).delete().expect(204);
    play(start(json!({"max_attempts": 1})), &["134"]);
    let given_up = start(json!({"repeats": true}));
    given_up.post("/give-up", "").expect(200);
    given_up.post("/give-up", "").expect(200);

    play(start(json!({"secret": "123"})), &["123"]);
    play(start(json!({})), &["134"]).delete().expect(204);
    play(one.create(json!({})), &["280"]);
    let running = play(start(json!({})), &["134"]);

    let profile = other.player(&mina.key).me();
    let expected = json!([
        {"length": 3, "zero": "anywhere", "repeats": false, "hard": false, "played": 3, "won": 2,
         "attempts": 4, "best": 3, "histogram": [1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0]},
        {"length": 3, "zero": "anywhere", "repeats": true, "hard": false, "played": 1, "won": 0,
         "attempts": 0, "best": null, "histogram": [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]},
    ]);
    assert_eq!(profile["solo"], expected);
    assert_eq!(
        profile["open"],
        json!([{"game": running.id, "kind": "solo", "attempts": 1, "your_turn": true}])
    );
    assert_eq!(mina.listed("results", "status"), json!(["gave_up", "lost", "solved", "solved"]));
    assert_eq!(mina.listed("results", "hints_used"), json!([0, 0, 1, 0]));
}

fn of_120_games_ended_at_once_each_counts_once(deploy: Deploy) {
    let apis = deploy(Config::default().fixed_secret("280"));
    let mina = apis[0].create_player("Mina");
    let games: Vec<_> = (0..120).map(|_| mina.start("/games", "").id).collect();
    // Each winning guess is sent twice, once to each replica.
    at_once(240, |n| apis[n % 2].game(&games[n / 2]).guess_as("280", 1).expect(200));
    for profile in at_once(4, |n| apis[n % 2].player(&mina.key).me()) {
        assert_eq!((&profile["solo"][0]["played"], &profile["open"]), (&json!(120), &json!([])));
        assert_eq!(profile["results"].as_array().unwrap().len(), 100);
    }
}

#[test]
fn reading_the_profile_while_games_are_made_and_ended_loses_none() {
    let server = TestServer::with(Config::default().fixed_secret("280"));
    let mina = server.create_player("Mina");
    at_once(8, |n| {
        for _ in 0..30 {
            if n < 4 { drop(mina.me()) } else { drop(play(mina.start("/games", ""), &["280"])) }
        }
    });
    assert_eq!(mina.me()["solo"][0]["played"], 120);
}

#[test]
fn a_result_outlives_its_game_and_gives_the_same_review() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().fixed_secret("280"));
    let mina = server.create_player("Mina");
    let game = play(mina.start("/games", json!({"max_attempts": 4})), &["134", "238", "280"]);
    let review = game.get("/review").expect(200);
    mina.start("/games", "");
    clock.advance(DAY);

    game.get("").expect(404);
    let mut profile = mina.me();
    assert_eq!(profile["open"], json!([]));
    let result = profile["results"][0].as_object_mut().unwrap();
    let taken = ["length", "zero", "repeats", "hard", "max_attempts", "secret", "guesses"];
    result.retain(|field, _| taken.contains(&field.as_str()));
    assert_eq!(server.post("/solver/review", json!(result)).expect(200), review);
}

#[test]
fn a_long_games_result_keeps_its_count_and_its_first_100_guesses() {
    let server = TestServer::with(Config::default().fixed_secret("280"));
    let mina = server.create_player("Mina");
    play(play(mina.start("/games", ""), &["134"; 101]), &["280"]);
    let profile = mina.me();
    assert_eq!(profile["results"][0]["guesses"], json!(vec!["134"; 100]));
    assert_eq!(profile["results"][0]["attempts"], 102);
    assert_eq!(
        (&profile["solo"][0]["best"], &profile["solo"][0]["histogram"][11]),
        (&json!(102), &json!(1))
    );
}

#[test]
fn games_that_were_never_touched_drop_out_before_a_begun_one_or_a_puzzle() {
    let server = TestServer::with(Config::default().fixed_secret("280"));
    let mina = server.create_player("Mina");
    let (daily, begun) =
        (mina.start("/daily/today/games", ""), play(mina.start("/games", ""), &["134"]));
    let untouched: Vec<_> = (0..60).map(|_| mina.start("/games", "").id).collect();
    let kept = untouched[12..].iter().rev().chain([&begun.id, &daily.id]);
    assert_eq!(mina.listed("open", "game"), json!(Vec::from_iter(kept)));
}

#[test]
fn asking_a_full_store_again_and_again_costs_no_running_game_its_count() {
    let server = TestServer::with(Config::default().fixed_secret("280").max_games(1));
    let mina = server.create_player("Mina");
    let game = mina.start("/games", "");
    (0..200).for_each(|_| drop(mina.post("/games", "").expect_problem(503, "store_full")));
    play(game, &["280"]);
    assert_eq!(mina.me()["solo"][0]["won"], 1);
}
