//! The table through kills and refused writes, and what a league leaves in files and logs.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::scope;

use number_baseball::Config;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;
use serde_json::json;

use super::TODAY;
use crate::harness::{
    Api, Binary, Database, Progress, Redis, TestClock, TestServer, at_once, command, eventually,
    free_port, wait_until_up,
};

fn stored_keys(database: &Database) -> Vec<String> {
    let db = Connection::open(database.path()).unwrap();
    let mut select = db.prepare("SELECT key FROM records ORDER BY key").unwrap();
    select.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

#[test]
fn after_kills_at_random_moments_no_point_is_lost_or_doubled() {
    let (database, port) = (Database::new(), free_port().to_string());
    let flags = format!("--port {port} --games-per-hour 0 --fixed-secret 280 --store");
    let serve = || Binary::spawn(command(&Vec::from_iter(flags.split(' '))).arg(database.url()));
    let mut server = serve();
    let (api, over) = (Api::clone(&server), AtomicBool::new(false));
    let progress = Progress::default();
    let league = api.create_series(json!({"rounds": 1000}));
    let keys: Vec<_> = (0..6).map(|n| league.new_member(&format!("Bot {n}")).key).collect();

    let play = |n: usize| {
        let mut ids = Vec::new();
        while !over.load(SeqCst) {
            let reply =
                api.try_send("POST", &league.path("/games"), &[("player-key", &keys[n])], b"");
            let Some(id) = reply.ok().and_then(|reply| Some(reply.json["id"].as_str()?.to_owned()))
            else {
                wait_until_up(&api);
                continue;
            };
            let _ =
                api.try_send("POST", &api.game(&id).path("/guesses"), &[], br#"{"guess":"280"}"#);
            ids.push(id);
            progress.note_answer();
        }
        ids.dedup();
        ids
    };
    let games = scope(|scope| {
        let players = scope.spawn(|| at_once(keys.len(), play));
        let mut rng = StdRng::seed_from_u64(1);
        for kill in 1..=20 {
            progress.wait_for_more(rng.random_range(5..40));
            server.process.kill();
            // Nobody comes back after the last kill.
            over.store(kill == 20, SeqCst);
            server = serve();
        }
        players.join().unwrap()
    });

    let table = league.through(&server).get("").expect(200)["table"].clone();
    for row in table.as_array().unwrap() {
        let ids = &games[row["member"].as_u64().unwrap() as usize - 1];
        let solved = ids.iter().filter(|id| server.game(id).read()["status"] == "solved").count();
        assert_eq!(json!([row["played"], row["points"]]), json!([solved, 12 * solved]));
    }
    assert_ne!(table[0]["points"], 0);
}

#[test]
fn a_strangers_reading_enters_what_a_crash_left_and_gets_past_an_unreadable_game() {
    let database = Database::new();
    let config = TestClock::default().config().store(database.url()).fixed_secret("2801");
    let server = TestServer::with(config.clone());
    let (daily, series) =
        (server.create_daily_league(), server.create_series(json!({"length": 4})));
    let [mina, jun] = ["Mina", "Jun"].map(|name| series.new_member(name));
    daily.join(&mina).expect(201);
    let (won, damaged) = ([series.start(&mina), mina.start(TODAY, "")], series.start(&jun));
    server.stop();
    let db = Connection::open(database.path()).unwrap();
    let win = "UPDATE records SET record = json_set(record, '$.guesses', json_array('2801')) WHERE key = 'game:' || ?1";
    won.iter().for_each(|game| assert_eq!(db.execute(win, [&game.id]), Ok(1)));
    db.execute("UPDATE records SET record = '{}' WHERE key = 'game:' || ?1", [damaged.id]).unwrap();
    drop(db);

    let server = TestServer::with(config);
    let points = |_| [&daily, &series].map(|league| league.through(&server).column("points"));
    assert_eq!(at_once(5, points), vec![[json!([9]), json!([12, 0])]; 5]);
}

#[test]
fn a_damaged_league_does_not_keep_its_member_from_being_deleted() {
    let database = Database::new();
    let server = TestServer::with(Config::default().store(database.url()));
    let league = server.create_series(json!({}));
    let mina = league.new_member("Mina");
    league.start(&mina);
    server.stop();
    let damage = "UPDATE records SET record = '{}' WHERE key GLOB 'league:*'";
    assert_eq!(Connection::open(database.path()).unwrap().execute(damage, []), Ok(1));

    let server = TestServer::with(Config::default().store(database.url()));
    server.player(&mina.key).send("DELETE", "/me", "").expect(204);
    server.stop();
    let is_minas = |key: &String| key.starts_with("player:") || key.starts_with("scorecard:");
    assert_eq!(stored_keys(&database).into_iter().find(is_minas), None);
}

#[test]
#[ignore = "needs redis-server"]
fn while_redis_takes_no_writes_the_table_is_right() {
    let redis = Redis::start(&[]);
    let server = TestServer::with(Config::default().store(redis.url()));
    let league = server.create_series(json!({}));
    let game = league.start(&league.new_member("Mina"));
    redis.run::<()>(&["DEL", &format!("baseball:game:{}", game.id)]);
    redis.run::<()>(&["CONFIG", "SET", "maxmemory", "1"]);
    assert_eq!(league.column("played"), json!([1]));
}

#[test]
fn scorecards_go_with_their_player_or_league() {
    let database = Database::new();
    let server = TestServer::with(Config::default().store(database.url()));
    let (deleted, kept) = (server.create_daily_league(), server.create_daily_league());
    deleted.new_member("Mina");
    deleted.as_host("DELETE", "", "").expect(204);
    kept.new_member("Jun").send("DELETE", "/me", "").expect(204);
    for member in 2..5 {
        kept.new_member("Sol");
        kept.remove(member).expect(204);
    }
    server.stop();
    let scorecards = stored_keys(&database).into_iter().filter(|key| key.starts_with("scorecard:"));
    assert_eq!(scorecards.inspect(|key| assert!(key.contains(&kept.code))).count(), 3);
}

#[test]
fn no_code_key_or_name_is_in_a_log_or_a_metric() {
    let metrics_port = free_port().to_string();
    let flags = ["--port", "0", "--access-log", "--metrics-port", &metrics_port];
    let server = Binary::spawn(command(&flags).env("RUST_LOG", "trace"));
    let league = server.create_league(json!({"name": "Featherstone", "kind": "series"}));
    league.start(&league.new_member("Philomena"));
    league.remove(1).expect(204);
    eventually("the removal was logged", || server.log().contains("{member}"));

    let metrics = Api::new(&format!("http://127.0.0.1:{metrics_port}")).get("/metrics").text;
    assert!(metrics.contains("baseball_leagues_created_total 1\n"));
    let told = server.log() + &metrics;
    for hidden in ["Featherstone", "Philomena", &league.code, &league.host_key] {
        assert!(!told.contains(hidden), "{hidden}");
    }
}

#[test]
fn a_damaged_scorecard_does_not_keep_another_member_from_being_deleted() {
    let (database, clock) = (Database::new(), TestClock::default());
    let server = TestServer::with(clock.config().store(database.url()));
    let league = server.create_series(json!({}));
    league.start(&league.new_member("Jun"));
    let damage = "UPDATE records SET record = '{}' WHERE key GLOB 'scorecard:*'";
    let mina = league.new_member("Mina");
    assert_eq!(Connection::open(database.path()).unwrap().execute(damage, []), Ok(1));
    // After 30 days, a change to the league renews all its scorecards.
    clock.advance(31 * 24 * 60 * 60);
    mina.send("DELETE", "/me", "").expect(204);
}
