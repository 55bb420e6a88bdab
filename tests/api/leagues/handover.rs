//! Giving a row to a member who has lost their key.

use number_baseball::Config;
use rusqlite::Connection;
use serde_json::json;

use super::{DAY, HOUR, TODAY};
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{Database, League, Player, Reply, TestClock, TestServer, at_once, eventually};

on_every_store![a_row_moves_with_its_results_and_its_running_round];

fn token_for(league: &League, member: u32) -> String {
    let reply = league.as_host("POST", &format!("/members/{member}/handover"), "");
    reply.expect(201)["token"].as_str().unwrap().into()
}

fn take(league: &League, player: &Player, token: &str) -> Reply {
    player.post(&league.path("/members"), json!({"handover": token}))
}

fn a_row_moves_with_its_results_and_its_running_round(deploy: Deploy) {
    let apis = deploy(Config::default().fixed_secret("280"));
    let league = apis[0].create_series(json!({}));
    let [lost, jun] = ["Mina", "Jun"].map(|name| league.new_member(name));
    league.play(&lost, &["280"]);
    league.play(&jun, &["238", "280"]);
    let running = league.play(&lost, &["238"]);
    league.change(json!({"locked": true})).expect(200);
    let token = token_for(&league, 1);
    take(&league, &jun, &token).expect_problem(409, "already_played");

    let rivals = [0, 1, 0, 1].map(|replica| apis[replica].create_player("New"));
    let statuses = at_once(4, |n| take(&league, &rivals[n], &token).status);
    assert_eq!(statuses.iter().filter(|&&status| status == 403).count(), 3);
    let mina = &rivals[statuses.iter().position(|&status| status == 200).unwrap()];
    assert_eq!(
        league.rows("", &["member", "name", "points"]),
        json!([[1, "Mina", 12], [2, "Jun", 11]])
    );
    assert_eq!(league.try_start(mina).expect(200)["id"], running.id);
    assert_eq!(json!([lost.me()["open"], lost.me()["leagues"]]), json!([[], []]));
    league.try_start(&lost).expect_problem(403, "not_allowed");

    lost.send("DELETE", "/me", "").expect(204);
    running.guess("280").expect(200);
    assert_eq!(league.column("points"), json!([23, 11]));
    assert_eq!(mina.listed("results", "round"), json!([2]));
    assert_eq!(mina.me()["name"], "New");
}

#[test]
fn a_token_is_the_hosts_to_make_and_is_good_once_for_seven_days() {
    let (database, clock) = (Database::new(), TestClock::default());
    let server = TestServer::with(clock.config().store(database.url()));
    let league = server.create_series(json!({}));
    let (lost, mina) = (league.new_member("Mina"), server.create_player("Mina"));
    lost.post(&league.path("/members/1/handover"), "").expect_problem(403, "not_allowed");
    league.as_host("POST", "/members/2/handover", "").expect_problem(422, "invalid_request");

    let (replaced, expired) = (token_for(&league, 1), token_for(&league, 1));
    take(&league, &mina, &replaced).expect_problem(403, "not_allowed");
    clock.advance(7 * DAY);
    take(&league, &mina, &expired).expect_problem(403, "not_allowed");
    take(&league, &mina, "x").expect_problem(403, "not_allowed");

    let token = token_for(&league, 1);
    assert!(!database.holds(&token));
    let both = json!({"handover": token, "name": "Other"});
    mina.post(&league.path("/members"), both).expect_problem(422, "invalid_request");
    clock.advance(7 * DAY - 1);
    assert_eq!(
        take(&league, &mina, &format!(" {} ", token.to_uppercase())).expect(200)["member"],
        1
    );
    take(&league, &mina, &token).expect_problem(403, "not_allowed");
}

#[test]
fn a_row_without_results_gives_way_with_the_round_that_it_had_opened() {
    let server = TestServer::with(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({}));
    let [lost, mina] = ["Mina", "Mina 2"].map(|name| league.new_member(name));
    league.play(&lost, &["280"]);
    let opened = league.start(&mina);
    take(&league, &mina, &token_for(&league, 1)).expect(200);
    opened.get("").expect_problem(404, "game_not_found");
    assert_eq!(league.start(&mina).read()["round"], 2);
    assert_eq!(league.rows("", &["name", "played"]), json!([["Mina", 1]]));
}

