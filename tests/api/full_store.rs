//! Who gets the last of a store's room, and what the others are told.

use number_baseball::Config;
use serde_json::json;

use crate::harness::{
    Api, Cluster, Database, KeepIn, Redis, Reply, TestServer, at_once, on_local_stores,
};

const NAMED: &str = r#"{"name":"Stranger"}"#;

/// Makes games as the client with this number until one is refused.
fn fill_as(server: &Api, client: u8) -> (usize, Reply) {
    fill_with(server, client, "/games", "")
}

fn fill_with(server: &Api, client: u8, path: &str, body: &str) -> (usize, Reply) {
    let address = format!("192.0.2.{client}");
    let create = || server.send("POST", path, &[("x-forwarded-for", &address)], body.as_bytes());
    std::iter::repeat_with(create).enumerate().find(|(_, reply)| reply.status != 201).unwrap()
}

/// A class of 30, each of whom is then expected to play a round.
fn class_on(server: &Api) -> impl Fn() {
    let league = server.create_series(json!({}));
    let pupils: Vec<_> = (0..30).map(|n| league.new_member(&format!("Pupil {n}"))).collect();
    move || pupils.iter().for_each(|pupil| drop(league.play(pupil, &["123"])))
}

fn detail(refusal: &Reply) -> String {
    refusal.expect_problem(503, "store_full")
}

fn used_memory(redis: &Redis) -> u64 {
    let info = redis.run::<String>(&["INFO", "memory"]);
    info.lines().find_map(|line| line.strip_prefix("used_memory:")).unwrap().parse().unwrap()
}

/// Leaves room for about a thousand games.
fn small_redis() -> Redis {
    let redis = Redis::start(&[]);
    let limit = (used_memory(&redis) + 500_000) * 10 / 7;
    redis.run::<()>(&["CONFIG", "SET", "maxmemory", &limit.to_string()]);
    redis
}

#[test]
fn the_last_tenth_is_kept_for_those_who_make_few_games() {
    on_local_stores(|store| {
        let server =
            TestServer::with(Config::default().keep_in(store).max_games(600).proxy_hops(1));
        let (made, refusal) = fill_as(&server, 1);
        assert_eq!(made, 540);
        assert!(detail(&refusal).contains("few games"));
        assert_eq!(refusal.header("retry-after"), Some("60"));
        assert_eq!(fill_as(&server, 2).0, 50, "a second heavy user gets a light user's share");
        let (made, refusal) = fill_as(&server, 3);
        assert_eq!(made, 10);
        assert!(detail(&refusal).contains("--max-games"));
    });
}

#[test]
fn rooms_and_daily_games_share_a_limit_with_a_last_tenth_of_its_own() {
    on_local_stores(|store| {
        let server =
            TestServer::with(Config::default().keep_in(store).max_games(100).proxy_hops(1));
        assert_eq!(fill_with(&server, 1, "/rooms", "").0, 90);
        assert!(detail(&fill_with(&server, 1, "/daily/today/games", "").1).contains("few games"));
        assert_eq!(fill_with(&server, 2, "/daily/today/games", "").0, 10);
        assert_eq!(fill_as(&server, 1).0, 90);
    });
}

#[test]
fn anonymous_games_do_not_crowd_out_a_class() {
    on_local_stores(|store| {
        let server = TestServer::with(Config::default().keep_in(store).max_games(40).proxy_hops(1));
        let all_play_a_round = class_on(&server);
        assert_eq!(fill_as(&server, 1).0, 40);
        all_play_a_round();
    });
}

#[test]
fn a_file_counts_each_kind_of_game_again_at_its_next_start() {
    let database = Database::new();
    let config = Config::default().store(database.url()).max_games(5);
    let server = TestServer::with(config.clone());
    server.create_280();
    server.create_280().delete().expect(204);
    server.create_player("Mina").start("/games", "");
    for path in ["/rooms", "/daily/today/games"] {
        server.post(path, "").expect(201);
    }
    server.stop();
    let server = TestServer::with(config);
    assert_eq!((fill_as(&server, 1).0, fill_with(&server, 1, "/rooms", "").0), (4, 2));
}

