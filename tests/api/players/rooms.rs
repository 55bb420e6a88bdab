use std::collections::BTreeSet;

use number_baseball::Config;
use serde_json::{Value, json};

use super::DAY;
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{Api, Game, Player, Room, TestClock, TestServer, at_once};

on_every_store![
    one_key_has_one_seat,
    a_racer_has_played_at_once_and_learns_the_rest_at_the_finish,
    a_name_is_kept_for_its_key_in_the_rematch,
    a_player_who_was_removed_after_a_move_cannot_come_again,
];

fn two_players(api: &Api) -> [Player; 2] {
    ["Mina", "Jun"].map(|name| api.create_player(name))
}

/// Every secret is the server's fixed one.
fn begin_duel(api: &Api, players: &[Player; 2], mut options: Value) -> (Room, [Game; 2]) {
    options["mode"] = "duel".into();
    let room = api.create_room(options);
    let games = players.each_ref().map(|player| player.join(&room));
    (room, games)
}

fn outcomes([won, drawn, lost]: [u8; 3]) -> Value {
    json!({"won": won, "drawn": drawn, "lost": lost})
}

fn one_key_has_one_seat(deploy: Deploy) {
    let apis = deploy(Config::default().fixed_secret("280"));
    let ([mina, jun], room) = (two_players(&apis[0]), apis[0].create_room(json!({"mode": "duel"})));
    let join = |n: usize, body| apis[n % 2].player(&mina.key).post(&room.path("/players"), body);
    let replies = at_once(12, |n| join(n, json!({})));
    let count = |status| replies.iter().filter(|reply| reply.status == status).count();
    assert_eq!((count(201), count(200)), (1, 11));
    let ids = BTreeSet::from_iter(replies.iter().map(|reply| reply.json["id"].as_str().unwrap()));
    assert_eq!(mina.listed("open", "game"), json!(ids));

    jun.join(&room);
    assert_eq!(join(0, json!({"name": "Another"})).expect(200)["id"], replies[0].json["id"]);
    assert_eq!(room.column("name"), json!(["Mina", "Jun"]));
    apis[1].game(ids.first().unwrap()).delete().expect(204);
    join(0, json!({})).expect_problem(409, "already_played");
    assert_eq!(
        [&mina, &jun].map(|player| player.me()["duels"].clone()),
        [[0, 0, 1], [1, 0, 0]].map(outcomes)
    );
}

fn a_racer_has_played_at_once_and_learns_the_rest_at_the_finish(deploy: Deploy) {
    let [server, _] = deploy(Config::default().fixed_secret("280"));
    let (players, room) = (two_players(&server), server.create_room(json!({})));
    let ([winner, quitter], last) =
        (players.each_ref().map(|player| player.join(&room)), room.join("Ara"));
    room.as_host("/start").expect(200);
    winner.guess("280").expect(200);
    quitter.post("/give-up", "").expect(200);
    let standing = |player: &Player| {
        let profile = player.me();
        let result = &profile["results"][0];
        assert_eq!((&profile["open"], &profile["races"]["played"]), (&json!([]), &json!(1)));
        json!([profile["races"]["won"], result["secret"], result["outcome"]])
    };
    assert_eq!(players.each_ref().map(standing), [json!([0, "280", null]), json!([0, null, null])]);

    last.post("/give-up", "").expect(200);
    room.rematch(&room.host_key);
    assert_eq!(
        players.each_ref().map(standing),
        [json!([1, "280", "won"]), json!([0, "280", "lost"])]
    );
}

fn a_name_is_kept_for_its_key_in_the_rematch(deploy: Deploy) {
    let [server, _] = deploy(Config::default().fixed_secret("280"));
    let ([mina, jun], room) = (two_players(&server), server.create_room(json!({})));
    let (game, _) = (mina.join(&room), room.join("Ara"));
    room.as_host("/start").expect(200);
    game.guess("280").expect(200);
    room.as_host("/finish").expect(200);

    let next = room.rematch(&room.host_key);
    next.try_join("MINA").expect_problem(409, "name_taken");
    jun.post(&next.path("/players"), json!({"name": "Mina"})).expect_problem(409, "name_taken");
    next.join("Ara");
    server.player(mina.post("/me/key", "").expect(200)["key"].as_str().unwrap()).join(&next);
    assert_eq!(next.column("wins"), json!([0, 1]));
}

fn a_player_who_was_removed_after_a_move_cannot_come_again(deploy: Deploy) {
    let [server, _] = deploy(Config::default().fixed_secret("280"));
    let room = server.create_room(json!({"start": "now"}));
    let players = ["Solver", "Guesser", "Quitter"].map(|name| server.create_player(name));
    let [solved, begun, given_up] = players.each_ref().map(|player| player.join(&room));
    solved.guess("280").expect(200);
    begun.guess("123").expect(200);
    given_up.post("/give-up", "").expect(200);
    for (seat, player) in (1..).zip(&players) {
        room.remove(seat).expect(204);
        player.post(&room.path("/players"), "").expect_problem(409, "already_played");
    }
    room.as_host("/finish").expect(200);
    let races = players.map(|player| player.me()["races"].clone());
    assert_eq!(races, [1, 0, 1].map(|played| json!({"played": played, "won": 0})));
}

