use number_baseball::Config;
use serde_json::json;

use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{Game, Reply, Room, TestClock, TestServer};

on_every_store![wins_are_carried_from_race_to_race, a_duels_rematch_is_for_the_same_players];

fn join_with_key(room: &Room, name: &str, earlier: &Game) -> Reply {
    room.send_as(&earlier.id, "POST", "/players", &json!({"name": name}).to_string())
}

fn wins_are_carried_from_race_to_race(deploy: Deploy) {
    let [server, _] = deploy(TestClock::default().config().fixed_secret("2801"));
    let mut room = server.create_room(json!({"length": 4, "max_attempts": 1, "time_limit": 30}));
    // Each round has its players with their guesses, and then their wins after it.
    for (round, (players, wins)) in (1..).zip([
        ([("Mina", "2801"), ("Jun", "1234")], [1, 0]),
        ([("Jun", "1234"), ("MINA", "2801")], [0, 2]),
        ([("Mina", "2801"), ("Jun", "2801")], [2, 0]),
        ([("Sora", "1234"), ("Jun", "2801")], [0, 1]),
        ([("Mina", "1234"), ("Jun", "1234")], [0, 1]),
    ]) {
        assert_eq!(
            (&room.read()["round"], &room.read()["time_limit"]),
            (&json!(round), &json!(30))
        );
        let games = players.map(|(name, _)| room.join(name));
        room.as_host("/start").expect(200);
        room.as_host("/rematch").expect_problem(409, "room_in_progress");
        for (game, (_, guess)) in games.iter().zip(players) {
            game.guess(guess).expect(200);
        }
        assert_eq!((room.column("wins"), &room.read()["next_room"]), (json!(wins), &json!(null)));
        let next = room.rematch(&games[0].id);
        assert_eq!(room.rematch(&room.host_key).code, next.code);
        assert_eq!(room.read()["next_room"], next.code);
        room = next;
    }
}

fn a_duels_rematch_is_for_the_same_players(deploy: Deploy) {
    let [server, _] = deploy(Config::default());
    let (room, mina, jun) = server.begin_duel(json!({}));
    jun.post("/give-up", "").expect(200);
    let next = room.rematch(&jun.id);
    next.try_join("Sora").expect_problem(403, "not_allowed");
    let as_host = next.send_as(&next.host_key, "POST", "/players", r#"{"name":"Sora"}"#);
    as_host.expect_problem(403, "not_allowed");

    let first_try = next.game_in(&join_with_key(&next, "Jun", &jun));
    join_with_key(&next, "Jun again", &jun).expect_problem(403, "not_allowed");
    first_try.delete().expect(204);
    join_with_key(&next, "Jun", &jun).expect(201);
    join_with_key(&next, "Mina", &mina).expect(201);
    assert_eq!((&next.read()["status"], next.column("wins")), (&json!("playing"), json!([0, 1])));
}

#[test]
fn only_the_host_chooses_the_next_secret_and_only_by_asking_first() {
    let server = TestServer::with(Config::default().fixed_secret("123"));
    let room = server.create_room(json!({"start": "now", "secret": "280"}));
    let game = room.join("A");
    room.as_host("/finish").expect(200);
    let ask = |room: &Room, key: &str, secret: &str| {
        room.send_as(key, "POST", "/rematch", &json!({"secret": secret}).to_string())
    };
    ask(&room, &game.id, "741").expect_problem(403, "not_allowed");
    ask(&room, &room.host_key, "77").expect_problem(422, "wrong_length");
    assert_eq!(ask(&room, &room.host_key, "741").expect(200)["chosen_secret"], true);
    let second = room.rematch(&game.id);
    let game = second.join("A");
    assert_eq!(game.guess("741").expect(200)["solved"], true);

    second.as_host("/finish").expect(200);
    let third = second.rematch(&game.id);
    assert_eq!(ask(&second, &room.host_key, "741").expect(200)["chosen_secret"], false);
    assert_eq!(third.join("A").guess("123").expect(200)["solved"], true);
}

#[test]
fn a_host_who_keeps_the_start_keeps_the_rematch() {
    let server = TestServer::start();
    let room = server.create_room(json!({"start": "host"}));
    let game = room.join("A");
    room.as_host("/finish").expect(200);
    room.post_as(&game.id, "/rematch").expect_problem(403, "not_allowed");
    room.rematch(&room.host_key);
}

#[test]
fn the_computer_is_seated_again_with_its_wins() {
    let server = TestServer::start();
    let room = server.create_room(json!({"mode": "duel", "computer": "easy"}));
    let game = room.join("Mina");
    game.post("/give-up", "").expect(200);
    let with_secret = room.send_as(&room.host_key, "POST", "/rematch", r#"{"secret":"280"}"#);
    with_secret.expect_problem(422, "invalid_request");
    let next = room.rematch(&game.id);
    join_with_key(&next, "Mina", &game).expect(201);
    assert_eq!(
        (next.column("name"), next.column("wins")),
        (json!(["Computer", "Mina"]), json!([1, 0]))
    );
}

#[test]
fn the_rematch_of_a_duel_that_never_began_is_open_to_anyone() {
    let server = TestServer::start();
    let room = server.create_room(json!({"mode": "duel"}));
    room.as_host("/finish").expect(200);
    room.rematch(&room.host_key).join("Mina");
}

#[test]
fn a_pair_keeps_its_seats_through_a_rematch_that_never_began() {
    let server = TestServer::start();
    let (first, mina, jun) = server.begin_duel(json!({}));
    jun.post("/give-up", "").expect(200);
    let second = first.rematch(&mina.id);
    let mina_again = second.game_in(&join_with_key(&second, "Mina", &mina));
    second.as_host("/finish").expect(200);

    let third = second.rematch(&mina_again.id);
    third.try_join("Mina").expect_problem(403, "not_allowed");
    join_with_key(&third, "Mina", &mina).expect_problem(403, "not_allowed");
    join_with_key(&third, "Mina", &mina_again).expect(201);
    join_with_key(&third, "Jun", &jun).expect(201);
    assert_eq!(third.column("wins"), json!([1, 0]));
}

#[test]
fn a_rematch_that_has_expired_says_so() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().ttl(std::time::Duration::from_secs(10)));
    let (room, mina, jun) = server.begin_duel(json!({}));
    jun.post("/give-up", "").expect(200);
    room.rematch(&mina.id);
    clock.advance(5);
    jun.delete().expect(204);
    clock.advance(5);
    let detail = room.post_as(&mina.id, "/rematch").expect_problem(404, "room_not_found");
    assert!(detail.contains("rematch has expired"), "{detail}");
}
