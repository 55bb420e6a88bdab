//! The host lets a member start again.

use number_baseball::Config;
use serde_json::json;

use crate::harness::TestServer;
use crate::harness::deploy::{Deploy, on_every_store};

on_every_store![a_retake_wipes_one_row_and_counts_once];

fn a_retake_wipes_one_row_and_counts_once(deploy: Deploy) {
    let [server, other] = deploy(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({"rounds": 3}));
    let [mina, jun] = ["Mina", "Jun"].map(|name| league.new_member(name));
    league.play(&jun, &["280"]);
    league.play(&mina, &["280"]);
    league.play(&mina, &["012", "012", "280"]);
    let running = league.play(&mina, &["012"]);
    let rows = || league.rows("", &["name", "points", "played", "retakes"]);
    for _ in 0..2 {
        league.through(&other).retake(1).expect(204);
        assert_eq!(rows(), json!([["Jun", 12, 1, 0], ["Mina", 0, 0, 1]]));
    }
    assert_eq!(
        (league.skill_points()[1].clone(), league.rounds(1, "round")),
        (json!(0.0), json!([]))
    );
    running.guess("280").expect_problem(404, "game_not_found");
    mina.comes_to_have("/open", json!([]));
    assert_eq!(mina.listed("results", "round"), json!([2, 1]));

    assert_eq!(league.play(&mina, &["280"]).read()["round"], 1);
    assert_eq!(league.rounds(1, "guesses"), json!([["280"]]));
    let skill_points = league.skill_points();
    assert_eq!(skill_points[0], skill_points[1]);
    league.retake(1).expect(204);
    assert_eq!(rows()[1], json!(["Mina", 0, 0, 2]));
}

#[test]
fn only_the_host_of_an_open_series_grants_one() {
    let server = TestServer::with(Config::default().fixed_secret("280"));
    let (league, daily) = (server.create_series(json!({})), server.create_daily_league());
    let mina = league.new_member("Mina");
    league.play(&mina, &["280"]);
    mina.send("DELETE", &league.path("/members/1/rounds"), "").expect_problem(403, "not_allowed");
    assert_eq!(league.retake(2).expect(422)["field"], "member");
    daily.join(&mina).expect(201);
    daily.retake(1).expect_problem(403, "not_allowed");
    league.change(json!({"closed": true})).expect(200);
    league.retake(1).expect_problem(409, "league_closed");
    assert_eq!(league.rows("", &["points", "retakes"]), json!([[12, 0]]));
}

#[test]
fn a_retake_does_not_repeat_the_shared_secrets() {
    let server = TestServer::with(Config::default().seed(1));
    let league = server.create_series(json!({"same_secrets": true, "length": 5}));
    let [mina, jun] = ["Mina", "Jun"].map(|name| league.new_member(name));
    let next_secret = |player| league.start(player).post("/give-up", "").json["secret"].clone();
    let shared = next_secret(&mina);
    league.retake(1).expect(204);
    assert_ne!(next_secret(&mina), shared);
    assert_eq!(next_secret(&jun), shared);
}
