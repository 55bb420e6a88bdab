//! A result through a store that fails at the worst moment, and what a reading may not do.

use number_baseball::Config;
use rusqlite::Connection;
use serde_json::json;

use super::{DAY, HOUR};
use crate::harness::{Cluster, Database, Redis, Relay, TestClock, TestServer, eventually};

/// Makes the file refuse every write to a kind of record, as a failing disk might.
fn refuse_writes_to(database: &Database, kind: &str) {
    refuse_writes_when(database, &format!("OLD.key GLOB '{kind}:*'"));
}

fn refuse_writes_when(database: &Database, condition: &str) {
    let trigger = format!(
        "CREATE TRIGGER refusal BEFORE UPDATE ON records WHEN {condition} \
         BEGIN SELECT RAISE(ABORT, 'refused'); END"
    );
    Connection::open(database.path()).unwrap().execute_batch(&trigger).unwrap();
}

fn allow_writes(database: &Database) {
    Connection::open(database.path()).unwrap().execute_batch("DROP TRIGGER refusal").unwrap();
}

/// How many results are owed, and the age of the oldest.
fn owed_by(server: &TestServer) -> [u64; 2] {
    let page = server.metrics();
    ["baseball_results_owed ", "baseball_oldest_owed_result_seconds "]
        .map(|name| page.lines().find_map(|line| line.strip_prefix(name)).unwrap().parse().unwrap())
}

#[test]
#[ignore = "needs redis-server"]
fn a_round_has_its_points_though_redis_drops_the_connection_after_the_winning_guess() {
    let (redis, clock) = (Redis::start(&[]), TestClock::default());
    let relay = Relay::to(&redis);
    let server = TestServer::with(clock.config().store(&relay.url).fixed_secret("280"));
    let league = server.create_series(json!({}));
    let mina = league.new_member("Mina");
    let game = league.play(&mina, &["134"]);
    relay.cut_at_next_reply_of("+OK\r\n");
    game.guess("280").expect_problem(503, "store_unavailable");

    clock.advance(2 * DAY);
    eventually("it was entered", || league.get("").json["table"][0]["points"] == 11);
    assert_eq!(mina.listed("results", "attempts"), json!([2]));
}

#[test]
fn a_game_that_owes_its_result_does_not_expire() {
    let (database, clock) = (Database::new(), TestClock::default());
    let config = clock.config().store(database.url()).fixed_secret("280").metrics_port(0);
    let server = TestServer::with(config);
    let [mina, jun] = ["Mina", "Jun"].map(|name| server.create_player(name));
    let (solo, duel) = (mina.start("/games", ""), server.create_room(json!({"mode": "duel"})));
    let [seat, _] = [&mina, &jun].map(|player| player.join(&duel));
    refuse_writes_to(&database, "player");
    solo.guess("280").expect(200);
    clock.advance(60);
    seat.post("/give-up", "").expect(200);

    clock.advance(2 * DAY);
    assert_eq!(
        json!([solo.read()["status"], duel.read()["status"]]),
        json!(["solved", "finished"])
    );
    assert_eq!(owed_by(&server), [3, 2 * DAY + 60]);

    allow_writes(&database);
    eventually("they had expired", || solo.get("").status == 404 && duel.get().status == 404);
    assert_eq!(mina.listed("results", "kind"), json!(["duel", "solo"]));
    assert_eq!(jun.me()["duels"]["won"], 1);
    assert_eq!(owed_by(&server), [0, 0]);
}

#[test]
#[ignore = "needs redis-server"]
fn the_metrics_on_redis_show_what_is_owed_and_no_count_that_it_cannot_make() {
    let (redis, clock) = (Redis::start(&[]), TestClock::default());
    let config = clock.config().store(redis.url()).fixed_secret("280").metrics_port(0);
    let server = TestServer::with(config);
    let mina = server.create_player("Mina");
    let game = mina.start("/games", "");
    redis.run::<()>(&["ACL", "SETUSER", "default", "-hmget"]);
    game.guess("280").expect(200);
    clock.advance(HOUR);
    assert_eq!(owed_by(&server), [1, HOUR]);

    redis.run::<()>(&["ACL", "SETUSER", "default", "+hmget"]);
    eventually("it was delivered", || {
        // A lease ends by the server's clock.
        clock.advance(1);
        owed_by(&server) == [0, 0]
    });
    assert_eq!(mina.me()["solo"][0]["won"], 1);
    assert!(
        !server.metrics().contains("players_held") && !server.metrics().contains("leagues_held")
    );
}