#[test]
fn a_daily_row_keeps_its_months_and_a_dates_first_result() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().fixed_secret("2801"));
    let league = server.create_daily_league();
    let (lost, mina) = (league.new_member("Mina"), server.create_player("New"));
    lost.play(TODAY, &["2801"]);
    clock.advance(10 * DAY);
    lost.play(TODAY, &["1234", "2801"]);
    mina.play(TODAY, &["2801"]);
    clock.advance(DAY);
    mina.play(TODAY, &["1234", "5678", "2801"]);
    take(&league, &mina, &token_for(&league, 1)).expect(200);
    assert_eq!(league.column_of("?month=2026-12", "points"), json!([9]));
    assert_eq!(league.column("points"), json!([8 + 7]));
}

#[test]
fn a_token_ends_with_the_host_key_that_made_it() {
    let server = TestServer::with(Config::default());
    let host = server.create_player("Host");
    let mut league = server.league_in(&host.post("/leagues", json!({"name": "Class"})));
    let (_, other) = (league.new_member("Mina"), server.create_player("Other"));
    let leaked = token_for(&league, 1);
    let replaced = host.post("/me/key", "").expect(200);
    take(&league, &other, &leaked).expect_problem(403, "not_allowed");
    league.as_host("POST", "/members/1/handover", "").expect_problem(403, "not_allowed");
    league.host_key = replaced["leagues"][0]["host_key"].as_str().unwrap().into();
    take(&league, &other, &token_for(&league, 1)).expect(200);
}

#[test]
fn a_handover_brings_no_points_to_a_final_month_or_a_closed_league() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().fixed_secret("2801"));
    let [open, closed] = [(); 2].map(|()| server.create_daily_league());
    let (lost, mina) = (open.new_member("Mina"), server.create_player("New"));
    closed.join(&lost).expect(201);
    lost.play(TODAY, &["1234", "2801"]);
    clock.advance(6 * DAY);
    mina.play(TODAY, &["2801"]);
    closed.change(json!({"closed": true})).expect(200);
    clock.advance(DAY + 4 * HOUR);
    mina.play(TODAY, &["2801"]);
    for league in [&open, &closed] {
        take(league, &mina, &token_for(league, 1)).expect(200);
        assert_eq!(league.column_of("?month=2026-12", "points"), json!([8]));
    }
    assert_eq!(open.column("points"), json!([9]));
}

#[test]
fn a_handover_does_not_enter_a_round_that_ended_after_the_closing() {
    let server = TestServer::with(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({}));
    let (lost, mina) = (league.new_member("Mina"), server.create_player("New"));
    let late = league.start(&lost);
    league.change(json!({"closed": true})).expect(200);
    late.guess("280").expect(200);
    take(&league, &mina, &token_for(&league, 1)).expect(200);
    assert_eq!(league.rows("", &["points", "played"]), json!([[0, 0]]));
}

#[test]
fn a_pupil_whose_second_row_was_removed_gets_the_first_as_it_stood() {
    let server = TestServer::with(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({}));
    let [lost, mina] = ["Mina", "Mina 2"].map(|name| league.new_member(name));
    league.play(&lost, &["238", "280"]);
    (0..2).for_each(|_| drop(league.play(&mina, &["280"])));
    league.remove(2).expect(204);
    take(&league, &mina, &token_for(&league, 1)).expect(200);
    assert_eq!(league.rows("", &["name", "points"]), json!([["Mina", 11]]));
    assert_eq!(league.start(&mina).read()["round"], 2);
}

#[test]
fn taking_a_row_that_has_left_brings_it_back() {
    let server = TestServer::with(Config::default());
    let league = server.create_series(json!({}));
    let (lost, mina) = (league.new_member("Mina"), server.create_player("New"));
    league.change(json!({"locked": true})).expect(200);
    league.leave(&lost);
    take(&league, &mina, &token_for(&league, 1)).expect(200);
    assert_eq!(league.rows("", &["name", "left"]), json!([["Mina", null]]));
    league.try_start(&mina).expect(201);
}

#[test]
fn a_handover_that_fails_halfway_is_completed_by_the_server() {
    let database = Database::new();
    let server = TestServer::with(Config::default().store(database.url()).fixed_secret("280"));
    let league = server.create_series(json!({}));
    let (lost, mina) = (league.new_member("Mina"), server.create_player("New"));
    league.play(&lost, &["280"]);
    let db = Connection::open(database.path()).unwrap();
    let refuse = "CREATE TRIGGER refuse BEFORE INSERT ON records WHEN NEW.key GLOB 'scorecard:*' \
                  BEGIN SELECT RAISE(FAIL, 'refused'); END";
    db.execute_batch(refuse).unwrap();
    take(&league, &mina, &token_for(&league, 1)).expect(503);
    league.try_start(&mina).expect(503);
    db.execute_batch("DROP TRIGGER refuse").unwrap();
    eventually("the points had followed", || league.column("points") == json!([12]));
    assert_eq!(league.start(&mina).read()["round"], 2);
}
