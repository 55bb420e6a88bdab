use number_baseball::Config;
use serde_json::json;

use crate::harness::{Database, TestServer, at_once};

/// The status of creating a game with each list of `X-Forwarded-For` lines, at one game an hour.
fn statuses(proxy_hops: usize, requests: &[&[&str]]) -> Vec<u16> {
    let server = TestServer::with(Config::default().games_per_hour(1).proxy_hops(proxy_hops));
    let create = |lines: &&[&str]| {
        let headers: Vec<_> = lines.iter().map(|&line| ("x-forwarded-for", line)).collect();
        server.send("POST", "/games", &headers, b"").status
    };
    requests.iter().map(create).collect()
}

#[test]
fn the_hours_games_can_be_made_at_once_and_then_played() {
    let server = TestServer::with(Config::default().games_per_hour(3));
    server.post("/games", "{").expect(400);
    let games = [(); 3].map(|()| server.create_280());
    let refused = server.post("/games", "");
    assert!(refused.expect_problem(429, "rate_limited").contains("--games-per-hour"));
    assert!((1_100..=1_200).contains(&refused.header("retry-after").unwrap().parse().unwrap()));
    games[0].guess("123").expect(200);
}

#[test]
fn a_creation_that_fails_costs_nothing() {
    let server = TestServer::with(Config::default().games_per_hour(3).max_games(1));
    let game = server.create_280();
    server.post("/rooms", "").expect(201);
    for path in ["/games", "/rooms", "/daily/today/games"].repeat(3) {
        server.post(path, "").expect_problem(503, "store_full");
    }
    game.delete().expect(204);
    server.create_280().delete().expect(204);
    server.post("/games", "").expect_problem(429, "rate_limited");
}

#[test]
fn of_requests_that_race_to_make_one_thing_only_the_winner_is_charged() {
    // On SQLite a write takes long enough for all the others to have begun theirs.
    let database = Database::new();
    let server = TestServer::with(Config::default().store(database.url()).games_per_hour(20));
    let room = server.create_room(json!({}));
    let key = [("idempotency-key", "0123456789abcdef")];
    at_once(10, |_| room.join_with(&key, json!({"name": "Mina"})).expect(201));
    at_once(10, |_| room.try_join("Jun"));
    room.as_host("/finish").expect(200);
    at_once(10, |_| room.rematch(&room.host_key));
    let games_left = (0..).take_while(|_| server.post("/games", "").status == 201).count();
    assert_eq!(games_left, 20 - 4);
}

#[test]
fn zero_is_no_limit() {
    TestServer::with(Config::default().games_per_hour(0)).post("/games", "").expect(201);
}

#[test]
fn a_forged_header_buys_nothing() {
    assert_eq!(statuses(0, &[&["192.0.2.1"], &["192.0.2.2"]]), [201, 429]);
    let behind_one = [
        &["192.0.2.1, 192.0.2.9"][..],
        &["192.0.2.2, 192.0.2.9"],
        &["192.0.2.3", "192.0.2.9:80"],
        &["192.0.2.8"],
    ];
    assert_eq!(statuses(1, &behind_one), [201, 429, 429, 201]);
    assert_eq!(
        statuses(2, &[&["x, 192.0.2.1, 192.0.2.7"], &["192.0.2.1", "192.0.2.8"]]),
        [201, 429]
    );
}

#[test]
fn a_missing_or_broken_entry_counts_against_the_peer() {
    assert_eq!(statuses(2, &[&[], &["192.0.2.1"], &["unknown, 192.0.2.2"]]), [201, 429, 429]);
}

#[test]
fn an_ipv6_network_is_one_client_and_a_mapped_address_is_ipv4() {
    assert_eq!(
        statuses(1, &[&["2001:db8::1"], &["2001:db8::2"], &["2001:db8:0:1::1"]]),
        [201, 429, 201]
    );
    assert_eq!(
        statuses(1, &[&["192.0.2.1"], &["::ffff:192.0.2.1"], &["::ffff:192.0.2.2"]]),
        [201, 429, 201]
    );
}

#[test]
fn an_ipv6_address_is_read_with_or_without_brackets_and_a_port() {
    let requests = [&["[2001:db8::1]"][..], &["2001:db8::1"], &["[2001:db8::1]:443"], &[]];
    assert_eq!(statuses(1, &requests), [201, 429, 429, 201]);
}

#[test]
#[cfg(unix)]
fn an_address_that_has_made_all_its_players_can_still_play_and_the_log_names_the_limit_once() {
    let server = crate::harness::Binary::serve(&[]);
    let league = server.create_series(json!({}));
    let members = ["Mina", "Jun"].map(|name| league.new_member(name));
    let create = || server.post("/players", json!({"name": "Bot"}));
    let made = (0..).take_while(|_| create().status == 201).count();
    // The allowance comes back by one every 12 seconds.
    assert!((297..310).contains(&made), "{made}");
    assert!(create().expect_problem(429, "rate_limited").contains("300 players and leagues"));
    for member in members {
        league.play(&member, &["123"]);
    }
    let log = server.log();
    assert_eq!(
        log.matches("300 players and leagues an hour (--games-per-hour)").count(),
        1,
        "{log}"
    );
}
