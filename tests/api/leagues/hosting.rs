use number_baseball::Config;
use serde_json::json;

use super::TODAY;
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{KeepIn, TestClock, TestServer, on_local_stores};

on_every_store![closing_fixes_the_table_for_good, a_host_renames_locks_and_deletes];

fn closing_fixes_the_table_for_good(deploy: Deploy) {
    let [server, other] = deploy(TestClock::default().config().fixed_secret("2801"));
    let (daily, series) =
        (server.create_daily_league(), server.create_series(json!({"length": 4})));
    let [mina, jun] = ["Mina", "Jun"].map(|name| daily.new_member(name));
    series.join(&mina).expect(201);
    series.play(&mina, &["2801"]);
    let running = [series.start(&mina), mina.start(TODAY, "")];
    for league in [&daily, &series] {
        let closed = league.through(&other).change(json!({"closed": true})).expect(200);
        assert_eq!(closed["closed"], true);
        league.change(json!({"closed": false})).expect_problem(409, "league_closed");
        league.join(&server.create_player("Sol")).expect_problem(409, "league_closed");
        league.join(&mina).expect(200);
    }
    running.iter().for_each(|game| drop(game.guess("2801").expect(200)));
    jun.play(TODAY, &["2801"]);
    daily.join(&jun).expect(200);
    series.try_start(&mina).expect_problem(409, "league_closed");
    assert_eq!((daily.column("played"), series.column("played")), (json!([0, 0]), json!([1])));
}

fn a_host_renames_locks_and_deletes(deploy: Deploy) {
    let [server, _] = deploy(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({}));
    let (mina, jun) = (league.new_member("Mina"), server.create_player("Jun"));
    for method in ["PATCH", "DELETE"] {
        mina.send(method, &league.path(""), "").expect_problem(403, "not_allowed");
    }
    league.change(json!({"name": "3학년 2반", "locked": true})).expect(200);
    league.join(&jun).expect_problem(409, "league_locked");
    assert_eq!(
        (mina.listed("leagues", "name"), &jun.me()["leagues"]),
        (json!(["3학년 2반"]), &json!([]))
    );
    let running = league.start(&mina);
    assert_eq!(league.change(json!({"locked": false})).expect(200)["name"], "3학년 2반");
    league.join(&jun).expect(201);

    league.as_host("DELETE", "", "").expect(204);
    running.guess("280").expect(200);
    league.get("").expect_problem(404, "league_not_found");
    assert_eq!(mina.me()["leagues"], json!([]));
}

#[test]
fn a_bad_option_is_named() {
    let server = TestServer::start();
    for (body, code, field) in [
        (json!({}), "invalid_request", "name"),
        (json!({"name": "가".repeat(41)}), "bad_name", "name"),
        (json!({"name": "a\nb"}), "bad_name", "name"),
        (json!({"name": "A", "kind": "cup"}), "invalid_request", "kind"),
        (json!({"name": "A", "rounds": 5}), "invalid_request", "rounds"),
        (json!({"name": "A", "same_secrets": true}), "invalid_request", "same_secrets"),
        (json!({"name": "A", "kind": "series", "rounds": 0}), "invalid_request", "rounds"),
        (json!({"name": "A", "kind": "series", "rounds": 1001}), "invalid_request", "rounds"),
        (
            json!({"name": "A", "kind": "series", "max_attempts": 31}),
            "invalid_request",
            "max_attempts",
        ),
    ] {
        let refusal = server.post("/leagues", &body);
        refusal.expect_problem(422, code);
        assert_eq!(refusal.json["field"], field, "{body}");
    }
    server.create_league(json!({"name": "가".repeat(40), "rounds": null}));
    let series = server.create_series(json!({}));
    series.get("?month=2026-12").expect_problem(422, "invalid_request");
    series.get("?results=some").expect_problem(422, "invalid_request");
}

#[test]
fn a_code_is_read_as_people_copy_it_and_has_a_public_link() {
    let server = TestServer::with(Config::default().public_url("https://example.com/baseball"));
    let code = server.create_daily_league().code;
    let typed = format!("{}-{}", &code[..5], &code[5..]).to_lowercase();
    let link = format!("https://example.com/baseball/#league={code}");
    assert_eq!(server.get(&format!("/leagues/{typed}/")).expect(200)["link"], link);
    server.get("/leagues/office").expect_problem(404, "league_not_found");
    server.get(&format!("/rooms/{code}")).expect_problem(404, "room_not_found");
}

#[test]
fn leagues_have_a_limit_of_their_own() {
    on_local_stores(|store| {
        let server = TestServer::with(Config::default().keep_in(store).max_leagues(1).max_games(1));
        let league = server.create_daily_league();
        league.new_member("Mina").start(TODAY, "");
        assert_eq!(league.get("").expect(200)["durable"], store.is_durable());
        let refusal = server.post("/leagues", json!({"name": "Second"}));
        assert!(refusal.expect_problem(503, "store_full").contains("--max-leagues"));
        league.as_host("DELETE", "", "").expect(204);
        server.create_daily_league();
    });
}

#[test]
fn a_league_counts_as_a_player_does_and_a_join_or_a_round_as_a_game() {
    let server = TestServer::with(Config::default().games_per_hour(200));
    let league = server.create_series(json!({}));
    let mina = league.new_member("Mina");
    league.start(&mina);
    league.join(&mina).expect(200);
    league.try_start(&mina).expect(200);
    server.post("/leagues", json!({"name": "Second"})).expect_problem(429, "rate_limited");
    assert_eq!((0..).take_while(|_| server.post("/games", "").status == 201).count(), 198);
}
