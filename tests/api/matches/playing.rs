use number_baseball::Config;
use serde_json::json;

use super::{ask, ask_with, seat_in};
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{Game, Room, TestClock, TestServer};

on_every_store![a_profile_counts_the_duel_and_a_rematch_keeps_the_names];

fn rejoin(room: &Room, earlier: &Game, body: serde_json::Value) -> Game {
    room.game_in(&room.join_with(&[("room-key", &earlier.id)], body))
}

fn a_profile_counts_the_duel_and_a_rematch_keeps_the_names(deploy: Deploy) {
    let [one, other] = deploy(Config::default().fixed_secret("280"));
    let mina = one.create_player("Mina");
    let as_mina = [("player-key", mina.key.as_str())];
    let (home, room) = seat_in(&one, &ask_with(&one, "mina", &as_mina, json!({})));
    let (away, _) = seat_in(&other, &ask(&other, "jun"));
    home.guess("280").expect(200);
    away.guess("123").expect(200);
    assert_eq!(mina.me()["duels"], json!({"won": 1, "drawn": 0, "lost": 0}));
    assert!(!room.get().text.contains("Mina"));

    // Nobody sits down for the second round, so the first one's games are the keys to the third.
    let declined = room.through(&other).rematch(&away.id);
    declined.post_as(&home.id, "/finish").expect(200);
    let rematch = declined.rematch(&away.id);
    rematch.try_join("Mallory").expect_problem(403, "not_allowed");
    rejoin(&rematch, &away, json!({"name": "Something rude"}));
    rematch.join_with(&[("room-key", &home.id), as_mina[0]], json!({})).expect(201);
    assert_eq!(
        (rematch.column("name"), rematch.column("wins")),
        (json!(["Away", "Home"]), json!([0, 1]))
    );
    assert_eq!(rematch.read()["quick_match"], true);
}

#[test]
fn a_stranger_who_never_moves_costs_nobody_a_game() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config());
    let (home, room) = seat_in(&server, &ask(&server, "mina"));
    let (away, _) = seat_in(&server, &ask(&server, "jun"));
    away.guess("123").expect(200);
    clock.advance(60);
    assert_eq!(room.read()["call_off_reason"], "no_show");

    // Home now takes the second seat, and still is Home a round later.
    let second = room.rematch(&away.id);
    let [away, home] = [away, home].map(|earlier| rejoin(&second, &earlier, json!({})));
    away.post("/give-up", "").expect(200);
    let third = second.rematch(&home.id);
    rejoin(&third, &home, json!({}));
    assert_eq!(third.column("name"), json!(["Home"]));
}

#[test]
fn an_offer_that_nobody_took_has_no_rematch_and_is_not_counted() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config());
    let mina = server.create_player("Mina");
    let asked = ask_with(&server, "mina", &[("player-key", &mina.key)], json!({}));
    let (game, room) = seat_in(&server, &asked);
    clock.advance(30);
    room.post_as(&game.id, "/rematch").expect_problem(409, "too_few_players");
    assert_eq!((&mina.me()["open"], &mina.me()["results"]), (&json!([]), &json!([])));
}

#[test]
fn a_waiting_players_stream_tells_of_the_stranger() {
    let server = TestServer::start();
    let mut stream = seat_in(&server, &ask(&server, "mina")).1.watch();
    ask(&server, "jun").expect(201);
    assert_eq!(stream.until(|room| room["status"] != "waiting")["status"], "playing");
}