#[test]
fn a_late_result_is_entered_by_how_the_league_stood_when_the_game_ended() {
    let (database, clock) = (Database::new(), TestClock::default());
    let server = TestServer::with(clock.config().store(database.url()).fixed_secret("2801"));
    let [closed, left] = [(); 2].map(|()| server.create_daily_league());
    let series = server.create_series(json!({"length": 4}));
    let mina = closed.new_member("Mina");
    for league in [&left, &series] {
        league.join(&mina).expect(201);
    }
    let games = [mina.start("/daily/today/games", ""), series.start(&mina)];
    refuse_writes_to(&database, "scorecard");
    for game in games {
        game.guess("2801").expect(200);
        game.delete().expect(204);
        game.get("").expect(404);
    }

    clock.advance(1);
    for league in [&closed, &series] {
        league.change(json!({"closed": true})).expect(200);
    }
    left.remove(1).expect(204);
    clock.advance(5 * DAY);
    allow_writes(&database);
    let db = Connection::open(database.path()).unwrap();
    let has_games = || db.prepare("SELECT 1 FROM records WHERE games").unwrap().exists([]).unwrap();
    eventually("nothing was owed", || !has_games());
    left.join(&mina).expect(201);
    assert_eq!([closed, left, series].map(|league| league.column("points")[0].clone()), [9, 9, 12]);
    assert_eq!(mina.me()["daily"]["played"], 1);
}

#[test]
fn a_join_that_fails_halfway_still_brings_in_the_days_result() {
    let database = Database::new();
    let config = TestClock::default().config().store(database.url()).fixed_secret("2801");
    let server = TestServer::with(config);
    let league = server.create_daily_league();
    let mina = league.new_member("Mina");
    league.remove(1).expect(204);
    mina.play("/daily/today/games", &["2801"]);
    refuse_writes_to(&database, "scorecard");
    league.join(&mina).expect_problem(503, "store_unavailable");
    allow_writes(&database);
    eventually("it was entered", || league.column("points") == json!([9]));
}

