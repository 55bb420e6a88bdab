use std::collections::BTreeSet;

use number_baseball::Config;
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::DAY;
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{
    Game, KeepIn, League, Player, TestClock, TestServer, at_once, on_local_stores,
};

on_every_store![
    points_decide_the_rank_and_a_tie_shares_it,
    twelve_requests_at_once_get_one_round,
    eight_bots_get_the_points_that_they_counted_themselves,
    leaving_and_joining_again_replays_nothing,
    no_reply_shows_what_its_reader_has_not_earned,
];

fn points_decide_the_rank_and_a_tie_shares_it(deploy: Deploy) {
    let [server, other] = deploy(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({"rounds": 3, "max_attempts": 2}));
    let [_ara, mina, jun, sol] = ["Ara", "Mina", "Jun", "Sol"].map(|name| league.new_member(name));
    league.play(&mina, &["238", "280"]);
    league.play(&mina, &["238", "820"]);
    league.play(&mina, &["238", "280"]);
    league.try_start(&mina).expect_problem(409, "already_played");
    league.play(&jun, &["280"]);
    league.play(&jun, &["238"]).delete().expect(204);
    league.play(&jun, &["238"]);
    league.start(&sol).post("/give-up", "").expect(200);
    league.play(&sol, &["280"]);
    league.play(&sol, &["238", "280"]);

    league.skill_points();
    let table =
        other.player(&jun.key).send("GET", &league.path(""), "").expect(200)["table"].clone();
    let expected = json!([
        {"member": 4, "name": "Sol", "rank": 1, "points": 3, "skill_points": 0.0, "retakes": 0, "played": 3, "solved": 2, "average": 1.5, "results": [0, 1, 2]},
        {"member": 2, "name": "Mina", "rank": 2, "points": 2, "skill_points": 0.0, "retakes": 0, "played": 3, "solved": 2, "average": 2.0, "results": [2, 0, 2]},
        {"member": 3, "name": "Jun", "rank": 2, "points": 2, "skill_points": 0.0, "retakes": 0, "played": 2, "solved": 1, "average": 1.0, "results": [1, 0, null], "you": true},
        {"member": 1, "name": "Ara", "rank": 4, "points": 0, "skill_points": 0.0, "retakes": 0, "played": 0, "solved": 0, "average": null, "results": [null, null, null]},
    ]);
    assert_eq!(table, expected);
}

fn twelve_requests_at_once_get_one_round(deploy: Deploy) {
    let apis = deploy(Config::default().fixed_secret("280"));
    let league = apis[0].create_series(json!({}));
    let mina = league.new_member("Mina");
    for round in 1..=5 {
        let replies = at_once(12, |n| league.try_start(&apis[n % 2].player(&mina.key)));
        let count = |status| replies.iter().filter(|reply| reply.status == status).count();
        assert_eq!((count(201), count(200)), (1, 11));
        let id = replies[0].json["id"].as_str().unwrap();
        for reply in &replies {
            let game = &reply.json;
            assert_eq!(
                json!([game["id"], game["league"], game["round"]]),
                json!([id, league.code, round])
            );
        }
        assert_eq!(mina.listed("open", "round"), json!([round]));
        apis[1].game(id).post("/hints", "").expect_problem(403, "hints_off");
        at_once(4, |n| apis[n % 2].game(id).guess_as("280", 1).expect(200));
    }
    assert_eq!(league.column("points"), json!([5 * 12]));
    assert_eq!(mina.listed("results", "kind"), json!(vec!["league"; 5]));
    assert_eq!(mina.me()["solo"], json!([]));
}

fn eight_bots_get_the_points_that_they_counted_themselves(deploy: Deploy) {
    let apis = deploy(Config::default());
    let league = apis[0].create_series(json!({"rounds": 60, "max_attempts": 6}));
    let counted = at_once(8, |bot| {
        let key = league.through(&apis[bot % 2]).new_member(&format!("Bot {bot}")).key;
        let mut rng = StdRng::seed_from_u64(bot as u64);
        let play_round = |round: usize| {
            let id = league.start(&apis[round % 2].player(&key)).id;
            // Reading the table meanwhile races with the other bots' entries.
            league.through(&apis[bot % 2]).get("").expect(200);
            solve(&apis[(round + bot) % 2].game(&id), &mut rng)
        };
        (0..60).map(play_round).collect::<Vec<_>>()
    });

    let table = league.get("?results=all").expect(200)["table"].clone();
    for (bot, results) in counted.iter().enumerate() {
        let name = format!("Bot {bot}");
        let row = table.as_array().unwrap().iter().find(|row| row["name"] == name).unwrap();
        let points: u64 = results.iter().filter(|&&attempts| attempts > 0).map(|n| 7 - n).sum();
        assert_eq!((&row["points"], &row["results"]), (&json!(points), &json!(results)));
    }
    assert_eq!(league.column("results"), json!(vec![Value::Null; 8]));
}

