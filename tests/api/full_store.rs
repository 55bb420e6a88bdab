//! Who gets the last of a store's room, and what the others are told.

use number_baseball::Config;

use crate::harness::{Api, Redis, Reply, TestServer, on_local_stores};

/// Makes games as the client with this number until one is refused.
fn fill_as(server: &Api, client: u8) -> (usize, Reply) {
    let address = format!("192.0.2.{client}");
    let create = || server.send("POST", "/games", &[("x-forwarded-for", &address)], b"");
    std::iter::repeat_with(create).enumerate().find(|(_, reply)| reply.status != 201).unwrap()
}

fn detail(refusal: &Reply) -> String {
    refusal.expect_problem(503, "store_full")
}

/// Leaves room for about a thousand games.
fn small_redis(settings: &[&str]) -> Redis {
    let redis = Redis::start(settings);
    let info = redis.run::<String>(&["INFO", "memory"]);
    let used = info.lines().find_map(|line| line.strip_prefix("used_memory:")).unwrap();
    let limit = (used.parse::<u64>().unwrap() + 400_000) * 10 / 8;
    redis.run::<()>(&["CONFIG", "SET", "maxmemory", &limit.to_string()]);
    redis
}

#[test]
fn the_last_tenth_is_kept_for_those_who_make_few_games() {
    on_local_stores(|store| {
        let server = TestServer::with(Config::default().store(store).max_games(600).proxy_hops(1));
        let (made, refusal) = fill_as(&server, 1);
        assert_eq!(made, 540);
        assert!(detail(&refusal).contains("few games"));
        assert_eq!(refusal.header("retry-after"), Some("60"));
        let as_heavy_user = [("x-forwarded-for", "192.0.2.1")];
        for path in ["/rooms", "/daily/today/games"] {
            detail(&server.send("POST", path, &as_heavy_user, b""));
        }

        assert_eq!(fill_as(&server, 2).0, 50, "a second heavy user gets a light user's share");
        let (made, refusal) = fill_as(&server, 3);
        assert_eq!(made, 10);
        assert!(detail(&refusal).contains("--max-games"));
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
    let redis = small_redis(&[]);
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
fn a_redis_that_evicts_or_will_not_say_how_full_it_is_gets_no_reserve() {
    for settings in [&["--maxmemory-policy", "volatile-lru"][..], &[]] {
        let redis = small_redis(settings);
        if settings.is_empty() {
            redis.run::<()>(&["ACL", "SETUSER", "default", "-info"]);
        }
        let server = TestServer::with(Config::default().store(redis.url()).games_per_hour(4_000));
        let (made, refusal) = fill_as(&server, 1);
        assert!(made > 1_000 && !refusal.text.contains("nearly full"), "{made}: {}", refusal.text);
    }
}
