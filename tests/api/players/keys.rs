use number_baseball::Config;
use serde_json::json;

use super::DAY;
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{KeepIn, Reply, TestClock, TestServer, at_once, on_local_stores};

on_every_store![
    a_player_is_renamed_given_a_new_key_and_deleted,
    an_old_key_can_ask_again_until_the_new_one_is_used,
    of_keys_replaced_at_once_one_works
];

fn a_player_is_renamed_given_a_new_key_and_deleted(deploy: Deploy) {
    let [one, other] = deploy(Config::default().fixed_secret("280"));
    let old = other.player(&one.create_player(" 민아\n").key);
    assert_eq!(old.me()["name"], "민아");
    assert_eq!(old.send("PATCH", "/me", json!({"name": "Mina"})).expect(200)["name"], "Mina");
    let game = old.start("/games", "");

    let new = one.player(old.post("/me/key", "").expect(200)["key"].as_str().unwrap());
    assert_eq!(old.send("GET", "/me", "").expect(403)["reason"], "replaced");
    game.guess("280").expect(200);
    let profile = new.me();
    assert_eq!((&profile["name"], &profile["solo"][0]["won"]), (&json!("Mina"), &json!(1)));
    assert_eq!(profile.get("key"), None);

    let game = new.start("/games", "");
    new.send("DELETE", "/me", "").expect(204);
    assert_eq!(game.guess("280").expect(200)["solved"], true);
    assert_eq!(new.send("GET", "/me", "").expect(403)["reason"], "unknown");
}

fn an_old_key_can_ask_again_until_the_new_one_is_used(deploy: Deploy) {
    let [one, other] = deploy(Config::default());
    let old = one.create_player("Mina");
    let replace = || other.player(old.post("/me/key", "").expect(200)["key"].as_str().unwrap());
    let (lost, new) = (replace(), replace());
    for refused in [&old, &lost] {
        refused.post("/games", "").expect_problem(403, "bad_player_key");
        refused.send("DELETE", "/me", "").expect_problem(403, "bad_player_key");
    }
    lost.post("/me/key", "").expect_problem(403, "bad_player_key");
    assert_eq!(new.me()["name"], "Mina");
    assert_eq!(old.post("/me/key", "").expect(403)["reason"], "replaced");
}

fn of_keys_replaced_at_once_one_works(deploy: Deploy) {
    let apis = deploy(Config::default());
    let key = apis[0].create_player("Mina").key;
    let replies = at_once(12, |n| apis[n % 2].player(&key).post("/me/key", ""));
    let works = |reply: &&Reply| {
        apis[0].player(reply.expect(200)["key"].as_str().unwrap()).send("GET", "/me", "").status
            == 200
    };
    assert_eq!(replies.iter().filter(works).count(), 1);
}

#[test]
fn a_wrong_key_is_refused_on_every_route_that_reads_one_and_makes_nothing() {
    let server = TestServer::with(Config::default().metrics_port(0));
    let (key, room) = (server.create_player("Mina").key, server.create_room(json!({})));
    let other_secret = format!("{}{}", &key[..16], "0".repeat(32));
    for wrong in ["", "x", &key[1..], &other_secret, &"1".repeat(48), &room.host_key] {
        for (method, path, body) in [
            ("POST", "/games", ""),
            ("POST", "/rooms", ""),
            ("POST", "/daily/today/games", ""),
            ("POST", &room.path("/players"), r#"{"name":"Jun"}"#),
            ("GET", "/me", ""),
            ("PATCH", "/me", r#"{"name":"Jun"}"#),
            ("DELETE", "/me", ""),
            ("POST", "/me/key", ""),
            ("POST", "/me/imports", r#"{"source":"a"}"#),
        ] {
            server.player(wrong).send(method, path, body).expect_problem(403, "bad_player_key");
        }
    }
    assert_eq!(server.get("/me").expect(403)["reason"], "missing");
    assert!(server.metrics().contains("baseball_games_held 1\n"));
    assert_eq!(server.player(&format!(" {} ", key.to_uppercase())).me()["name"], "Mina");
}

#[test]
fn a_bad_name_is_refused_and_is_told_before_a_bad_key() {
    let server = TestServer::start();
    server.post("/players", "").expect_problem(422, "invalid_request");
    server.post("/players", json!({"name": "a\u{1b}[2J"})).expect_problem(422, "bad_name");
    server.player("x").send("PATCH", "/me", json!({"name": " "})).expect_problem(422, "bad_name");
}

#[test]
fn a_profile_lives_for_400_days_after_its_last_use() {
    on_local_stores(|store| {
        let clock = TestClock::default();
        let server = TestServer::with(clock.config().keep_in(store));
        let mina = server.create_player("Mina");
        assert_eq!(mina.me()["expires_at"], "2028-01-29T09:00:00Z");
        assert_eq!(mina.me()["durable"], store.is_durable());
        clock.advance(400 * DAY - 1);
        mina.start("/games", "");
        clock.advance(400 * DAY - 1);
        mina.me();
        clock.advance(400 * DAY);
        mina.send("GET", "/me", "").expect_problem(403, "bad_player_key");
    });
}

#[test]
fn players_and_games_have_separate_limits() {
    on_local_stores(|store| {
        let server = TestServer::with(Config::default().keep_in(store).max_players(2).max_games(1));
        let create = || server.post("/players", json!({"name": "Jun"}));
        let mina = server.create_player("Mina");
        mina.start("/games", "");
        create().expect(201);
        assert!(create().expect_problem(503, "store_full").contains("--max-players"));
        mina.post("/games", "").expect_problem(503, "store_full");
        assert_eq!(mina.listed("open", "kind"), json!(["solo"]));
        mina.send("DELETE", "/me", "").expect(204);
        create().expect(201);
    });
}

#[test]
fn an_address_may_make_a_hundredth_as_many_players_as_games_and_at_least_one() {
    for (games_per_hour, players) in [(230, 2), (40, 1)] {
        let server = TestServer::with(Config::default().games_per_hour(games_per_hour));
        let count =
            |path, body| (0..).take_while(|_| server.post(path, body).status == 201).count();
        assert_eq!(count("/players", r#"{"name":"Mina"}"#), players);
        assert_eq!(count("/leagues", r#"{"name":"Office"}"#), 0);
        assert_eq!(count("/games", ""), games_per_hour as usize);
    }
}

#[test]
#[cfg(unix)]
fn the_docs_example_plays_as_printed() {
    use crate::harness::manual::{code_blocks, expect_as_printed};
    let page = include_str!("../../../docs/players.md");
    expect_as_printed(code_blocks(page, "console")[0], &TestServer::start());
}
