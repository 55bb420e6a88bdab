//! Many clients at once, split between two ways in.

use std::collections::BTreeSet;

use number_baseball::Config;
use serde_json::json;

use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{Reply, Room, TestServer, at_once, column};

on_every_store![
    of_sixty_joins_fifty_get_the_seats,
    of_twenty_joins_with_one_name_one_gets_it,
    twenty_repeats_of_a_join_make_one_seat,
    twenty_rematches_make_one_room,
    fifty_players_guess_at_once_and_a_stream_follows_them,
];

fn one_room(deploy: Deploy, options: serde_json::Value) -> [Room; 2] {
    let apis = deploy(Config::default());
    let room = apis[0].create_room(options);
    apis.map(|api| room.through(&api))
}

fn count(replies: &[Reply], code: &str) -> usize {
    replies.iter().filter(|reply| reply.json["code"] == code).count()
}

fn of_sixty_joins_fifty_get_the_seats(deploy: Deploy) {
    let room = one_room(deploy, json!({}));
    let replies = at_once(60, |n| room[n % 2].try_join(&format!("Player {n}")));
    let mut seats: Vec<_> =
        replies.iter().filter_map(|reply| reply.json["seat"].as_u64()).collect();
    seats.sort_unstable();
    assert_eq!((seats, count(&replies, "room_full")), ((1..=50).collect(), 10));
}

fn of_twenty_joins_with_one_name_one_gets_it(deploy: Deploy) {
    let room = one_room(deploy, json!({}));
    let replies = at_once(20, |n| room[n % 2].try_join("Mina"));
    assert_eq!((count(&replies, "name_taken"), room[0].column("seat")), (19, json!([1])));
}

fn twenty_repeats_of_a_join_make_one_seat(deploy: Deploy) {
    let room = one_room(deploy, json!({}));
    let key = [("idempotency-key", "0123456789abcdef")];
    let replies = at_once(20, |n| room[n % 2].join_with(&key, json!({"name": "Mina"})));
    assert!(replies.iter().all(|reply| reply.expect(201)["id"] == replies[0].json["id"]));
    let originals = replies.iter().filter(|reply| reply.header("idempotent-replayed").is_none());
    assert_eq!((originals.count(), room[0].column("seat")), (1, json!([1])));
}

fn twenty_rematches_make_one_room(deploy: Deploy) {
    let room = one_room(deploy, json!({}));
    let finished = room[0].as_host("/finish").expect(200);
    let codes: BTreeSet<_> =
        at_once(20, |n| room[n % 2].rematch(&room[0].host_key).code).into_iter().collect();
    let old = room[0].read();
    assert_eq!(json!(codes), json!([old["next_room"]]));
    assert_eq!(old["revision"], finished["revision"].as_u64().unwrap() + 1);
}

fn fifty_players_guess_at_once_and_a_stream_follows_them(deploy: Deploy) {
    const GUESSES: usize = 8;
    let room = one_room(deploy, json!({"secret": "280", "max_attempts": GUESSES}));
    let games: Vec<_> = (0..50).map(|n| room[n % 2].join(&format!("Player {n}"))).collect();
    let mut stream = room[1].watch();
    room[0].as_host("/start").expect(200);
    for attempt in 1..=GUESSES {
        at_once(50, |n| assert_eq!(games[n].guess("123").expect(200)["attempt"], attempt));
    }
    let end = stream.until(|room| room["status"] == "finished");
    assert_eq!(column(&end, "attempts"), json!(vec![GUESSES; 50]));
    assert_eq!(end["revision"], 1 + 50 + 1 + 50 * GUESSES);
    assert_eq!(end, room[0].read());
}

/// More copies than the solver's queue holds, each of which would have a whole game to play.
#[test]
fn repeats_of_a_join_wait_for_the_computers_one_game() {
    let server = TestServer::start();
    let options = json!({"mode": "duel", "computer": "perfect", "length": 5, "repeats": true});
    let room = server.create_room(options);
    let key = [("idempotency-key", "0123456789abcdef")];
    let replies = at_once(80, |_| room.join_with(&key, json!({"name": "Mina"})));
    assert!(replies.iter().all(|reply| reply.expect(201)["id"] == replies[0].json["id"]));
}
