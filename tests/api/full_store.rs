//! Who gets the last of a store's room, and what the others are told.

use number_baseball::Config;

use crate::harness::{
    Api, PausedServer, Redis, Reply, TestClock, TestServer, eventually, on_local_stores,
};

/// Makes games as the client with this number until one is refused.
fn fill_as(server: &Api, client: u8) -> (usize, Reply) {
    let address = format!("192.0.2.{client}");
    let create = || server.send("POST", "/games", &[("x-forwarded-for", &address)], b"");
    std::iter::repeat_with(create).enumerate().find(|(_, reply)| reply.status != 201).unwrap()
}

fn detail(refusal: &Reply) -> String {
    refusal.expect_problem(503, "store_full")
}

fn retry_after(refusal: &Reply) -> u64 {
    refusal.header("retry-after").unwrap().parse().unwrap()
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
        // Its 50 light games a day come back one at a time.
        assert!((1_600..=86_400 / 50).contains(&retry_after(&refusal)));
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

#[test]
fn retry_after_is_the_time_until_the_first_game_has_gone() {
    on_local_stores(|store| {
        let clock = TestClock::default();
        let server = TestServer::with(clock.config().store(store).max_games(2));
        server.post("/rooms", "").expect(201);
        clock.advance(1_000);
        server.create_280();
        // A sweep comes round every 30 seconds.
        assert_eq!(retry_after(&server.post("/games", "")), 86_400 - 1_000 + 30);
    });
}

#[test]
fn retry_after_follows_a_game_that_is_played_on() {
    on_local_stores(|store| {
        let clock = TestClock::default();
        let server = PausedServer::with(clock.config().store(store).max_games(1));
        let game = server.create_280();
        clock.advance(3);
        game.guess("123").expect(200);
        eventually("a sweep had seen it renewed", || {
            server.advance(30);
            retry_after(&server.post("/games", "")) == 86_400 + 30
        });
    });
}

#[test]
#[ignore = "needs redis-server"]
fn retry_after_on_redis_is_the_life_of_the_first_key_to_expire() {
    for (acl, expected) in [("+scan", 4_900..=5_000), ("-scan", 60..=60)] {
        let redis = Redis::start(&[]);
        redis.run::<()>(&["ACL", "SETUSER", "default", acl]);
        let server = TestServer::with(Config::default().store(redis.url()));
        let [_, old] = [(); 2].map(|()| server.create_280());
        redis.run::<()>(&["EXPIRE", &format!("baseball:game:{}", old.id), "5000"]);
        redis.run::<()>(&["CONFIG", "SET", "maxmemory", "1"]);
        assert!(expected.contains(&retry_after(&server.post("/games", ""))));
        assert_eq!(
            retry_after(&old.guess("123")),
            60,
            "to wait for an expiry would lose this game"
        );
    }
}
