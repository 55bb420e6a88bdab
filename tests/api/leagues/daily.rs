use serde_json::{Value, json};

use super::{DAY, HOUR, TODAY};
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{KeepIn, League, TestClock, TestServer, at_once, on_local_stores};

on_every_store![
    one_game_counts_in_two_leagues_and_in_the_month_of_its_date,
    a_game_counts_once_whether_it_ends_before_during_or_after_the_join,
];

/// For each row, the days of the month that have a result, with that result.
fn days_played(league: &League, month: &str) -> Value {
    let played = |results: &Value| {
        let days = (1..).zip(results.as_array().unwrap());
        days.filter(|(_, result)| !result.is_null()).map(|day| json!(day)).collect::<Value>()
    };
    let rows = league.column_of(&format!("?month={month}"), "results");
    rows.as_array().unwrap().iter().map(played).collect()
}

fn one_game_counts_in_two_leagues_and_in_the_month_of_its_date(deploy: Deploy) {
    let clock = TestClock::default();
    let [server, other] = deploy(clock.config().fixed_secret("2801"));
    let leagues = [server.create_daily_league(), other.create_daily_league()];
    let [east, west] = ["Kiritimati", "Baker"].map(|name| leagues[0].new_member(name));
    for player in [&east, &west] {
        leagues[1].join(player).expect(201);
    }
    // It is 10:00 UTC on December 31, and January has just begun in UTC+14.
    clock.advance(6 * DAY + HOUR);
    east.play("/daily/2027-01-01/games", &["2801"]);
    assert_eq!(leagues[0].get("").expect(200)["month"], "2026-12");
    // It is 11:00 UTC on January 1, and December has an hour left in UTC−12.
    clock.advance(DAY + HOUR);
    west.play("/daily/2026-12-31/games", &["1234", "2801"]);

    for league in &leagues {
        assert_eq!(days_played(league, "2026-12"), json!([[[31, 2]], []]));
        assert_eq!(league.column_of("?month=2026-12", "points"), json!([8, 0]));
        assert_eq!(days_played(league, "2027-01"), json!([[[1, 1]], []]));
        assert_eq!(league.column("name"), json!(["Kiritimati", "Baker"]));
    }
}

fn a_game_counts_once_whether_it_ends_before_during_or_after_the_join(deploy: Deploy) {
    let [server, other] = deploy(TestClock::default().config().fixed_secret("2801"));
    let league = server.create_daily_league();
    for n in 0..12 {
        let player = server.create_player(&format!("Player {n}"));
        let join = || league.through(&other).join(&other.player(&player.key)).expect(201);
        match n {
            0 => drop((player.play(TODAY, &["2801"]), join())),
            1 => drop((player.start(TODAY, ""), join()).0.guess("2801").expect(200)),
            _ => drop(at_once(2, |side| match side {
                0 => drop(join()),
                _ => drop(player.play(TODAY, &["2801"])),
            })),
        }
        league.join(&player).expect(200);
    }
    assert_eq!(league.column("points"), json!(vec![9; 12]));
}

#[test]
fn dates_count_from_the_one_before_joining_and_imports_never() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().fixed_secret("2801"));
    let [mina, jun] = ["Mina", "Jun"].map(|name| server.create_player(name));
    for _ in 25..27 {
        mina.play(TODAY, &["1234", "2801"]);
        clock.advance(DAY);
    }
    mina.play(TODAY, &["1234"]).delete().expect(204);
    let game = jun.play(TODAY, &["1234", "1235"]);
    let days =
        json!([{"date": "2026-12-26", "attempts": 1}, {"date": "2026-12-27", "attempts": 1}]);
    jun.post("/me/imports", json!({"source": "phone", "daily": days})).expect(200);
    game.guess("2801").expect(200);

    let league = server.create_daily_league();
    for player in [&mina, &jun] {
        league.join(player).expect(201);
    }
    assert_eq!(days_played(&league, "2026-12"), json!([[[26, 2], [27, 0]], [[27, 3]]]));
}

#[test]
fn only_a_game_that_uses_up_its_date_is_entered() {
    let server = TestServer::with(TestClock::default().config().fixed_secret("2801"));
    let league = server.create_daily_league();
    let [mina, jun] = ["Mina", "Jun"].map(|name| league.new_member(name));
    mina.start(TODAY, "").delete().expect(204);
    jun.play(TODAY, &["1234"]).delete().expect(204);
    assert_eq!(league.column("played"), json!([0, 1]));
    mina.play(TODAY, &["2801"]);
    assert_eq!(league.column("points"), json!([9, 0]));
    assert!(league.try_start(&mina).expect_problem(403, "not_allowed").contains("/daily/today"));
}

#[test]
fn thirteen_months_are_kept_and_play_keeps_a_league_alive() {
    on_local_stores(|store| {
        let clock = TestClock::default();
        let server = TestServer::with(clock.config().keep_in(store).fixed_secret("2801"));
        let league = server.create_daily_league();
        let mina = league.new_member("Mina");
        // The last game is on 2028-01-19, and the clock stops on 2028-02-18.
        for _ in 0..14 {
            mina.play(TODAY, &["2801"]);
            clock.advance(30 * DAY);
        }
        let now = league.get("").expect(200);
        assert_eq!(json!([now["month"], now["first_month"]]), json!(["2028-02", "2027-02"]));
        assert_eq!(now["table"][0]["results"].as_array().unwrap().len(), 29);
        assert_eq!(days_played(&league, "2027-02"), json!([[[23, 1]]]));
        for month in ["2027-01", "2027-13", "2027-2", "2027-02-01", ""] {
            let refusal = league.get(&format!("?month={month}"));
            refusal.expect_problem(422, "invalid_request");
            assert_eq!(refusal.json["field"], "month");
        }
        clock.advance(370 * DAY - 1);
        league.get("").expect(200);
        clock.advance(1);
        league.get("").expect_problem(404, "league_not_found");
    });
}
