//! What is left in a store once a player has been deleted.

use number_baseball::Config;
use rusqlite::Connection;
use serde_json::json;

use crate::harness::{Api, Database, Player, Redis, TestClock, TestServer, eventually};

/// Philomena plays alone, hosts a league, has left one and been removed from another, and is in a closed one.
fn philomena(server: &Api) -> Player {
    let key = [("idempotency-key", "the-request-of-philomena")];
    let made = server.send("POST", "/players", &key, br#"{"name":"Philomena"}"#).expect(201);
    let player = server.player(made["key"].as_str().unwrap());
    player.play("/games", &["280"]);
    player.start("/games", "");
    let hosted =
        server.league_in(&player.post("/leagues", json!({"name": "Own", "kind": "series"})));
    let [left, removed, closed] = [(); 3].map(|()| server.create_series(json!({})));
    for league in [&hosted, &left, &removed, &closed] {
        league.join(&player).expect(201);
        league.play(&player, &["280"]);
        league.start(&player);
    }
    left.leave(&player);
    removed.remove(1).expect(204);
    closed.change(json!({"closed": true})).expect(200);
    closed.leave(&player);
    // Enough other leagues come and go to fill the player's 20 places.
    for _ in 0..25 {
        let league = server.create_daily_league();
        league.join(&player).expect(201);
        league.leave(&player);
    }
    player
}

#[test]
fn no_name_or_id_stays_in_the_file_or_its_log() {
    let database = Database::new();
    let config = Config::default().store(database.url()).games_per_hour(0);
    let server = TestServer::with(config.fixed_secret("280"));
    let player = philomena(&server);
    // These split and merge the file's pages around each other.
    let others = Vec::from_iter((0..300).map(|number| {
        let other = server.create_player(&format!("Other-{number}-x"));
        other.play("/games", &["280"]);
        other
    }));
    assert!(database.holds("Philomena") && database.holds(&player.key[..16]));
    player.send("DELETE", "/me", "").expect(204);
    assert!(!database.holds("Philomena") && !database.holds(&player.key[..16]));
    for (number, other) in others.iter().enumerate().step_by(3) {
        other.send("DELETE", "/me", "").expect(204);
        assert!(!database.holds(&format!("Other-{number}-x")), "name {number}");
        assert!(!database.holds(&other.key[..16]), "id {number}");
    }
}

#[test]
fn a_daily_game_that_outlasts_the_ttl_loses_its_players_id() {
    let (database, clock) = (Database::new(), TestClock::default());
    let server = TestServer::with(clock.config().store(database.url()).fixed_secret("2801"));
    let player = server.create_player("Philomena");
    let game = player.play("/daily/today/games", &["2801"]);
    clock.advance(super::DAY + 60);
    player.send("DELETE", "/me", "").expect(204);
    assert_eq!(game.read()["status"], "solved");
    assert!(!database.holds(&player.key[..16]));
}

#[test]
fn a_log_that_a_reader_holds_is_erased_once_the_reader_has_gone() {
    let database = Database::new();
    let server = TestServer::with(Config::default().store(database.url()));
    let player = server.create_player("Philomena");
    let reader = Connection::open(database.path()).unwrap();
    reader.execute_batch("BEGIN; CREATE TEMP TABLE seen AS SELECT count(*) FROM records").unwrap();
    player.send("DELETE", "/me", "").expect(204);
    assert!(database.holds("Philomena"));
    reader.execute_batch("COMMIT").unwrap();
    eventually("the name had gone", || !database.holds("Philomena"));
}

#[test]
fn what_1_2_has_left_of_a_player_goes_too() {
    let database = Database::new();
    std::fs::write(database.path(), include_bytes!("../../samples/lists-1.2.sqlite")).unwrap();
    let notes: serde_json::Value =
        include_str!("../../samples/lists-1.2-sqlite.json").parse().unwrap();
    // As 1.2 would leave them: one player was deleted, and Jun has left a league and lost his link to it.
    let (jun, gone) = (notes["keys"]["Jun"].as_str().unwrap(), "00000000000000aa");
    let (jun_id, league) = (&jun[..16], notes["leagues"]["series"].as_str().unwrap());
    Connection::open(database.path()).unwrap().execute_batch(&format!(
        "PRAGMA secure_delete = OFF;
         INSERT INTO records VALUES ('player:{gone}', 0, 0, printf('%.*c', 9000, '-') || 'Philomena');
         DELETE FROM records WHERE key = 'player:{gone}';
         UPDATE records SET record = json_set(record, '$.members', json('[]'), '$.former', json_array('{jun_id}', '{gone}'))
           WHERE key = 'league:{league}';
         UPDATE records SET record = json_remove(record, '$.leagues') WHERE key = 'player:{jun_id}';"
    )).unwrap();
    assert!(database.holds("Philomena"));

    let server = TestServer::with(TestClock::default().config().store(database.url()));
    assert!(!database.holds("Philomena"));
    let db = Connection::open(database.path()).unwrap();
    eventually("it was migrated", || {
        db.query_row("SELECT is_indexed FROM totals", [], |row| row.get(0)).unwrap()
    });
    server.player(jun).send("DELETE", "/me", "").expect(204);
    assert!(!database.holds(gone));
    let sql = "SELECT 1 FROM records WHERE instr(key, ?1) AND instr(key || record, ?2)";
    assert!(!db.prepare(sql).unwrap().exists([league, jun_id]).unwrap());
}

#[test]
#[ignore = "needs redis-server"]
fn no_name_or_id_stays_in_redis() {
    let redis = Redis::start(&["--rdbcompression", "no"]);
    let server = TestServer::with(Config::default().store(redis.url()).fixed_secret("280"));
    let player = philomena(&server);
    let holders = "local found = {} \
                   for _, key in ipairs(redis.call('KEYS', '*')) do \
                     if string.find(key .. redis.call('DUMP', key), ARGV[1], 1, true) then table.insert(found, key) end \
                   end return found";
    let holders_of = |text| redis.run::<Vec<String>>(&["EVAL", holders, "0", text]);
    assert!(!holders_of("Philomena").is_empty());
    player.send("DELETE", "/me", "").expect(204);
    assert_eq!(holders_of("Philomena"), [""; 0]);
    let id = &player.key[..16];
    assert!(holders_of(id).iter().all(|key| key == "baseball:due"), "{:?}", holders_of(id));
    // The worker takes deleted records out of the index of due times.
    eventually("the id had gone", || holders_of(id).is_empty());
}
