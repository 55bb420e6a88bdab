//! The token that signs a further device in.

use number_baseball::Config;
use serde_json::json;

use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{Api, Database, Player, Reply, TestClock, TestServer, at_once};

on_every_store![a_token_gives_the_key_to_one_device];

fn token_of(player: &Player) -> String {
    player.post("/me/device-tokens", "").expect(201)["token"].as_str().unwrap().into()
}

fn exchange(api: &Api, token: &str, headers: &[(&str, &str)]) -> Reply {
    api.send("POST", "/me/devices", headers, json!({"token": token}).to_string().as_bytes())
}

fn a_token_gives_the_key_to_one_device(deploy: Deploy) {
    let apis = deploy(Config::default());
    let mina = apis[0].create_player("Mina");
    let token = token_of(&mina);
    apis[0].player(&token).send("GET", "/me", "").expect_problem(403, "bad_player_key");
    exchange(&apis[0], &mina.key, &[]).expect_problem(403, "not_allowed");
    let replies = at_once(6, |n| exchange(&apis[n % 2], &token, &[]));
    let keys: Vec<_> = replies.iter().filter_map(|reply| reply.json["key"].as_str()).collect();
    assert_eq!(keys, [&mina.key]);

    let (token, own) = (token_of(&mina), [("idempotency-key", "the-first-devices-request")]);
    for api in &apis {
        assert_eq!(exchange(api, &token, &own).expect(200)["key"], mina.key);
    }
    for other in [&[("idempotency-key", "another-devices-request")][..], &[]] {
        exchange(&apis[0], &token, other).expect_problem(403, "not_allowed");
    }
}

#[test]
fn a_token_ends_after_ten_minutes_or_with_the_next_token_or_key() {
    let (database, clock) = (Database::new(), TestClock::default());
    let server = TestServer::with(clock.config().store(database.url()));
    let mina = server.create_player("Mina");
    let expect_dead =
        |token: &str| exchange(&server, token, &[]).expect_problem(403, "not_allowed");
    let (replaced, token) = (token_of(&mina), token_of(&mina));
    assert!(
        database.holds("Mina") && !database.holds(&token[16..]) && !database.holds(&mina.key[16..])
    );
    expect_dead(&replaced);
    clock.advance(599);
    exchange(&server, &token, &[]).expect(200);

    let expired = token_of(&mina);
    clock.advance(600);
    expect_dead(&expired);
    let of_old_key = token_of(&mina);
    mina.post("/me/key", "").expect(200);
    expect_dead(&of_old_key);
}
