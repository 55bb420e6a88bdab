//! A SQLite file and a Redis that the binary of 1.2 wrote, with what it then replied.
//!
//! In both, Mina has a game of every kind open, and has solved two races that still run. The first
//! of those has dropped out of her 100 results. Jun's wins are stored, but the writes that would
//! have counted them were refused. Sol's round has expired, and Sol has made the races and leagues.

use std::process::Command;

use rusqlite::Connection;
use serde_json::{Value, json};

use super::DAY;
use crate::harness::sample::as_of_1_2;
use crate::harness::{
    Api, Binary, Cluster, Database, LIBFAKETIME, Redis, TestClock, TestServer, command, eventually,
};

/// The store's sample, with the keys, games and replies that belong to it.
struct Sample {
    url: String,
    notes: Value,
}

fn in_sqlite(database: &Database) -> Sample {
    std::fs::write(database.path(), include_bytes!("../../samples/lists-1.2.sqlite")).unwrap();
    let notes = include_str!("../../samples/lists-1.2-sqlite.json").parse().unwrap();
    Sample { url: database.url(), notes }
}

fn in_redis(redis: &Redis) -> Sample {
    let notes: Value = include_str!("../../samples/lists-1.2-redis.json").parse().unwrap();
    let records = serde_json::from_value::<Vec<(String, u64, String)>>(notes["records"].clone());
    for (key, millis, text) in records.unwrap() {
        redis.run::<()>(&["SET", &key, &text, "PX", &millis.to_string()]);
    }
    Sample { url: redis.url(), notes }
}

impl Sample {
    fn text(&self, pointer: &str) -> &str {
        self.notes.pointer(pointer).unwrap().as_str().unwrap()
    }

    fn copied_to(self, url: String) -> Self {
        assert!(on_the_samples_day(&["copy", &self.url, &url]).output().unwrap().status.success());
        Self { url, ..self }
    }

    fn serve(&self, clock: &TestClock) -> TestServer {
        TestServer::with(clock.config().store(&self.url).store_replicas(0))
    }

    fn expect_the_replies_of_1_2(&self, server: &Api) {
        for entry in self.notes["replies"].as_array().unwrap() {
            let key = entry["key"].as_str().map(|key| ("player-key", key));
            let path = entry["path"].as_str().unwrap();
            let mut reply = server.send("GET", path, key.as_slice(), b"").expect(200);
            // This tells of the store, and 1.2 claimed it of every Redis.
            reply["durable"] = entry["reply"]["durable"].clone();
            assert_eq!(as_of_1_2(reply), entry["reply"], "{path}");
        }
    }

    /// Ends every open game, some by a move and the others by the clock.
    fn expect_open_games_to_count_once(&self, server: &Api, clock: &TestClock) {
        let moves = [
            ("solo", "280"),
            ("chosen", "123"),
            ("daily", self.text("/daily_secret")),
            ("closed_round", "280"),
        ];
        for (game, guess) in moves {
            server.game(self.text(&format!("/games/{game}"))).guess(guess).expect(200);
        }
        let [mina, jun, sol] =
            ["Mina", "Jun", "Sol"].map(|name| server.player(self.text(&format!("/keys/{name}"))));
        clock.advance(3 * DAY);
        mina.comes_to_have("/races", json!({"played": 2, "won": 1}));
        jun.comes_to_have("/races", json!({"played": 1, "won": 1}));
        mina.comes_to_have("/duels/won", json!(1));
        jun.comes_to_have("/duels/lost", json!(1));
        assert_eq!(mina.listed("open", "kind"), json!(["league"]));
        server.game(self.text("/games/round")).guess("280").expect(200);

        assert_eq!([&mina, &jun].map(|player| player.me()["solo"][0]["won"].clone()), [102, 1]);
        assert_eq!(mina.me()["daily"]["streak"], 25);
        let points = |league: &str| {
            let table =
                server.get(&format!("/leagues/{}", self.text(&format!("/leagues/{league}"))));
            Value::from_iter(
                table.json["table"].as_array().unwrap().iter().map(|row| row["points"].clone()),
            )
        };
        assert_eq!(
            json!(["daily", "series", "closed"].map(points)),
            json!([[14, 9], [22, 12, 0], [12, 0, 0]])
        );
        self.expect_rounds_of_1_2_to_be_private(server);
        let race = server.room(self.text("/rooms/late_race/code"));
        assert_eq!(race.read()["expires_at"], "2027-01-25T09:00:00Z");
        assert_eq!(sol.listed("hosting", "room")[0], race.code);
    }