#[test]
fn a_puzzle_counts_each_game_once_whichever_step_fails() {
    let failing_steps = [
        "NEW.key GLOB 'puzzle:*'",
        r#"instr(NEW.record, '"ticket":')"#,
        r#"instr(OLD.record, '"tickets":') AND NEW.record ->> 'finished' > OLD.record ->> 'finished'"#,
        r#"instr(OLD.record, '"ticket":')"#,
    ];
    for failing_step in failing_steps {
        let database = Database::new();
        let config = || TestClock::default().config().store(database.url()).fixed_secret("2801");
        let server = TestServer::with(config());
        let anonymous = || {
            let made = server.post("/daily/today/games", "").expect(201);
            server.game(made["id"].as_str().unwrap())
        };
        let mina = server.create_player("Mina");
        let games = [anonymous(), mina.start("/daily/today/games", ""), anonymous()];
        games[2].guess("1234").expect(200);
        refuse_writes_when(&database, failing_step);
        games[0].guess("2801").expect(200);
        games[1].guess("2801").expect(200);
        games[2].delete().expect(204);
        games[2].get("").expect(404);
        // A retry of the last move goes through all the steps again.
        games[0].post("/guesses", r#"{"guess":"2801","attempt":1}"#).expect(200);
        drop(server);

        allow_writes(&database);
        let server = TestServer::with(config().metrics_port(0));
        eventually("nothing was owed", || owed_by(&server) == [0, 0]);
        let puzzle = server.get("/daily/today").json;
        assert_eq!([&puzzle["finished"], &puzzle["histogram"][0]], [3, 2], "{failing_step}");
        assert!(!database_has_tickets(&database), "{failing_step}");
    }
}

fn database_has_tickets(database: &Database) -> bool {
    let db = Connection::open(database.path()).unwrap();
    db.prepare("SELECT 1 FROM records WHERE instr(record, 'ticket')").unwrap().exists([]).unwrap()
}

#[test]
fn a_damaged_game_or_player_holds_up_nobody_else() {
    let (database, clock) = (Database::new(), TestClock::default());
    let server = TestServer::with(clock.config().store(database.url()).fixed_secret("280"));
    let [mina, jun] = ["Mina", "Jun"].map(|name| server.create_player(name));
    let (damaged, duel) = (mina.start("/games", ""), server.create_room(json!({"mode": "duel"})));
    [&jun, &mina].map(|player| player.join(&duel))[1].guess("134").expect(200);
    let db = Connection::open(database.path()).unwrap();
    let keys = [format!("game:{}", damaged.id), format!("player:{}", &jun.key[..16])];
    db.execute("UPDATE records SET record = '{}' WHERE key IN (?1, ?2)", keys).unwrap();

    clock.advance(2 * DAY);
    mina.comes_to_have("/duels/won", json!(1));
    eventually("the room had expired", || duel.get().status == 404);
    assert_eq!(mina.me()["open"], json!([]));
    damaged.get("").expect_problem(500, "internal");
}

#[test]
fn reading_a_profile_again_or_a_table_writes_nothing() {
    let (database, clock) = (Database::new(), TestClock::default());
    let server = TestServer::with(clock.config().store(database.url()).fixed_secret("280"));
    let league = server.create_series(json!({}));
    let mina = league.new_member("Mina");
    league.play(&mina, &["280"]);
    league.start(&mina);
    mina.create_room(json!({})).delete().expect(204);
    let db = Connection::open(database.path()).unwrap();
    let commits =
        || db.pragma_query_value(None, "data_version", |row| row.get::<_, i64>(0)).unwrap();

    clock.advance(HOUR);
    let before = commits();
    assert_eq!(mina.me()["expires_at"], "2028-01-29T10:00:00Z");
    let after_the_first = commits();
    clock.advance(HOUR - 1);
    mina.me();
    mina.send("GET", &league.path(""), "").expect(200);
    assert!(before != after_the_first && commits() == after_the_first);
}

#[test]
#[ignore = "needs redis-server"]
fn a_redis_that_is_full_still_deletes_and_expires_players_games() {
    let (redis, clock) = (Redis::start(&[]), TestClock::default());
    let server = TestServer::with(clock.config().store(redis.url()));
    let mina = server.create_player("Mina");
    let [deleted, _] = [(); 2].map(|()| mina.start("/games", ""));
    mina.join(&server.create_room(json!({})));
    redis.run::<()>(&["CONFIG", "SET", "maxmemory", "1"]);
    deleted.delete().expect(204);
    clock.advance(DAY);
    // Only the player and the index are left.
    eventually("they were gone", || redis.run::<usize>(&["DBSIZE"]) == 2);
}

#[test]
#[ignore = "needs redis-server"]
fn another_replica_fires_the_deadline_of_one_that_has_stopped() {
    let redis = Redis::start(&[]);
    let [stopped, other] = [(); 2].map(|()| TestServer::with(Config::default().store(redis.url())));
    let mina = stopped.create_player("Mina");
    mina.join(&stopped.create_room(json!({"mode": "duel", "computer": "easy", "time_limit": 1})));
    stopped.stop();
    other.player(&mina.key).comes_to_have("/computer/easy/lost", json!(1));
}

#[test]
fn a_player_gets_their_seat_though_it_cannot_be_listed() {
    let database = Database::new();
    let server = TestServer::with(Config::default().store(database.url()).fixed_secret("280"));
    let (mina, room) = (server.create_player("Mina"), server.create_room(json!({"start": "now"})));
    refuse_writes_to(&database, "player");
    let game = mina.join(&room);
    allow_writes(&database);
    game.guess("280").expect(200);
    assert_eq!(mina.me()["races"]["played"], 1);
}

#[test]
#[ignore = "needs redis-server"]
fn a_winning_guess_that_a_stalled_primary_writes_late_counts() {
    let cluster = Cluster::start(false);
    let config = Config::default().store(cluster.url()).store_replicas(0).fixed_secret("280");
    // The other servers' connections are not held up, so one may look at the game before the write lands.
    let servers = [(); 3].map(|()| TestServer::with(config.clone()));
    let server = &servers[2];
    let node_with = |key: &str| {
        cluster.nodes.iter().position(|node| node.try_run::<()>(&["EXISTS", key]).is_ok())
    };
    let mina = server.create_player("Mina");
    let elsewhere = [node_with("baseball:due"), node_with("baseball:probe")];
    let mut games = (0..)
        .map(|_| mina.start("/games", ""))
        .map(|game| (node_with(&format!("baseball:game:{}", game.id)), game));
    let (node, game) = games.find(|(node, _)| !elsewhere.contains(node)).unwrap();

    // This loads the script that the next guess calls.
    game.guess("134").expect(200);
    // After a longer stall the server drops the connection, and with it the write.
    cluster.nodes[node.unwrap()].run::<()>(&["CLIENT", "PAUSE", "1900", "WRITE"]);
    game.guess("280");
    // A write of the test's own ends only when the stall has.
    cluster.nodes[node.unwrap()].run::<()>(&[
        "EXPIRE",
        &format!("baseball:game:{}", game.id),
        "86400",
        "XX",
    ]);
    let has_won = || {
        (
            game.get("").json["status"] == "solved",
            mina.send("GET", "/me", "").json["solo"][0]["won"] == 1,
        )
    };
    eventually("the count agreed with the game", || {
        matches!(has_won(), (true, true) | (false, false))
    });
}

#[test]
#[ignore = "needs redis-server"]
fn a_deleted_player_and_league_leave_nothing_in_redis() {
    let (redis, clock) = (Redis::start(&[]), TestClock::default());
    let server = TestServer::with(clock.config().store(redis.url()));
    let league = server.create_daily_league();
    let mina = league.new_member("Mina");
    let listed_until = |time: &str| redis.run::<usize>(&["ZCOUNT", "baseball:due", "-inf", time]);
    clock.advance(2);
    eventually("they were filed for next year", || listed_until("1800000000000") == 0);
    mina.send("DELETE", "/me", "").expect(204);
    league.as_host("DELETE", "", "").expect(204);
    clock.advance(2);
    eventually("nothing was listed", || listed_until("(inf") == 0);
    assert_eq!(redis.run::<Vec<String>>(&["KEYS", "*"]), ["baseball:due"]);
}
