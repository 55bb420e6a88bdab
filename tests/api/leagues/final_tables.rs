//! Tables that no longer change, and the rows of members who have left.

use number_baseball::Config;
use serde_json::json;

use super::{DAY, HOUR, TODAY};
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{KeepIn, League, Player, TestClock, TestServer, on_local_stores};

on_every_store![
    a_closed_series_keeps_its_ranks,
    a_member_who_leaves_a_locked_league_keeps_their_row
];

const STANDING: &[&str] = &["name", "rank", "left"];
const DECEMBER: &str = "?month=2026-12";

fn a_closed_series_keeps_its_ranks(deploy: Deploy) {
    let [server, _] = deploy(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({}));
    let guesses = ["134", "238", "820", "280"];
    let [mina, jun, _, _] =
        [("Mina", 3), ("Jun", 2), ("Sol", 1), ("Ara", 0)].map(|(name, from)| {
            let player = league.new_member(name);
            league.play(&player, &guesses[from..]);
            player
        });
    assert_eq!(league.get("").json["final"], false);
    assert_eq!(league.change(json!({"closed": true})).expect(200)["final"], true);

    league.leave(&mina);
    assert_eq!(league.rows("", STANDING)[0], json!(["Mina", 1, true]));
    assert_eq!(mina.me()["leagues"], json!([]));
    league.join(&mina).expect_problem(409, "league_closed");

    jun.send("DELETE", "/me", "").expect(204);
    league.remove(3).expect(204);
    league.remove(3).expect(204);
    assert_eq!(league.rows("", STANDING), json!([["Mina", 1, true], ["Ara", 4, null]]));
    league.remove(1).expect(204);
    assert_eq!(league.rows("", STANDING), json!([["Ara", 4, null]]));
}

fn a_member_who_leaves_a_locked_league_keeps_their_row(deploy: Deploy) {
    let [server, _] = deploy(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({}));
    let [mina, jun] = ["Mina", "Jun"].map(|name| league.new_member(name));
    league.play(&mina, &["280"]);
    league.change(json!({"locked": true})).expect(200);
    league.leave(&mina);
    league.remove(2).expect(204);
    assert_eq!(league.rows("", STANDING), json!([["Mina", 1, true]]));
    league.try_start(&mina).expect_problem(403, "not_allowed");
    league.join(&jun).expect_problem(409, "league_locked");

    let back = mina.post(&league.path("/members"), json!({"name": "Other"})).expect(201);
    assert_eq!(back["member"], 1);
    assert_eq!(league.rows("", &["name", "points", "left"]), json!([["Mina", 12, null]]));

    league.leave(&mina);
    league.change(json!({"locked": false})).expect(200);
    league.join(&server.create_player("mina")).expect_problem(409, "name_taken");
}

/// Mina has 9 points in December, Jun 8 and Sol 7.
fn december(server: &TestServer) -> (League, [Player; 3]) {
    let league = server.create_daily_league();
    let guesses = ["1234", "5678", "2801"];
    let members = [("Mina", 2), ("Jun", 1), ("Sol", 0)].map(|(name, from)| {
        let player = league.new_member(name);
        player.play(TODAY, &guesses[from..]);
        player
    });
    (league, members)
}

#[test]
fn a_months_table_stands_whoever_comes_and_goes_later() {
    on_local_stores(|store| {
        let clock = TestClock::default();
        let server = TestServer::with(clock.config().keep_in(store).fixed_secret("2801"));
        let (league, [mina, jun, sol]) = december(&server);
        league.leave(&sol);
        clock.advance(70 * DAY);
        league.leave(&mina);
        league.join(&sol).expect(201);
        league.new_member("Ara");
        assert_eq!(league.rows(DECEMBER, STANDING), json!([["Mina", 1, true], ["Jun", 2, null]]));
        assert_eq!(league.column("name"), json!(["Jun", "Sol", "Ara"]));

        clock.advance(60 * DAY);
        league.join(&mina).expect(201);
        assert_eq!(league.rows(DECEMBER, STANDING), json!([["Mina", 1, null], ["Jun", 2, null]]));
        assert_eq!(league.column_of("?month=2027-03", "name"), json!(["Jun", "Sol", "Ara"]));

        // The removal leaves a gap, and the row does not come back to fill it a second time.
        league.remove(1).expect(204);
        league.join(&mina).expect(201);
        assert_eq!(league.rows(DECEMBER, STANDING), json!([["Jun", 2, null]]));
        assert_eq!(jun.send("GET", &league.path(DECEMBER), "").expect(200)["member"], 2);
    });
}

#[test]
fn a_month_is_final_once_its_last_puzzle_has_closed() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().fixed_secret("2801"));
    let (league, [_, jun, sol]) = december(&server);
    let [late, last] = ["Late", "Last"].map(|name| server.create_player(name));
    // It is 11:00 UTC on 1 January, and still 31 December in the Pacific.
    clock.advance(7 * DAY + 2 * HOUR);
    assert_eq!(league.get(DECEMBER).json["final"], false);
    for player in [&jun, &late, &last] {
        player.play("/daily/2026-12-31/games", &["2801"]);
    }
    league.join(&late).expect(201);
    let unfinished = sol.play("/daily/2026-12-31/games", &["1234"]);

    clock.advance(HOUR);
    let table = league.get(DECEMBER).expect(200);
    assert_eq!(table["final"], true);
    unfinished.guess("2801").expect(200);
    league.join(&last).expect(201);
    assert_eq!(league.get(DECEMBER).json["table"], table["table"]);
    assert_eq!(league.column_of(DECEMBER, "points"), json!([17, 9, 9, 7]));
    assert_eq!(sol.me()["daily"]["won"], 2);
}

#[test]
fn a_closed_daily_league_shows_its_last_month_for_as_long_as_it_lives() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().fixed_secret("2801"));
    let (league, _) = december(&server);
    let unplayed = server.create_daily_league();
    clock.advance(9 * DAY);
    for league in [&league, &unplayed] {
        league.change(json!({"closed": true})).expect(200);
    }
    clock.advance(399 * DAY);
    let read = league.get("").expect(200);
    assert_eq!(json!([read["month"], read["last_month"]]), json!(["2026-12", "2026-12"]));
    assert_eq!(league.column("points"), json!([9, 8, 7]));
    assert_eq!(unplayed.get("").json["month"], "2027-01");
}

#[test]
fn no_row_takes_the_name_of_one_that_has_left_a_final_month() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config());
    let league = server.create_daily_league();
    let [mina, _] = ["Mina", "Jun"].map(|name| league.new_member(name));
    clock.advance(10 * DAY);
    league.leave(&mina);
    let renamed = league.as_host("PATCH", "/members/2", json!({"name": "Mina"}));
    renamed.expect_problem(409, "name_taken");
    league.new_member("Mina");
    assert_eq!(league.column_of(DECEMBER, "name"), json!(["Mina", "Jun"]));
}