    /// Mina's second round was begun under 1.2, and has just ended. Her first has dropped out of her
    /// results, and Jun's has not.
    fn expect_rounds_of_1_2_to_be_private(&self, server: &Api) {
        let [mina, jun, sol] =
            ["Mina", "Jun", "Sol"].map(|name| server.player(self.text(&format!("/keys/{name}"))));
        let code = self.text("/leagues/series");
        let hosted =
            sol.me()["leagues"].as_array().unwrap().iter().find(|it| it["code"] == code).cloned();
        let league = server.league(code, hosted.unwrap()["host_key"].as_str().unwrap());
        league.change(json!({"closed": true})).expect(200);
        for (player, secrets) in [(mina, json!(["280", null])), (jun, json!(["280"]))] {
            let member = player.send("GET", &league.path(""), "").json["member"].as_u64().unwrap();
            let path = format!("/members/{member}/rounds");
            let own = player.send("GET", &league.path(&path), "").expect(200)["rounds"].take();
            assert_eq!(
                Value::from_iter(own.as_array().unwrap().iter().map(|it| it["secret"].clone())),
                secrets
            );
            for round in league.as_host("GET", &path, "").expect(200)["rounds"].as_array().unwrap()
            {
                let seen =
                    ["status", "guesses", "secret", "skill_points"].map(|field| &round[field]);
                assert_eq!(json!(seen), json!(["solved", null, null, null]));
            }
        }
        assert_eq!(league.column("skill_points"), json!([null, null, null]));
        // Sol's round has no points, and 1.2 did not note why.
        assert!(league.get("/table.csv").text.contains(r#""Sol","0","1","0","","","","","0","0""#));
    }

    fn expect_to_open_whole(&self) {
        let clock = TestClock::default();
        let server = self.serve(&clock);
        self.expect_the_replies_of_1_2(&server);
        server.stop();
        let server = self.serve(&clock);
        self.expect_the_replies_of_1_2(&server);
        self.expect_the_history_of_1_2(&server);
        self.expect_open_games_to_count_once(&server, &clock);
    }

    /// Mina's list was full, so this month's totals may lack results. Jun's was not.
    fn expect_the_history_of_1_2(&self, server: &Api) {
        let read = |name: &str, path| {
            server.player(self.text(&format!("/keys/{name}"))).send("GET", path, "").expect(200)
        };
        let history = read("Mina", "/me/results?limit=500");
        assert_eq!(history["results"], self.notes["replies"][0]["reply"]["results"]);
        let [mina, jun] = ["Mina", "Jun"].map(|name| read(name, "/me/progress"));
        let months = mina["months"].as_array().unwrap();
        assert_eq!(months.iter().map(|month| month["played"].as_u64().unwrap()).sum::<u64>(), 100);
        assert_eq!([&mina["complete_from"], &jun["complete_from"]], ["2027-01", "2026-12"]);
    }

    fn expect_the_puzzle_to_be_kept(&self, server: &Api, clock: &TestClock) {
        clock.advance(30 * DAY);
        let practice = server.post("/daily/2026-12-25/games", r#"{"practice":true}"#).expect(201);
        let game = server.game(practice["id"].as_str().unwrap());
        assert_eq!(game.guess(self.text("/daily_secret")).expect(200)["solved"], true);
    }
}

/// The binary, with a clock that stands where the test clock starts.
fn on_the_samples_day(arguments: &[&str]) -> Command {
    let mut command = command(arguments);
    command.envs([
        ("LD_PRELOAD", LIBFAKETIME),
        ("FAKETIME", "2026-12-25 09:00:00"),
        ("FAKETIME_DONT_FAKE_MONOTONIC", "1"),
        ("TZ", "UTC"),
    ]);
    command
}

#[test]
fn a_file_of_1_2_opens_whole_and_its_open_games_count_once() {
    in_sqlite(&Database::new()).expect_to_open_whole();
}

#[test]
#[ignore = "needs redis-server"]
fn a_redis_of_1_2_opens_whole_and_its_open_games_count_once() {
    in_redis(&Redis::start(&[])).expect_to_open_whole();
}

#[test]
fn a_file_of_1_2_is_migrated_though_nobody_reads_it() {
    let (database, clock) = (Database::new(), TestClock::default());
    let sample = in_sqlite(&database);
    let server = sample.serve(&clock);
    let db = Connection::open(database.path()).unwrap();
    eventually("it was migrated", || {
        db.query_row("SELECT is_indexed FROM totals", [], |row| row.get(0)).unwrap()
    });
    sample.expect_open_games_to_count_once(&server, &clock);
    sample.expect_the_puzzle_to_be_kept(&server, &clock);
}

#[test]
#[ignore = "needs redis-server"]
fn a_puzzle_of_1_2_loses_its_expiry_in_redis() {
    let (redis, clock) = (Redis::start(&[]), TestClock::default());
    let sample = in_redis(&redis);
    let server = sample.serve(&clock);
    eventually("it was kept", || redis.run::<i64>(&["PTTL", "baseball:puzzle:2026-12-25"]) == -1);
    sample.expect_the_puzzle_to_be_kept(&server, &clock);
}

#[test]
#[ignore = "needs redis-server and faketime"]
fn a_copy_has_every_entry_and_due_time_before_and_after_the_migration() {
    let (old, new, last, cluster) =
        (Database::new(), Database::new(), Database::new(), Cluster::start(false));
    let clock = TestClock::default();
    let sample = in_sqlite(&old).copied_to(new.url());
    sample.expect_the_replies_of_1_2(&sample.serve(&clock));
    let sample = sample.copied_to(cluster.url());
    sample.expect_the_replies_of_1_2(&sample.serve(&clock));
    let sample = sample.copied_to(last.url());
    let server = sample.serve(&clock);
    sample.expect_the_replies_of_1_2(&server);
    sample.expect_open_games_to_count_once(&server, &clock);
}

/// The store has been given this many players more, each with Mina's record.
const TWINS: usize = 600;

fn twin_id(number: usize) -> String {
    format!("{:016x}", number + 1)
}

fn expect_kills_to_lose_nothing(sample: &Sample, count_migrated: impl Fn() -> usize) {
    let serve = || Binary::spawn(&mut on_the_samples_day(&["--port", "0", "--store", &sample.url]));
    for kill in 0..3 {
        let (before, mut server) = (count_migrated(), serve());
        eventually("it had gone on", || count_migrated() > before || before >= TWINS);
        server.process.kill();
        assert!(kill > 0 || count_migrated() < TWINS, "the first kill came after the end");
    }
    let server = serve();
    eventually("all were migrated", || count_migrated() == TWINS + 3);
    sample.expect_the_replies_of_1_2(&server);
    let mina = &sample.notes["replies"][0]["reply"];
    for number in 0..TWINS {
        let key = twin_id(number) + &sample.text("/keys/Mina")[16..];
        let twin = server.try_send("GET", "/me", &[("player-key", &key)], b"").unwrap().expect(200);
        assert!(["solo", "races", "daily", "results"].iter().all(|part| twin[part] == mina[part]));
    }
}

#[test]
#[ignore = "needs faketime"]
fn a_migration_of_a_file_that_is_killed_halfway_loses_nothing() {
    let database = Database::new();
    let sample = in_sqlite(&database);
    let db = Connection::open(database.path()).unwrap();
    let add = "INSERT INTO records SELECT 'player:' || ?1, expires_at_ms, 0, record FROM records \
               WHERE key = 'player:' || ?2";
    db.execute_batch("BEGIN").unwrap();
    for number in 0..TWINS {
        db.execute(add, [&twin_id(number), &sample.text("/keys/Mina")[..16]]).unwrap();
    }
    db.execute_batch("COMMIT").unwrap();
    let count = "SELECT count(*) FROM records WHERE key GLOB 'player:*' AND length(record) < 5000 \
                 AND record ->> 'version' = 2";
    expect_kills_to_lose_nothing(&sample, || {
        db.query_row(count, [], |row| row.get::<_, u16>(0)).unwrap().into()
    });
}

#[test]
#[ignore = "needs redis-server and faketime"]
fn a_migration_of_a_redis_that_is_killed_halfway_loses_nothing() {
    let redis = Redis::start(&[]);
    let sample = in_redis(&redis);
    let mina = format!("baseball:player:{}", &sample.text("/keys/Mina")[..16]);
    for number in 0..TWINS {
        redis.run::<()>(&["COPY", &mina, &format!("baseball:player:{}", twin_id(number))]);
    }
    // The server would otherwise take its time from Redis.
    redis.run::<()>(&["ACL", "SETUSER", "default", "-info"]);
    let count = "local count = 0 \
                 for _, key in ipairs(redis.call('KEYS', 'baseball:player:*')) do \
                   if redis.call('GETRANGE', key, 0, 11) == '{\"version\":2' then count = count + 1 end \
                 end return count";
    expect_kills_to_lose_nothing(&sample, || redis.run(&["EVAL", count, "0"]));
}

#[test]
fn games_of_1_2_that_end_before_the_scan_reaches_them_count_as_they_would_have() {
    let (database, clock) = (Database::new(), TestClock::default());
    let sample = in_sqlite(&database);
    // The file is given format 2 and marked as scanned, so only requests can migrate anything.
    let upgrade = include_str!("../../../src/store/sqlite/format-2.sql");
    let upgrade = format!("{upgrade} PRAGMA user_version = 2; UPDATE totals SET is_indexed = 1");
    Connection::open(database.path()).unwrap().execute_batch(&upgrade).unwrap();
    let server = sample.serve(&clock);
    for (game, guess) in [("chosen", "123"), ("solo", "280"), ("round", "280")] {
        server.game(sample.text(&format!("/games/{game}"))).guess(guess).expect(200);
    }
    assert_eq!(server.player(sample.text("/keys/Mina")).me()["solo"][0]["won"], 102);
    let table = server.get(&format!("/leagues/{}", sample.text("/leagues/series"))).expect(200);
    assert_eq!(
        table["table"][0]["results"].as_array().unwrap()[..3],
        [json!(2), json!(2), json!(null)]
    );

    // Migrating Sol writes the races, and any write puts a record into the index.
    let [_, jun] =
        ["Sol", "Jun"].map(|name| server.player(sample.text(&format!("/keys/{name}"))).me());
    assert_eq!(jun["races"]["won"], 0);
    clock.advance(3 * DAY);
    server.player(sample.text("/keys/Jun")).comes_to_have("/races/won", json!(1));
}