#[test]
fn a_duel_counts_when_both_have_moved_and_not_if_it_is_called_off() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().fixed_secret("280"));
    let players = two_players(&server);
    let (_, [first, _]) = begin_duel(&server, &players, json!({"grace": 600}));
    first.guess("280").expect(200);
    assert_eq!(players[0].listed("open", "kind"), json!(["duel"]));
    clock.advance(600);
    let never_begun = server.create_room(json!({"mode": "duel"}));
    players[0].join(&never_begun);
    never_begun.as_host("/finish").expect(200);

    for guess in ["280", "134"] {
        let (_, games) = begin_duel(&server, &players, json!({"max_attempts": 1}));
        games.iter().for_each(|game| drop(game.guess(guess).expect(200)));
    }
    // These are counted at their end, so nobody has to read a profile before the rooms expire.
    clock.advance(2 * DAY);
    for player in players {
        assert_eq!(player.me()["duels"], outcomes([0, 2, 0]));
        assert_eq!(player.listed("results", "status"), json!(["lost", "solved"]));
    }
}

#[test]
fn the_computer_is_counted_by_level() {
    let server = TestServer::with(Config::default().fixed_secret("280"));
    let mina = server.create_player("Mina");
    let against =
        |level| mina.join(&server.create_room(json!({"mode": "duel", "computer": level})));
    against("perfect").guess("280").expect(200);
    against("easy").post("/give-up", "").expect(200);
    let profile = mina.me();
    assert_eq!(
        profile["computer"],
        json!({"easy": outcomes([0, 0, 1]), "perfect": outcomes([1, 0, 0])})
    );
    assert_eq!(profile["duels"], outcomes([0, 0, 0]));
}

#[test]
fn a_seat_that_was_freed_or_never_raced_in_is_not_counted() {
    let server = TestServer::start();
    let (mina, room) = (server.create_player("Mina"), server.create_room(json!({})));
    mina.join(&room).delete().expect(204);
    mina.join(&room);
    room.remove(2).expect(204);
    assert_eq!(mina.me()["open"], json!([]));
    mina.join(&room);
    room.as_host("/finish").expect(200);
    assert_eq!((&mina.me()["open"], &mina.me()["results"]), (&json!([]), &json!([])));
}

#[test]
fn another_device_can_host_the_latest_20_live_rooms_and_their_rematches() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config());
    let mina = server.create_player("Mina");
    let codes: Vec<_> =
        (0..21).map(|_| mina.post("/rooms", "").expect(201)["code"].clone()).collect();
    assert_eq!(mina.listed("hosting", "room"), Value::from_iter(codes[1..].iter().rev().cloned()));

    let hosting = mina.me()["hosting"].clone();
    let as_host = |index: usize, method, rest: &str| {
        let path = format!("/rooms/{}{rest}", hosting[index]["room"].as_str().unwrap());
        server.send(
            method,
            &path,
            &[("room-key", hosting[index]["host_key"].as_str().unwrap())],
            b"",
        )
    };
    as_host(0, "DELETE", "").expect(204);
    clock.advance(1);
    as_host(1, "POST", "/finish").expect(200);
    let rematch = as_host(1, "POST", "/rematch").expect(200);
    clock.advance(DAY - 1);
    assert_eq!(
        mina.me()["hosting"],
        json!([{"room": rematch["code"], "host_key": hosting[1]["host_key"]}])
    );
}

#[test]
fn a_room_that_is_gone_takes_no_live_rooms_place() {
    let server = TestServer::start();
    let mina = server.create_player("Mina");
    let live = mina.post("/rooms", "").expect(201);
    for _ in 0..25 {
        let made = mina.post("/rooms", "");
        let key = [("room-key", made.json["host_key"].as_str().unwrap())];
        server.send("DELETE", made.header("location").unwrap(), &key, b"").expect(204);
    }
    assert_eq!(mina.listed("hosting", "room"), json!([live["code"]]));
}

#[test]
fn a_finished_room_gives_up_its_place_before_a_live_one() {
    let server = TestServer::start();
    let mina = server.create_player("Mina");
    let live = mina.post("/rooms", "").expect(201);
    (0..25).for_each(|_| drop(mina.create_room(json!({})).as_host("/finish").expect(200)));
    assert_eq!(mina.listed("hosting", "room")[19], live["code"]);
}

#[test]
fn a_key_cannot_leave_a_challenge_with_its_secret_and_come_again() {
    let server = TestServer::start();
    let (mina, room) = (server.create_player("Mina"), server.create_room(json!({"start": "now"})));
    mina.join(&room).delete().expect(204);
    let game = mina.join(&room);
    game.post("/give-up", "").expect(200);
    game.delete().expect(204);
    mina.post(&room.path("/players"), "").expect_problem(409, "already_played");
    assert_eq!(mina.me()["races"], json!({"played": 1, "won": 0}));
}
