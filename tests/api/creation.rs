//! Repeating a request that makes a player, a league or a room.

use std::collections::BTreeSet;

use number_baseball::Config;
use serde_json::{Value, json};

use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{Api, Database, Reply, TestClock, TestServer, at_once};

on_every_store![repeats_at_once_make_one_thing];

const KEY: (&str, &str) = ("idempotency-key", "7a41d6c3-e2f0-48b1-9c5d");

fn requests() -> [(&'static str, Value, &'static str); 3] {
    [
        ("/players", json!({"name": "Mina"}), "key"),
        ("/leagues", json!({"name": "Class", "kind": "series", "same_secrets": true}), "host_key"),
        ("/rooms", json!({"mode": "duel"}), "host_key"),
    ]
}

fn post(api: &Api, path: &str, more: &[(&str, &str)], body: &Value) -> Reply {
    api.send("POST", path, &[&[KEY], more].concat(), body.to_string().as_bytes())
}

/// The clock stands still, so the repeats would all store the very same bytes.
fn repeats_at_once_make_one_thing(deploy: Deploy) {
    let apis = deploy(TestClock::default().config());
    let jun = apis[0].create_player("Jun");
    for (path, body, key) in requests() {
        let replies = at_once(8, |n| post(&apis[n % 2], path, &[("player-key", &jun.key)], &body));
        let made = |reply: &Reply| json!([reply.expect(201)[key], reply.json["code"]]).to_string();
        assert_eq!(BTreeSet::from_iter(replies.iter().map(made)).len(), 1, "{path}");
        let firsts = replies.iter().filter(|reply| reply.header("idempotent-replayed").is_none());
        assert_eq!(firsts.count(), 1, "{path}");

        let given = replies[0].json[key].as_str().unwrap();
        match path {
            "/players" => assert_eq!(apis[1].player(given).me()["name"], "Mina"),
            "/leagues" => assert_eq!(jun.listed("leagues", "host_key"), json!([given])),
            _ => assert_eq!(jun.listed("hosting", "host_key"), json!([given])),
        }
    }
}

#[test]
fn a_repeat_is_free_and_outlasts_a_restart_but_not_a_day() {
    let (database, clock) = (Database::new(), TestClock::default());
    let serve = || TestServer::with(clock.config().store(database.url()).games_per_hour(200));
    let keys = |api: &Api| {
        requests().map(|(path, body, key)| post(api, path, &[], &body).expect(201)[key].clone())
    };
    let server = serve();
    let first = keys(&server);
    server.post("/players", json!({"name": "Jun"})).expect_problem(429, "rate_limited");
    assert_eq!(keys(&server), first);
    assert!(!database.holds(KEY.1) && !database.holds(&first[0].as_str().unwrap()[16..]));
    server.stop();

    clock.advance(24 * 60 * 60 - 1);
    let server = serve();
    assert_eq!(keys(&server), first);
    clock.advance(1);
    assert!(keys(&server).iter().all(|key| !first.contains(key)));
}

#[test]
fn a_key_is_good_for_its_own_request_and_gives_away_no_later_key() {
    let server = TestServer::start();
    let [mina, league, _] =
        requests().map(|(path, body, _)| post(&server, path, &[], &body).expect(201));
    let mina = server.player(mina["key"].as_str().unwrap());
    let expect_spent = |reply: Reply| assert_eq!(reply.expect(422)["field"], "Idempotency-Key");
    expect_spent(post(&server, "/players", &[], &json!({"name": "Jun"})));
    expect_spent(post(&server, "/rooms", &[], &json!({})));
    expect_spent(post(&server, "/rooms", &[("player-key", &mina.key)], &json!({"mode": "duel"})));

    mina.post("/me/hosting", json!({"code": league["code"], "host_key": league["host_key"]}))
        .expect(200);
    mina.post("/me/key", "").expect(200);
    for (path, body, _) in &requests()[..2] {
        expect_spent(post(&server, path, &[], body));
    }
}

#[test]
fn a_request_that_a_full_store_refuses_leaves_no_receipt() {
    let server = TestServer::with(Config::default().max_players(1));
    let mina = server.create_player("Mina");
    post(&server, "/players", &[], &json!({"name": "Jun"})).expect_problem(503, "store_full");
    mina.send("DELETE", "/me", "").expect(204);
    post(&server, "/players", &[], &json!({"name": "Sol"})).expect(201);
}
