//! Skill points: a round's points with the luck taken out.

use std::collections::HashMap;

use number_baseball::Config;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{Api, Binary, Database, League, PausedServer, Player, TestServer, command};

on_every_store![
    a_lucky_guess_wins_on_points_and_good_play_on_skill,
    a_row_has_the_sum_of_its_reviews
];

/// What the public review says a round under these options is worth.
fn by_the_review(server: &Api, mut game: Value, max_attempts: f64, guesses: &[&str]) -> f64 {
    game["guesses"] = guesses.into();
    let summary = &server.post("/solver/review", game).expect(200)["summary"];
    let figure = |name: &str| summary[name].as_f64().unwrap();
    (max_attempts + 1.0 - figure("par") - figure("extra_guesses")).max(0.0)
}

#[track_caller]
fn assert_near(figure: &Value, expected: f64, within: f64) {
    assert!((figure.as_f64().unwrap() - expected).abs() <= within, "{figure} is not {expected}");
}

fn play_by_the_hints(server: &Api, league: &League, player: &Player) {
    let game = league.start(player);
    while game.read()["status"] == "playing" {
        let clue = |turn: &Value| json!({"guess": turn["guess"], "ball": turn["ball"], "strike": turn["strike"]});
        let history = Value::from_iter(game.read()["history"].as_array().unwrap().iter().map(clue));
        let hint = server.post("/solver", json!({"history": history})).expect(200);
        game.guess(hint["guess"].as_str().unwrap()).expect(200);
    }
}

fn a_lucky_guess_wins_on_points_and_good_play_on_skill(deploy: Deploy) {
    let [server, _] = deploy(Config::default().fixed_secret("987"));
    for (rank_by, expected) in [
        ("points", json!([["Lucky", 1], ["Perfect", 2], ["Twin", 2]])),
        ("skill", json!([["Perfect", 1], ["Twin", 1], ["Lucky", 3]])),
    ] {
        let league = server.create_series(json!({"rank_by": rank_by}));
        league.play(&league.new_member("Lucky"), &["012", "012", "987"]);
        for name in ["Perfect", "Twin"] {
            play_by_the_hints(&server, &league, &league.new_member(name));
        }
        league.skill_points();
        assert_eq!(league.rows("", &["name", "rank"]), expected);
        assert_eq!(league.change(json!({"closed": true})).expect(200)["final"], true);
        league.remove(2).expect(204);
        let mut others = expected.as_array().unwrap().clone();
        others.retain(|row| row[0] != "Perfect");
        assert_eq!(league.rows("", &["name", "rank"]), json!(others));
    }
}

fn a_row_has_the_sum_of_its_reviews(deploy: Deploy) {
    let [server, other] = deploy(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({"max_attempts": 6}));
    let mina = other.player(&league.new_member("Mina").key);
    let (lost, wasted) = (["012", "345", "678", "128", "820", "208"], ["012"; 6]);
    let rounds: [&[&str]; 4] = [&["280"], &["238", "820", "280"], &lost, &wasted];
    rounds.iter().for_each(|guesses| drop(league.play(&mina, guesses)));
    league.play(&mina, &["012"]).post("/give-up", "").expect(200);
    league.play(&mina, &["012"]).delete().expect(204);

    let worth =
        rounds.map(|guesses| by_the_review(&server, json!({"secret": "280"}), 6.0, guesses));
    assert!(worth[2] > 0.0 && worth[3] == 0.0, "{worth:?}");
    assert_eq!(league.skill_points(), json!([(worth.iter().sum::<f64>() * 100.0).round() / 100.0]));
    let listed = league.rounds(1, "skill_points");
    for (figure, expected) in
        listed.as_array().unwrap().iter().rev().zip(worth.into_iter().chain([0.0; 2]))
    {
        assert_near(figure, expected, 1e-6);
    }
}

#[test]
fn they_exist_for_three_digits_and_for_four_without_repeats() {
    for (length, repeats, hard, exist) in [
        (3, true, false, true),
        (3, false, true, true),
        (4, false, false, true),
        (4, true, false, false),
        (5, false, false, false),
    ] {
        let (secret, opening) = (&"28019"[..length], &"34567"[..length]);
        let server = TestServer::with(Config::default().fixed_secret(secret));
        let mut options = json!({"length": length, "repeats": repeats, "hard": hard});
        let league = server.create_series(options.clone());
        league.play(&league.new_member("Mina"), &[opening, secret]);
        if exist {
            options["secret"] = secret.into();
            assert_near(
                &league.skill_points()[0],
                by_the_review(&server, options, 12.0, &[opening, secret]),
                0.005,
            );
        } else {
            assert_eq!(
                (league.skill_points(), league.rounds(1, "skill_points")),
                (json!([null]), json!([null]))
            );
            (options["name"], options["kind"], options["rank_by"]) =
                ("Class".into(), "series".into(), "skill".into());
            assert_eq!(server.post("/leagues", options).expect(422)["field"], "rank_by");
        }
    }
    let daily = TestServer::start().post("/leagues", json!({"name": "Daily", "rank_by": "skill"}));
    assert_eq!(daily.expect(422)["field"], "rank_by");
}

