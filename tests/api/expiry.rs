use std::time::Duration;

use number_baseball::Config;

use crate::harness::{KeepIn, TestClock, TestServer, at_once, eventually, on_local_stores};

#[test]
fn a_game_lives_exactly_one_ttl_after_its_last_change() {
    on_local_stores(|store| {
        let clock = TestClock::default();
        let server = TestServer::with(clock.config().keep_in(store).ttl(Duration::from_secs(100)));
        let game = server.create_280();
        clock.advance(99);
        game.guess("123").expect(200);
        clock.advance(99);
        game.get("").expect(200);
        clock.advance(1);
        for reply in [game.get(""), game.guess("123"), game.delete()] {
            reply.expect_problem(404, "game_not_found");
        }
    });
}

#[test]
fn expired_games_give_back_their_places_untouched() {
    on_local_stores(|store| {
        let clock = TestClock::default();
        let server = TestServer::with(
            clock.config().keep_in(store).ttl(Duration::from_secs(1)).max_games(50).metrics_port(0),
        );
        for _ in ["first filling", "second filling"] {
            let created = at_once(60, |_| server.post("/games", "").status);
            assert_eq!(created.iter().filter(|&&status| status == 201).count(), 50);
            clock.advance(1);
            eventually("the store was empty", || {
                server.metrics().contains("baseball_games_held 0\n")
            });
        }
    });
}

#[test]
fn a_full_store_refuses_new_games_and_keeps_the_old() {
    on_local_stores(|store| {
        let server = TestServer::with(Config::default().keep_in(store).max_games(1));
        let game = server.create_280();
        assert!(
            server.post("/games", "").expect_problem(503, "store_full").contains("--max-games")
        );
        game.guess("123").expect(200);
        server.get("/readyz").expect(200);
        game.delete().expect(204);
        server.post("/games", "").expect(201);
    });
}
