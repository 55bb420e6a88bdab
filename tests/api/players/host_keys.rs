//! The host keys that go with a player's key.

use number_baseball::Config;
use serde_json::{Value, json};

use super::DAY;
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{Api, Database, Player, Room, TestClock, TestServer};

on_every_store![
    a_new_key_replaces_every_host_key,
    a_player_takes_over_what_was_made_or_joined_without_a_key
];

fn replace_key(api: &Api, player: &Player) -> (Player, Value) {
    let reply = player.post("/me/key", "").expect(200);
    (api.player(reply["key"].as_str().unwrap()), reply)
}

fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

fn rematch_of(api: &Api, room: &Room) -> Room {
    room.as_host("/finish").expect(200);
    let mut next = api.room(&text(&room.as_host("/rematch").expect(200)["code"]));
    next.host_key = room.host_key.clone();
    next
}

fn a_new_key_replaces_every_host_key(deploy: Deploy) {
    let [server, other] = deploy(Config::default());
    let old = server.create_player("Mina");
    let unlisted = old.create_room(json!({}));
    (0..19).for_each(|_| drop(old.create_room(json!({}))));
    let mut first = old.create_room(json!({}));
    let mut second = rematch_of(&server, &first);
    let mut league = server.league_in(&old.post("/leagues", json!({"name": "Class"})));

    let (_, lost_reply) = replace_key(&other, &old);
    let (new, reply) = replace_key(&other, &old);
    for room in [&unlisted, &first, &second] {
        room.as_host("/finish").expect_problem(403, "not_allowed");
    }
    league.as_host("DELETE", "", "").expect_problem(403, "not_allowed");
    league.host_key = text(&lost_reply["leagues"][0]["host_key"]);
    league.change(json!({"locked": true})).expect_problem(403, "not_allowed");

    assert_eq!(
        json!([new.me()["leagues"], new.me()["hosting"]]),
        json!([reply["leagues"], reply["hosting"]])
    );
    assert_eq!(reply["hosting"][0]["room"], second.code);
    league.host_key = text(&reply["leagues"][0]["host_key"]);
    first.host_key = text(&reply["hosting"][0]["host_key"]);
    second.host_key = first.host_key.clone();
    league.change(json!({"locked": true})).expect(200);
    assert_eq!(first.as_host("/rematch").expect(200)["code"], second.code);
    let third = rematch_of(&server, &second);
    let later = new.create_room(json!({}));

    // The keys that hosted last stay good without their player.
    new.send("DELETE", "/me", "").expect(204);
    league.change(json!({"locked": false})).expect(200);
    for room in [&third, &later] {
        room.as_host("/finish").expect(200);
    }
    unlisted.as_host("/finish").expect_problem(403, "not_allowed");
}

fn a_player_takes_over_what_was_made_or_joined_without_a_key(deploy: Deploy) {
    let [server, other] = deploy(Config::default().fixed_secret("280"));
    let (league, first) = (server.create_daily_league(), server.create_room(json!({})));
    let second = rematch_of(&server, &first);
    let [jun, mina] = ["Jun", "Mina"].map(|name| other.create_player(name));
    let adopt = |player: &Player, code: &str, key: &str| {
        player.post("/me/hosting", json!({"code": code, "host_key": key}))
    };
    for (code, key) in [
        (&league.code, &league.host_key),
        (&first.code, &first.host_key),
        (&second.code, &second.host_key),
    ] {
        adopt(&mina, code, &"0".repeat(32)).expect_problem(403, "not_allowed");
        for player in [&jun, &mina] {
            adopt(player, &code.to_lowercase(), &format!(" {key}\n")).expect(200);
        }
    }
    adopt(&mina, "0000000000", &league.host_key).expect_problem(404, "league_not_found");
    assert_eq!(mina.listed("leagues", "host_key"), json!([league.host_key]));
    assert_eq!(mina.me()["hosting"], json!([{"room": second.code, "host_key": first.host_key}]));
    assert_eq!(json!([jun.me()["leagues"], jun.me()["hosting"]]), json!([[], []]));

    let [running, spare, ended] = ["A", "B", "C"].map(|name| second.join(name));
    second.as_host("/start").expect(200);
    ended.guess("280").expect(200);
    for (player, game) in
        [(&mina, &running), (&mina, &running), (&mina, &spare), (&jun, &running), (&jun, &ended)]
    {
        player.post("/me/seats", json!({"game": game.id})).expect(200);
    }
    assert_eq!(mina.listed("open", "game"), json!([running.id]));
    for game in [&running, &spare] {
        game.guess("280").expect(200);
    }
    assert_eq!([&mina, &jun].map(|player| player.me()["races"]["played"].clone()), [1, 0]);
    mina.post("/me/seats", json!({"game": server.create_280().id}))
        .expect_problem(404, "game_not_found");

    replace_key(&server, &mina);
    league.as_host("DELETE", "", "").expect_problem(403, "not_allowed");
    first.as_host("/rematch").expect_problem(403, "not_allowed");
    adopt(&jun, &league.code, &league.host_key).expect_problem(403, "not_allowed");
}

#[test]
fn a_league_that_outlives_its_maker_keeps_its_latest_host_key() {
    let (database, clock) = (Database::new(), TestClock::default());
    let server = TestServer::with(clock.config().store(database.url()).metrics_port(0));
    let old = server.create_player("Mina");
    let leaked = server.league_in(&old.post("/leagues", json!({"name": "Class"})));
    let mut league = leaked.clone();
    league.host_key = text(&replace_key(&server, &old).1["leagues"][0]["host_key"]);
    clock.advance(399 * DAY);
    league.change(json!({"locked": true})).expect(200);
    clock.advance(2 * DAY);
    crate::harness::eventually("she had expired", || server.metrics().contains("players_held 0\n"));
    leaked.change(json!({"locked": false})).expect_problem(403, "not_allowed");
    league.change(json!({"locked": false})).expect(200);
}