/// Returns the attempts, or 0 for a game that was lost.
fn solve(game: &Game, rng: &mut StdRng) -> u64 {
    let codes = (0..1_000).map(|number| [number / 100, number / 10 % 10, number % 10]);
    let mut possible: Vec<_> = codes.filter(|[a, b, c]| a != b && b != c && a != c).collect();
    loop {
        let guess = *possible.choose(rng).unwrap();
        let result = game.post("/guesses", json!({"guess": guess})).expect(200);
        if result["solved"] == true {
            return result["attempt"].as_u64().unwrap();
        } else if result["attempts_left"] == 0 {
            return 0;
        }
        possible.retain(|&secret| {
            let strike = (0..3).filter(|&place| guess[place] == secret[place]).count();
            let ball = guess.iter().filter(|digit| secret.contains(digit)).count() - strike;
            result["ball"] == ball && result["strike"] == strike
        });
    }
}

fn leaving_and_joining_again_replays_nothing(deploy: Deploy) {
    let [server, _] = deploy(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({"rounds": 3}));
    let mina = league.new_member("Mina");
    league.start(&mina).post("/give-up", "").expect(200);
    let second = league.play(&mina, &["238"]);
    mina.send("DELETE", &league.path("/members/1"), "").expect(204);
    league.try_start(&mina).expect_problem(403, "not_allowed");
    assert_eq!((league.column("name"), &mina.me()["leagues"]), (json!([]), &json!([])));

    league.join(&mina).expect(201);
    assert_eq!(league.try_start(&mina).expect(200)["id"], second.id);
    league.remove(2).expect(204);
    second.guess("280").expect(200);
    league.join(&mina).expect(201);
    assert_eq!(
        (league.column("member"), league.column("results")),
        (json!([3]), json!([[0, 2, null]]))
    );
}

fn no_reply_shows_what_its_reader_has_not_earned(deploy: Deploy) {
    let [server, _] = deploy(Config::default().fixed_secret("28019"));
    let league = server.create_series(json!({"length": 5}));
    let [mina, jun] = ["Mina", "Jun"].map(|name| league.new_member(name));
    let hers = [league.play(&mina, &["73456", "28019"]), league.play(&mina, &["73456"])];
    let his = league.start(&jun);
    let seen = [
        league.join(&jun).text,
        league.try_start(&jun).text,
        jun.send("GET", &league.path("?results=all"), "").text,
        jun.send("GET", "/me", "").text,
        his.get("/review").text,
    ];
    // A random id or code could hold the same five digits.
    let seen = seen.concat().replace(&his.id, "").replace(&league.code, "");
    for hidden in ["28019", "73456", &hers[0].id, &hers[1].id, &mina.key[..16], &league.host_key] {
        assert!(!seen.contains(hidden), "{hidden} is in {seen}");
    }
}

#[test]
fn a_round_that_could_not_be_made_is_still_to_play() {
    on_local_stores(|store| {
        let clock = TestClock::default();
        let server =
            TestServer::with(clock.config().keep_in(store).fixed_secret("280").max_games(1));
        let league = server.create_series(json!({"rounds": 2}));
        let [mina, jun] = ["Mina", "Jun"].map(|name| league.new_member(name));
        let only_game = league.start(&mina);
        league.try_start(&jun).expect_problem(503, "store_full");
        only_game.delete().expect(204);
        clock.advance(DAY);
        assert_eq!(league.column("results"), json!([[0, null], [null, null]]));
        assert_eq!(league.try_start(&jun).expect(200)["round"], 1);
    });
}

#[test]
fn a_rounds_secret_is_the_same_for_all_only_if_the_host_says_so() {
    let server = TestServer::start();
    let secrets = |league: &League, player: &Player| -> Vec<String> {
        let give_up =
            |_| league.start(player).post("/give-up", "").expect(200)["secret"].to_string();
        (0..10).map(give_up).collect()
    };
    let mut lists = BTreeSet::new();
    for (same_secrets, distinct_lists) in [(Value::Null, 2), (json!(true), 3), (json!(false), 5)] {
        let league = server.create_series(json!({"length": 5, "same_secrets": same_secrets}));
        lists.extend(["Mina", "Jun"].map(|name| secrets(&league, &league.new_member(name))));
        assert_eq!(lists.len(), distinct_lists);
    }
    assert!(lists.iter().all(|list| BTreeSet::from_iter(list).len() > 5));
}

#[test]
fn a_class_of_40_behind_one_address_fits_the_default_limits() {
    let server = TestServer::with(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({}));
    at_once(40, |n| {
        let pupil = league.new_member(&format!("Pupil {n}"));
        (0..10).for_each(|_| drop(league.play(&pupil, &["280"])));
    });
    assert_eq!(league.column("points"), json!(vec![120; 40]));
}