#[test]
fn a_few_addresses_cannot_take_the_last_players_or_leagues() {
    on_local_stores(|store| {
        let config = Config::default().keep_in(store).max_players(200).max_leagues(200);
        let server = TestServer::with(config.proxy_hops(1));
        for (first_client, kind) in [(1, "players"), (11, "leagues")] {
            let fill = |n: u8| fill_with(&server, first_client + n, &format!("/{kind}"), NAMED);
            let (made, refusal) = fill(0);
            assert_eq!(made, 180);
            assert!(detail(&refusal).contains(&format!("few {kind}")));
            assert_eq!([1, 2, 3, 4].map(|n| fill(n).0), [2; 4]);
        }
        server.create_series(json!({})).new_member("Teacher");
    });
}

#[test]
fn without_a_rate_limit_one_address_may_fill_the_store() {
    let server = TestServer::with(Config::default().max_games(100).games_per_hour(0));
    assert_eq!(fill_as(&server, 1).0, 100);
}

#[test]
#[ignore = "needs redis-server"]
fn redis_keeps_room_for_light_users_and_then_for_running_games() {
    let redis = small_redis();
    let server = TestServer::with(Config::default().store(redis.url()).max_games(1).proxy_hops(1));
    let game = server.create_280();
    assert!(detail(&fill_as(&server, 1).1).contains("few games"));
    server.create_280();

    let mut refusals = (2..=255).map(|client| detail(&fill_as(&server, client).1));
    assert!(refusals.any(|detail| detail.contains("kept for running games")));
    for _ in 0..100 {
        game.guess("123").expect(200);
    }
}

#[test]
#[ignore = "needs redis-server"]
fn on_redis_no_flood_by_strangers_crowds_out_a_class() {
    for (path, body) in [("/games", ""), ("/players", NAMED), ("/leagues", NAMED)] {
        let redis = small_redis();
        let server = TestServer::with(Config::default().store(redis.url()).games_per_hour(0));
        let all_play_a_round = class_on(&server);
        assert!(detail(&fill_with(&server, 1, path, body).1).contains("nearly full"));
        all_play_a_round();
    }
}

#[test]
#[ignore = "needs redis-server"]
fn under_no_policy_do_games_make_redis_evict() {
    for policy in ["volatile-lru", "allkeys-lru", "allkeys-random"] {
        let redis = Redis::start(&["--maxmemory", "2mb", "--maxmemory-policy", policy]);
        let server = TestServer::with(Config::default().store(redis.url()).games_per_hour(0));
        let players: Vec<_> = (0..20).map(|_| server.create_player("Mina")).collect();
        let games: Vec<_> =
            (0..200).map(|_| server.create(json!({"length": 5, "secret": "01234"}))).collect();
        for path in ["/games", "/rooms"] {
            at_once(16, |_| detail(&fill_with(&server, 1, path, "").1));
        }
        // Guesses make the running games grow, until they are refused too.
        let refusals = at_once(8, |first| {
            let mut replies =
                games[first..].iter().step_by(8).cycle().map(|game| game.guess("56789"));
            replies.find(|reply| reply.status != 200).unwrap()
        });
        assert!(refusals.iter().all(|refusal| detail(refusal).contains("memory is full")));
        assert!(redis.run::<String>(&["INFO", "stats"]).contains("evicted_keys:0\r"), "{policy}");
        players.iter().for_each(|player| drop(player.me()));
        games[0].delete().expect(204);
    }
}

#[test]
#[ignore = "needs redis-server"]
fn in_a_cluster_the_fullest_primary_decides() {
    let cluster = Cluster::start(false);
    for node in &cluster.nodes {
        let config = Config::default().store(cluster.url()).store_replicas(0);
        let limit = used_memory(node) * 100 / 85;
        node.run::<()>(&["CONFIG", "SET", "maxmemory", &limit.to_string()]);
        assert!(detail(&TestServer::with(config).post("/games", "")).contains("nearly full"));
        node.run::<()>(&["CONFIG", "SET", "maxmemory", "0"]);
    }
}

#[test]
#[ignore = "needs redis-server"]
fn a_redis_that_will_not_say_how_full_it_is_gets_no_reserve() {
    let redis = small_redis();
    redis.run::<()>(&["ACL", "SETUSER", "default", "-info"]);
    let (made, refusal) = fill_as(&TestServer::with(Config::default().store(redis.url())), 1);
    assert!(
        made > 1_000 && detail(&refusal).contains("memory is full"),
        "{made}: {}",
        refusal.text
    );
}
