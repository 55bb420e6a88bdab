use chrono::{Days, NaiveDate};
use serde_json::{Value, json};

use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{TestClock, TestServer, at_once};

on_every_store![a_source_is_added_once];

fn tally() -> Value {
    json!({"played": 3, "won": 2, "attempts": 9, "best": 4, "histogram": [0, 0, 0, 1, 1]})
}

fn a_source_is_added_once(deploy: Deploy) {
    let apis = deploy(TestClock::default().config().fixed_secret("2801"));
    let mina = apis[0].create_player("Mina");
    mina.start("/daily/today/games", "").guess("2801").expect(200);
    let days = [("2026-12-24", 5), ("2026-12-25", 0), ("2026-12-22", 0), ("2026-12-23", 9)];
    let daily = days.map(|(date, attempts)| json!({"date": date, "attempts": attempts}));
    let import = json!({"source": "phone", "solo": [tally()], "daily": daily});
    at_once(10, |n| apis[n % 2].player(&mina.key).post("/me/imports", &import).expect(200));

    let once = mina.me();
    assert_eq!(once["solo"][0]["played"], 3);
    let daily = &once["daily"];
    assert_eq!(json!([daily["played"], daily["won"], daily["streak"]]), json!([4, 3, 3]));
    assert_eq!(daily["histogram"], json!([1, 0, 0, 0, 1, 0, 0, 0, 1]));
    mina.post("/daily/2026-12-24/games", "").expect_problem(409, "already_played");

    let twice =
        mina.post("/me/imports", json!({"source": "tablet", "solo": once["solo"]})).expect(200);
    let solo = &twice["solo"][0];
    assert_eq!(
        json!([solo["played"], solo["won"], solo["attempts"], solo["best"]]),
        json!([6, 4, 18, 4])
    );
    assert_eq!(twice["imports"], json!(["phone", "tablet"]));
}

#[test]
fn whole_numbers_may_be_written_with_a_point() {
    let server = TestServer::with(TestClock::default().config());
    let solo_after = |tally: Value| {
        let import = json!({"source": "phone", "solo": [tally]});
        server.create_player("Mina").post("/me/imports", import).expect(200)["solo"].clone()
    };
    let bars = [0.0, 0.0, 0.0, 1.0, 1.0];
    let with_points = json!({"played": 3.0, "attempts": 9.0, "best": 4.0, "histogram": bars});
    assert_eq!(solo_after(with_points), solo_after(tally()));
}

#[test]
fn impossible_figures_are_refused_and_change_nothing() {
    let server = TestServer::with(TestClock::default().config());
    let mina = server.create_player("Mina");
    let before = mina.me();
    let day = json!({"date": "2026-12-24", "attempts": 5});
    for (pointer, value, field) in [
        ("/source", json!(""), "source"),
        ("/source", json!("x".repeat(65)), "source"),
        ("/source", json!("a\nb"), "source"),
        ("/solo/0/played", json!(1), "solo[0].played"),
        ("/solo/0/played", json!(1_000_001), "solo[0].played"),
        ("/solo/0/won", json!(3), "solo[0].won"),
        ("/solo/0/attempts", json!(8), "solo[0].attempts"),
        ("/solo/0/attempts", json!(10), "solo[0].attempts"),
        ("/solo/0/best", json!(1), "solo[0].best"),
        ("/solo/0/histogram", json!(vec![0; 13]), "solo[0].histogram"),
        ("/solo/0/histogram", json!([-1]), "solo[0].histogram"),
        ("/solo/0/histogram", json!([0.5]), "solo[0].histogram"),
        ("/solo/0/histogram", json!([1_u64 << 32]), "solo[0].histogram"),
        ("/solo", json!([tally(), tally()]), "solo[1]"),
        ("/daily/0/date", json!("2026-12-26"), "daily[0].date"),
        ("/daily/0/date", json!("2026-02-30"), "daily[0].date"),
        ("/daily/0/attempts", json!(10), "daily[0].attempts"),
        ("/daily", json!([day, day]), "daily[1].date"),
        ("/daily", json!(vec![&day; 301]), "daily"),
    ] {
        let mut import = json!({"source": "phone", "solo": [tally()], "daily": [day]});
        *import.pointer_mut(pointer).unwrap() = value;
        let reply = mina.post("/me/imports", import);
        reply.expect_problem(422, "invalid_request");
        assert_eq!(reply.json["field"], field);
    }
    assert_eq!(mina.me(), before);
}

#[test]
fn a_profile_keeps_every_date_and_100_sources() {
    let server = TestServer::with(TestClock::default().config());
    let mina = server.create_player("Mina");
    let first = NaiveDate::from_ymd_opt(2020, 1, 1).unwrap();
    let import = |source: u64, hundred: u64| {
        let day = |day| json!({"date": (first + Days::new(100 * hundred + day)).to_string(), "attempts": 4});
        mina.post(
            "/me/imports",
            json!({"source": source.to_string(), "daily": Value::from_iter((0..100).map(day))}),
        )
    };
    // Later sources repeat the same 1,200 dates.
    (0..100).for_each(|source| drop(import(source, source % 12).expect(200)));
    assert!(import(100, 0).expect_problem(422, "invalid_request").contains("100 sources"));
    let daily = &import(0, 0).expect(200)["daily"];
    assert_eq!(
        json!([daily["played"], daily["streak"], daily["best_streak"]]),
        json!([1200, 1200, 1200])
    );
    assert_eq!(daily["days"].as_array().unwrap().len(), 1200);
}

#[test]
fn a_refused_import_does_not_renew_its_player() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config());
    let mina = server.create_player("Mina");
    clock.advance(399 * super::DAY);
    let import = json!({"source": "phone", "daily": [{"date": "2100-01-01", "attempts": 5}]});
    mina.post("/me/imports", import).expect_problem(422, "invalid_request");
    clock.advance(super::DAY);
    mina.send("GET", "/me", "").expect_problem(403, "bad_player_key");
}
