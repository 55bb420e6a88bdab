//! A member's rounds, as they and the host read them.

use number_baseball::Config;
use serde_json::{Value, json};

use super::DAY;
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{KeepIn, TestClock, TestServer, on_local_stores};

on_every_store![
    only_the_host_and_the_member_read_the_rounds,
    paging_repeats_and_skips_nothing_while_rounds_end,
    shared_secrets_are_kept_from_the_host_until_the_close,
    the_rounds_follow_a_row_that_is_handed_over,
];

#[test]
fn each_round_that_has_ended_is_listed_long_after_its_game_has_expired() {
    on_local_stores(|store| {
        let clock = TestClock::default();
        let server = TestServer::with(clock.config().keep_in(store).fixed_secret("28019"));
        let league = server.create_series(json!({"length": 5, "max_attempts": 2}));
        let mina = league.new_member("Mina");
        let first = league.play(&mina, &["01234"]);
        clock.advance(90);
        first.guess("28019").expect(200);
        league.play(&mina, &["01234", "56789"]);
        league.start(&mina).post("/give-up", "").expect(200);
        league.play(&mina, &["01234"]).delete().expect(204);
        league.play(&mina, &["56789"]);
        clock.advance(300 * DAY);
        first.get("").expect_problem(404, "game_not_found");

        let page = league.as_host("GET", "/members/1/rounds", "").expect(200);
        let expected = json!({
            "round": 1, "status": "solved", "guesses": ["01234", "28019"], "secret": "28019", "points": 1, "skill_points": null,
            "began_at": "2026-12-25T09:00:00Z", "ended_at": "2026-12-25T09:01:30Z",
        });
        assert_eq!((&page["rounds"][3], &page["next"]), (&expected, &Value::Null));
        assert_eq!(league.rounds(1, "status"), json!(["gave_up", "gave_up", "lost", "solved"]));
        assert_eq!(league.rounds(1, "points"), json!([0, 0, 0, 1]));
        assert_eq!(league.rounds(1, "guesses")[0], json!(["01234"]));
    });
}

fn only_the_host_and_the_member_read_the_rounds(deploy: Deploy) {
    let [server, other] = deploy(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({}));
    let [mina, jun] = ["Mina", "Jun"].map(|name| league.new_member(name));
    league.play(&mina, &["238", "280"]);
    let path = league.path("/members/1/rounds");
    let own = other.player(&mina.key).send("GET", &path, "").expect(200);
    assert_eq!(own["rounds"][0]["guesses"], json!(["238", "280"]));
    assert_eq!(league.through(&other).rounds(1, "guesses"), json!([["238", "280"]]));
    assert_eq!(league.rounds(2, "round"), json!([]));
    jun.send("GET", &path, "").expect_problem(403, "not_allowed");
    other.get(&path).expect_problem(403, "not_allowed");
    league.as_host("GET", "/members/3/rounds", "").expect_problem(422, "invalid_request");

    let daily = server.create_daily_league();
    daily.join(&mina).expect(201);
    daily.as_host("GET", "/members/1/rounds", "").expect_problem(403, "not_allowed");
}

fn paging_repeats_and_skips_nothing_while_rounds_end(deploy: Deploy) {
    let [server, _] = deploy(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({"rounds": 200}));
    let mina = league.new_member("Mina");
    (0..103).for_each(|_| drop(league.play(&mina, &["280"])));
    let read = |query: &str| league.as_host("GET", &format!("/members/1/rounds?{query}"), "");
    let (mut numbers, mut next) = (Vec::new(), Some(String::new()));
    while let Some(before) = next {
        let page = read(&format!("limit=40&before={before}")).expect(200);
        for round in page["rounds"].as_array().unwrap() {
            assert_eq!(round["guesses"], json!(["280"]));
            numbers.push(round["round"].as_u64().unwrap());
        }
        next = page["next"].as_str().map(str::to_owned);
        league.play(&mina, &["280"]);
    }
    assert_eq!(numbers, Vec::from_iter((1..=103).rev()));
    assert_eq!(read("").json["next"], "7");
    for (query, field) in [
        ("limit=0", "limit"),
        ("limit=501", "limit"),
        ("before=x", "before"),
        ("before=70000", "before"),
    ] {
        assert_eq!(read(query).expect(422)["field"], field);
    }
}

fn shared_secrets_are_kept_from_the_host_until_the_close(deploy: Deploy) {
    let [server, _] = deploy(Config::default());
    let league = server.create_series(json!({"same_secrets": true}));
    let mina = league.new_member("Mina");
    let secret = league.start(&mina).post("/give-up", "").expect(200)["secret"].clone();
    let own = mina.send("GET", &league.path("/members/1/rounds"), "").expect(200);
    assert_eq!(own["rounds"][0]["secret"], secret);
    let seen = || json!(["status", "guesses", "secret"].map(|field| league.rounds(1, field)));
    assert_eq!(seen(), json!([["gave_up"], [null], [null]]));
    league.change(json!({"closed": true})).expect(200);
    assert_eq!(seen(), json!([["gave_up"], [[]], [secret]]));
}

fn the_rounds_follow_a_row_that_is_handed_over(deploy: Deploy) {
    let [server, _] = deploy(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({}));
    let (mina, heir) = (league.new_member("Mina"), server.create_player("Mina"));
    league.play(&mina, &["238", "280"]);
    let token = league.as_host("POST", "/members/1/handover", "").expect(201)["token"].clone();
    heir.post(&league.path("/members"), json!({"handover": token})).expect(200);
    mina.send("GET", &league.path("/members/1/rounds"), "").expect_problem(403, "not_allowed");
    mina.send("DELETE", "/me", "").expect(204);
    league.play(&heir, &["280"]);
    assert_eq!(league.rounds(1, "guesses"), json!([["280"], ["238", "280"]]));
}