#[test]
fn giving_up_never_raises_a_row() {
    let (server, mut rng) =
        (TestServer::with(Config::default().fixed_secret("280")), StdRng::seed_from_u64(1));
    let misses = ["012", "345", "678", "128", "820", "208", "901", "284"];
    for rank_by in ["points", "skill"] {
        // Each member gives up one guess later than the one before, and the last one loses.
        let league = server.create_series(json!({"rank_by": rank_by, "max_attempts": 7}));
        for member in 0..=7 {
            let player = league.new_member(&format!("Member {member}"));
            let guesses = Vec::from_iter(misses.sample(&mut rng, member).copied());
            let game = league.play(&player, &guesses);
            game.post("/give-up", "").expect(if member < 7 { 200 } else { 409 });
        }
        league.new_member("Idle");
        league.skill_points();
        let rows = league.rows("", &["name", "rank", "points", "skill_points"]);
        let row_of =
            |name: String| rows.as_array().unwrap().iter().find(|row| row[0] == name).unwrap();
        let idle = row_of("Idle".into());
        for member in 0..7 {
            assert_eq!(
                row_of(format!("Member {member}")).as_array().unwrap()[1..],
                idle.as_array().unwrap()[1..]
            );
        }
        assert!(row_of("Member 7".into())[1].as_u64() <= idle[1].as_u64());
    }
}

/// The strategy takes the lowest code that fits. No route sets a round's secret, so the test writes
/// each one into the stored game.
#[test]
fn over_all_secrets_the_mean_skill_points_equal_the_mean_points() {
    let database = Database::new();
    let server = TestServer::with(Config::default().store(database.url()).games_per_hour(0));
    let league = server.create_series(json!({"rounds": 1000, "zero": "never"}));
    let mina = league.new_member("Mina");
    let db = Connection::open(database.path()).unwrap();
    let differ = |code: &String| (1..=9).all(|digit| code.matches(&digit.to_string()).count() < 2);
    let secrets = Vec::from_iter(
        (123..=987).map(|code| code.to_string()).filter(|code| !code.contains('0') && differ(code)),
    );
    let mut next_guesses = HashMap::new();
    for secret in &secrets {
        let game = league.start(&mina);
        let set = "UPDATE records SET record = json_set(record, '$.secret', ?1) WHERE key = 'game:' || ?2";
        assert_eq!(db.execute(set, (secret, &game.id)), Ok(1));
        let mut history = Vec::new();
        while history.last().is_none_or(|turn: &Value| turn["strike"] != 3) {
            let position = json!({"zero": "never", "history": history}).to_string();
            let lowest =
                |position: &String| server.post("/solver", position).json["candidates"][0].clone();
            let guess = next_guesses.entry(position).or_insert_with_key(lowest).clone();
            let score = game.guess(guess.as_str().unwrap()).expect(200);
            history.push(json!({"guess": guess, "ball": score["ball"], "strike": score["strike"]}));
        }
    }
    let skill_points = league.skill_points();
    assert_eq!((secrets.len(), league.column("solved")), (504, json!([504])));
    assert_near(&skill_points[0], league.column("points")[0].as_f64().unwrap(), 0.005);
}

#[test]
fn reviews_survive_kills_and_count_once() {
    let database = Database::new();
    let start = || {
        Binary::spawn(&mut command(&[
            "--port",
            "0",
            "--fixed-secret",
            "280",
            "--store",
            &database.url(),
        ]))
    };
    let (mut server, guesses) = (start(), ["012", "345", "820", "280"]);
    let league = server.create_series(json!({"rounds": 100}));
    let key = league.new_member("Mina").key;
    let db = Connection::open(database.path()).unwrap();
    let mut kills_with_reviews_owed = 0;
    for _ in 0..10 {
        (0..5).for_each(|_| drop(league.through(&server).play(&server.player(&key), &guesses)));
        drop(server);
        let owed =
            "SELECT record ->> '$.totals.unreviewed' > 0 FROM records WHERE key GLOB 'scorecard:*'";
        kills_with_reviews_owed += db.query_row(owed, [], |row| row.get::<_, u32>(0)).unwrap();
        server = start();
    }
    assert!(kills_with_reviews_owed > 0);
    let worth = by_the_review(&server, json!({"secret": "280"}), 12.0, &guesses);
    assert_near(&league.through(&server).skill_points()[0], 50.0 * worth, 0.005);
}

#[test]
fn ranks_by_skill_are_not_final_while_a_review_is_owed() {
    // This server's timers stand still, so it looks for no work until the test lets it.
    let server = PausedServer::with(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({"rank_by": "skill"}));
    let mina = league.new_member("Mina");
    league.play(&mina, &["280"]);
    let closed = league.change(json!({"closed": true})).expect(200);
    assert_eq!(json!([closed["final"], closed["table"][0]["unreviewed"]]), json!([false, 1]));
    assert_eq!(league.rounds(1, "skill_points"), json!([null]));
    assert!(league.get("/table.csv").text.contains(r#""1.00","","0""#));
    server.advance(1);
    assert!(league.skill_points()[0].as_f64() > Some(7.0));
    assert_eq!(league.get("").json["final"], true);
    assert_eq!(mina.listed("leagues", "skill_points"), league.skill_points());
}
