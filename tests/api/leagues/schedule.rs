//! A series with a start and a deadline.

use std::time::{Duration, SystemTime};

use number_baseball::Config;
use serde_json::{Value, json};

use super::HOUR;
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{KeepIn, Reply, TestClock, TestServer, eventually, on_local_stores};

on_every_store![every_replica_keeps_to_the_times];

#[track_caller]
fn refused_field(reply: Reply) -> Value {
    reply.expect_problem(422, "invalid_request");
    reply.json["field"].clone()
}

fn every_replica_keeps_to_the_times(deploy: Deploy) {
    let [server, other] = deploy(Config::default());
    let after = |seconds| {
        humantime::format_rfc3339_seconds(SystemTime::now() + Duration::from_secs(seconds))
            .to_string()
    };
    let league = server.create_series(json!({"opens_at": after(HOUR)}));
    let mina = other.player(&league.new_member("Mina").key);
    league.try_start(&mina).expect_problem(409, "not_started");
    league.change(json!({"opens_at": null})).expect(200);
    league.start(&mina);
    eventually("a deadline was set", || {
        league.change(json!({"closes_at": after(2)})).status == 200
    });
    eventually("it closed", || league.through(&other).get("").json["closed"] == true);
    league.try_start(&mina).expect_problem(409, "league_closed");
}

#[test]
fn rounds_count_from_the_start_until_the_deadline() {
    on_local_stores(|store| {
        let clock = TestClock::default();
        let server = TestServer::with(clock.config().keep_in(store).fixed_secret("280"));
        let times =
            json!({"opens_at": "2026-12-25T19:00:00+09:00", "closes_at": "2026-12-25T11:00:00Z"});
        let league = server.create_series(times);
        let mina = league.new_member("Mina");
        clock.advance(HOUR - 1);
        let detail = league.try_start(&mina).expect_problem(409, "not_started");
        assert!(detail.contains("2026-12-25T10:00:00Z"), "{detail}");
        clock.advance(1);
        league.play(&mina, &["280"]);
        clock.advance(HOUR - 1);
        league.play(&mina, &["280"]);
        let too_late = league.start(&mina);
        assert_eq!(league.get("").json["closed"], false);

        clock.advance(1);
        too_late.guess("280").expect(200);
        let read = league.get("").expect(200);
        assert_eq!(
            json!([read["closed"], read["final"], read["table"][0]["played"]]),
            json!([true, true, 2])
        );
        assert_eq!(mina.listed("leagues", "closed"), json!([true]));
        league.join(&server.create_player("Jun")).expect_problem(409, "league_closed");
        for reopening in [
            json!({"closes_at": null}),
            json!({"closes_at": "2027-01-01T00:00:00Z"}),
            json!({"closed": false}),
        ] {
            league.change(reopening).expect_problem(409, "league_closed");
        }
        league.change(json!({"closes_at": "2026-12-25T11:00:00Z", "name": "Done"})).expect(200);
    });
}

#[test]
fn a_series_outlasts_its_start_and_its_deadline_for_up_to_ten_years() {
    on_local_stores(|store| {
        for field in ["opens_at", "closes_at"] {
            let clock = TestClock::default();
            let server = TestServer::with(clock.config().keep_in(store));
            let league = server.create_series(json!({field: "2029-01-01T00:00:00Z"}));
            assert_eq!(league.get("").json["expires_at"], "2030-02-05T00:00:00Z");
            let mistyped = server.create_series(json!({field: "2290-01-01T00:00:00Z"}));
            assert_eq!(mistyped.get("").json["expires_at"], "2038-01-26T09:00:00Z");
            clock.advance(1_000 * 24 * HOUR);
            league.get("").expect(200);
            clock.advance(200 * 24 * HOUR);
            league.get("").expect_problem(404, "league_not_found");
        }
    });
}

#[test]
fn a_time_is_read_as_people_write_it() {
    let server = TestServer::with(TestClock::default().config());
    let league = server.create_series(json!({}));
    for text in [
        "2027-03-02T00:00:00Z",
        "2027-03-02T00:00:00.000Z",
        "2027-03-02t00:00:00z",
        " 2027-03-02 09:00:00 +0900 ",
        "2027-03-02T09:00+09:00",
        "2027-03-02 09:00 +09:00",
        "2027-03-02T00:00Z",
        "2027-03-01T19:00:00-05:00",
    ] {
        let changed = league.change(json!({"closes_at": text})).expect(200);
        assert_eq!(changed["closes_at"], "2027-03-02T00:00:00Z", "{text}");
    }
    assert_eq!(league.change(json!({"locked": true})).json["closes_at"], "2027-03-02T00:00:00Z");
    assert_eq!(league.change(json!({"closes_at": null})).expect(200)["closes_at"], json!(null));
}

#[test]
fn a_bad_time_is_refused_with_its_field() {
    let server = TestServer::with(TestClock::default().config());
    let (earlier, later) = ("2027-01-01T00:00:00Z", "2027-02-01T00:00:00Z");
    let league = server.create_series(json!({"closes_at": earlier}));
    let unreadable = [
        json!("tomorrow"),
        json!("2027-03-02"),
        json!("2027-03-02T09:00:00"),
        json!("2027-02-30T09:00:00Z"),
        json!(1_800_000_000),
        json!(""),
    ];
    let mut cases = vec![
        (json!({"opens_at": later, "closes_at": "2027-01-15T00:00:00Z"}), "closes_at"),
        (json!({"opens_at": later, "closes_at": later}), "closes_at"),
        (json!({"closes_at": "2026-12-25T09:00:00Z"}), "closes_at"),
    ];
    for field in ["opens_at", "closes_at"] {
        cases.extend(unreadable.iter().map(|time| (json!({field: time}), field)));
        let daily = server.create_daily_league();
        assert_eq!(refused_field(daily.change(json!({field: later}))), field);
        assert_eq!(
            refused_field(server.post("/leagues", json!({"name": "Daily", field: later}))),
            field
        );
    }
    for (mut options, field) in cases {
        assert_eq!(refused_field(league.change(options.clone())), field, "{options}");
        (options["name"], options["kind"]) = ("Class".into(), "series".into());
        assert_eq!(refused_field(server.post("/leagues", &options)), field, "{options}");
    }
    assert_eq!(
        refused_field(league.change(json!({"opens_at": later, "locked": true}))),
        "opens_at"
    );
    let read = league.get("").expect(200);
    assert_eq!(
        json!([read["opens_at"], read["closes_at"], read["locked"]]),
        json!([null, earlier, false])
    );
}
