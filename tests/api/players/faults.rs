//! Counting through kills and refused writes, and keeping keys out of files and logs.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::scope;

use number_baseball::Config;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::harness::{
    Api, Binary, Database, Progress, Redis, TestClock, TestServer, at_once, eventually, free_port,
    wait_until_up,
};

#[test]
fn after_kills_at_random_moments_the_count_equals_the_games_that_ended() {
    let (database, port) = (Database::new(), free_port().to_string());
    let flags = [
        "--store",
        &database.url(),
        "--port",
        &port,
        "--games-per-hour",
        "0",
        "--fixed-secret",
        "280",
    ];
    let mut server = Binary::serve(&flags);
    let (api, over) = (Api::clone(&server), AtomicBool::new(false));
    let progress = Progress::default();
    let keys: Vec<_> = (0..6).map(|_| api.create_player("Mina").key).collect();

    // A guess is never sent again, so nothing but the profile's own reading can mend a lost count.
    let play = |n: usize| {
        let mut games = Vec::new();
        while !over.load(SeqCst) {
            let Ok(made) = api.try_send("POST", "/games", &[("player-key", &keys[n])], b"") else {
                wait_until_up(&api);
                continue;
            };
            let game = api.game(made.expect(201)["id"].as_str().unwrap());
            let _ = api.try_send("POST", &game.path("/guesses"), &[], br#"{"guess":"280"}"#);
            games.push(game);
            progress.note_answer();
        }
        games
    };
    let games = scope(|scope| {
        let players = scope.spawn(|| at_once(keys.len(), play));
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..20 {
            progress.wait_for_more(rng.random_range(5..40));
            server.process.kill();
            server = Binary::serve(&flags);
        }
        over.store(true, SeqCst);
        players.join().unwrap()
    });

    let mut all_ended = 0;
    for (key, games) in keys.iter().zip(games) {
        let ended =
            games.iter().filter(|game| server.game(&game.id).read()["status"] == "solved").count();
        assert_eq!(
            server.player(key).me()["solo"][0]["played"].as_u64().unwrap_or(0),
            ended as u64
        );
        all_ended += ended;
    }
    assert!(all_ended > 0);
}

#[test]
fn a_reading_counts_what_a_crash_left_and_gets_past_an_unreadable_game() {
    let (database, clock) = (Database::new(), TestClock::default());
    let config = clock.config().store(database.url()).fixed_secret("280");
    let server = TestServer::with(config.clone());
    let mina = server.create_player("Mina");
    let [won, damaged, never_made] =
        [(); 3].map(|()| format!("game:{}", mina.start("/games", "").id));
    server.stop();
    let db = Connection::open(database.path()).unwrap();
    let win = "UPDATE records SET record = json_set(record, '$.guesses', json_array('280')) WHERE key = ?1";
    db.execute(win, [won]).unwrap();
    db.execute("UPDATE records SET record = '{}' WHERE key = ?1", [damaged]).unwrap();
    db.execute("DELETE FROM records WHERE key = ?1", [never_made]).unwrap();
    drop(db);

    clock.advance(60);
    let server = TestServer::with(config);
    for profile in at_once(5, |_| server.player(&mina.key).me()) {
        assert_eq!((&profile["solo"][0]["played"], &profile["open"]), (&json!(1), &json!([])));
        assert_eq!(profile["results"][0]["finished_at"], "2026-12-25T09:00:00Z");
    }
}

#[test]
#[ignore = "needs redis-server"]
fn while_redis_takes_no_writes_a_profile_can_be_read() {
    let redis = Redis::start(&[]);
    let server = TestServer::with(Config::default().store(redis.url()));
    let mina = server.create_player("Mina");
    mina.start("/games", "");
    redis.run::<()>(&["CONFIG", "SET", "maxmemory", "1"]);
    mina.send("PATCH", "/me", json!({"name": "Jun"})).expect_problem(503, "store_full");
    assert_eq!(mina.listed("open", "kind"), json!(["solo"]));
    let days_left =
        redis.run::<u64>(&["TTL", &format!("baseball:player:{}", &mina.key[..16])]) / super::DAY;
    assert!(matches!(days_left, 399 | 400), "{days_left}");
}

#[test]
fn no_key_or_name_is_in_a_log_or_a_metric_and_no_key_in_the_file() {
    let (database, metrics_port) = (Database::new(), free_port().to_string());
    let flags = [
        "--port",
        "0",
        "--store",
        &database.url(),
        "--access-log",
        "--metrics-port",
        &metrics_port,
    ];
    let server = Binary::spawn(crate::harness::command(&flags).env("RUST_LOG", "trace"));
    let old = server.create_player("Philomena");
    old.start("/games", "").post("/give-up", "").expect(200);
    let new: Value = old.post("/me/key", "").expect(200)["key"].clone();
    old.send("GET", "/me", "").expect(403);
    eventually("the refusal was logged", || server.log().contains("403"));

    let metrics = Api::new(&format!("http://127.0.0.1:{metrics_port}")).get("/metrics").text;
    assert!(metrics.contains("baseball_players_created_total 1\n"));
    let told = server.log() + &metrics;
    let stored: String =
        database.files().values().map(|file| String::from_utf8_lossy(file)).collect();
    assert!(stored.contains("Philomena") && !told.contains("Philomena"));
    for key in [&old.key, new.as_str().unwrap()] {
        let (id, secret) = key.split_at(16);
        assert!(!told.contains(id) && !told.contains(secret) && !stored.contains(secret));
    }
}
