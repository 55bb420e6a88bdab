use std::collections::BTreeSet;

use serde_json::json;

use super::DAY;
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{TestClock, TestServer, at_once};

const TODAY: &str = "/daily/today/games";

on_every_store![
    twelve_requests_at_once_get_one_game,
    a_running_puzzles_secret_is_nowhere_in_the_profile
];

fn twelve_requests_at_once_get_one_game(deploy: Deploy) {
    let apis = deploy(TestClock::default().config().fixed_secret("2801"));
    for _ in 0..5 {
        let mina = apis[0].create_player("Mina");
        let replies = at_once(12, |n| apis[n % 2].player(&mina.key).post(TODAY, ""));
        let count = |status| replies.iter().filter(|reply| reply.status == status).count();
        assert_eq!((count(201), count(200)), (1, 11));
        let ids =
            BTreeSet::from_iter(replies.iter().map(|reply| reply.json["id"].as_str().unwrap()));
        assert_eq!(mina.listed("open", "game"), json!(ids));

        apis[1].game(ids.first().unwrap()).guess("2801").expect(200);
        assert_eq!(mina.post(TODAY, "").expect(200)["status"], "solved");
        assert_eq!((&mina.me()["daily"]["played"], &mina.me()["solo"]), (&json!(1), &json!([])));
    }
}

fn a_running_puzzles_secret_is_nowhere_in_the_profile(deploy: Deploy) {
    let [server, _] = deploy(TestClock::default().config().fixed_secret("2801"));
    let mina = server.create_player("Mina");
    let game = mina.start(TODAY, "");
    game.guess("1234").expect(200);
    // A random id could hold the same four digits.
    let shown = || mina.me().to_string().replace(&game.id, "");
    assert!(!shown().contains("2801") && shown().contains(r#""daily":"2026-12-25""#));

    game.delete().expect(204);
    assert!(!shown().contains("2801"));
    assert_eq!(mina.me()["daily"]["days"], json!([{"date": "2026-12-25", "attempts": 0}]));
    mina.post(TODAY, "").expect_problem(409, "already_played");
}

#[test]
fn a_streak_is_the_run_of_solved_dates_up_to_the_latest_played() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().fixed_secret("2801"));
    let mina = server.create_player("Mina");
    let mut streaks = Vec::new();
    for day in "WW-WLWWW".chars() {
        match day {
            'W' => drop(mina.start(TODAY, "").guess("2801").expect(200)),
            'L' => drop(mina.start(TODAY, "").post("/give-up", "").expect(200)),
            _ => {}
        }
        let daily = &mina.me()["daily"];
        streaks.push(json!([daily["streak"], daily["best_streak"]]));
        clock.advance(DAY);
    }
    assert_eq!(
        json!(streaks),
        json!([[1, 1], [2, 2], [2, 2], [1, 2], [0, 2], [1, 2], [2, 2], [3, 3]])
    );
    let daily = &mina.me()["daily"];
    assert_eq!(
        json!([daily["played"], daily["won"], daily["last_date"]]),
        json!([7, 6, "2027-01-01"])
    );
}

#[test]
fn dates_that_are_solved_out_of_order_join_up() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().fixed_secret("2801"));
    let mina = server.create_player("Mina");
    // At 11:00 UTC it is each of these dates somewhere.
    clock.advance(2 * 60 * 60);
    let games = [26, 24, 25].map(|day| mina.start(&format!("/daily/2026-12-{day}/games"), ""));
    let streaks = games.map(|game| {
        game.guess("2801").expect(200);
        mina.me()["daily"]["streak"].clone()
    });
    assert_eq!(streaks, [1, 1, 3]);
}
