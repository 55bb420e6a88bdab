//! `copy`, between real files and real Redis servers.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::harness::manual::code_blocks;
use crate::harness::{
    Api, Binary, Cluster, Database, Process, Redis, Relay, Sentinels, at_once, command, crowd,
    eventually,
};

const LATER_RECORD: &str = r#"{"version":9,  "note":"스페이스"}"#;

#[track_caller]
fn copy(from: &str, to: &str) -> String {
    let output = command(&["copy", from, to]).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn expect_refused(from: &str, to: &str, cause: &str) {
    let output = command(&["copy", from, to]).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains(cause), "{message}");
    assert!(!message.contains("hunter2") && output.stdout.is_empty(), "{output:?}");
}

/// Each key with its record, whether it counts as a game, and its expiry.
fn rows_of(database: &Database) -> BTreeMap<String, (String, bool, i64)> {
    let db = Connection::open(database.path()).unwrap();
    let mut select = db.prepare("SELECT key, record, games, expires_at_ms FROM records").unwrap();
    let rows =
        select.query_map([], |row| Ok((row.get(0)?, (row.get(1)?, row.get(2)?, row.get(3)?))));
    rows.unwrap().map(Result::unwrap).collect()
}

/// A file with every kind of record, and the key of its player.
fn of_every_kind() -> (Database, String) {
    let database = Database::new();
    let server = Binary::serve(&["--store", &database.url(), "--fixed-secret", "280"]);
    let league = server.create_series(json!({}));
    let mina = league.new_member("민아");
    league.play(&mina, &["280"]);
    mina.start("/daily/today/games", "");
    server.send("POST", "/matches", &[("idempotency-key", "0123456789abcdef")], b"").expect(201);
    drop(server);
    let sql = "INSERT INTO records (key, expires_at_ms, games, record) VALUES ('trophy:1', 4e12, 0, ?1), ('game:expired', 1, 1, '{}')";
    Connection::open(database.path()).unwrap().execute(sql, [LATER_RECORD]).unwrap();
    (database, mina.key)
}

const EVERY_KIND: &str = "1 first-puzzle 2 game 1 league 2 match 1 player 1 puzzle 1 room 1 scorecard 1 scoresheet 1 trophy 12 in all";

fn with_many_games(count: usize) -> Database {
    let database = Database::new();
    drop(Binary::serve(&["--store", &database.url()]));
    let sql = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1) \
               INSERT INTO records SELECT 'game:' || hex(randomblob(16)), 4e12, 1, '{}', NULL FROM n";
    Connection::open(database.path()).unwrap().execute(sql, [count as i64]).unwrap();
    database
}

fn profile_on(server: &Api, key: &str) -> Value {
    let mut profile = server.player(key).me();
    profile["expires_at"].take();
    profile["durable"].take();
    profile
}

#[test]
fn a_file_is_copied_whole_into_one_private_file() {
    let ((original, _), backup) = (of_every_kind(), Database::new());
    assert_eq!(copy(&original.url(), &backup.url()), EVERY_KIND);
    assert_eq!(fs::read_dir(backup.folder()).unwrap().count(), 1);
    assert_eq!(fs::metadata(backup.path()).unwrap().permissions().mode() & 0o777, 0o600);
    let mut expected = rows_of(&original);
    expected.remove("game:expired").unwrap();
    assert_eq!(rows_of(&backup), expected);
    let full = Binary::serve(&["--store", &backup.url(), "--max-games", "3"]);
    full.post("/rooms", "").expect_problem(503, "store_full");
}

#[test]
#[ignore = "needs redis-server"]
fn every_record_comes_back_from_every_shape_of_redis_with_its_expiry() {
    let (original, key) = of_every_kind();
    let (redis, sentinels, cluster) =
        (Redis::start(&[]), Sentinels::start(0, 1, ""), Cluster::start(false));
    redis.run::<()>(&["SET", "somebody-elses", "key"]);
    let mut from = original.url();
    for to in [redis.url(), sentinels.url(), cluster.url()] {
        assert_eq!(copy(&from, &to), EVERY_KIND);
        expect_refused(&from, &to, "it holds records");
        from = to;
    }
    let restored = Database::new();
    assert_eq!(copy(&from, &restored.url()), EVERY_KIND);
    let original_rows = rows_of(&original);
    for (key, (record, is_game, expiry)) in rows_of(&restored) {
        let (original_record, was_game, original_expiry) = &original_rows[&key];
        assert_eq!((&record, &is_game), (original_record, was_game));
        assert!(expiry.abs_diff(*original_expiry) < 10_000, "{key}");
    }
    let serve = |store: String| Binary::serve(&["--store", &store, "--store-replicas", "0"]);
    let [before, after] = [original.url(), from].map(|store| profile_on(&serve(store), &key));
    assert_eq!(after, before);
}

#[test]
fn a_server_goes_on_answering_and_each_copy_has_all_that_was_acknowledged_before_it() {
    let database = with_many_games(20_000);
    let server = Binary::serve(&["--store", &database.url(), "--games-per-hour", "0"]);
    let apis = [Api::clone(&server)];
    let earlier = crowd::play_during(&apis, 40, |_| {});
    let backups = [(); 3].map(|()| Database::new());
    let back_up = || drop(at_once(3, |n| copy(&database.url(), &backups[n].url())));
    let meanwhile = crowd::play_during(&apis, 40, |_| back_up());
    crowd::expect_all_kept(&server, &meanwhile);
    assert!(!server.log().contains("ERROR"), "{}", server.log());
    for backup in backups {
        crowd::expect_all_kept(&Binary::serve(&["--store", &backup.url()]), &earlier);
    }
}

#[test]
fn only_a_new_or_empty_file_is_written() {
    let ((from, _), (taken, _)) = (of_every_kind(), of_every_kind());
    let before = taken.files();
    expect_refused(&from.url(), &taken.url(), "it holds records");
    expect_refused(&taken.url(), &taken.url(), "it holds records");
    assert!(taken.files() == before);

    let to = Database::new();
    fs::write(to.path(), "name,score\n".repeat(100)).unwrap();
    expect_refused(&from.url(), &to.url(), "not a SQLite database");
    fs::rename(to.path(), to.path().with_extension("db-wal")).unwrap();
    expect_refused(&from.url(), &to.url(), "move the -wal file away");

    let (empty, blank) = (Database::new(), Database::new());
    let server = Binary::serve(&["--store", &empty.url()]);
    expect_refused(&from.url(), &empty.url(), "in use by another server");
    drop(server);
    fs::write(blank.path(), "").unwrap();
    for to in [empty, blank] {
        assert_eq!(copy(&from.url(), &to.url()), EVERY_KIND);
        assert_eq!(rows_of(&to).len(), 12);
    }
}

#[test]
fn a_store_that_cannot_be_used_is_named_and_nothing_is_made() {
    let (missing, to) = (Database::new(), Database::new());
    let nobody = format!("redis://:hunter2@127.0.0.1:{}", crate::harness::free_port());
    for (from, cause) in [
        (missing.url(), "cannot copy from FROM: the file"),
        ("memory".into(), "the memory store is inside a server"),
        ("games.db".into(), "FROM must be memory, sqlite:PATH"),
        (nobody.clone(), "cannot copy from FROM"),
    ] {
        expect_refused(&from, &to.url(), cause);
    }
    assert!(missing.files().is_empty() && to.files().is_empty());
    let one_too_many = command(&["copy", "sqlite:a", "sqlite:b", &nobody]).output().unwrap();
    assert!(!String::from_utf8_lossy(&one_too_many.stderr).contains("hunter2"));
}

#[test]
fn an_interrupted_copy_leaves_no_file_that_a_server_opens() {
    let from = with_many_games(200_000);
    for signal in ["INT", "KILL"] {
        let to = Database::new();
        let mut copying =
            Process::spawn(command(&["copy", &from.url(), &to.url()]).stderr(Stdio::null()));
        let files = || Vec::from_iter(fs::read_dir(to.folder()).unwrap().flatten());
        eventually("it had written", || {
            files().iter().any(|file| file.metadata().unwrap().len() > 0)
        });
        copying.signal(signal);
        assert!(!copying.wait().success() && !to.path().exists());
        assert_eq!(files().len(), usize::from(signal == "KILL"));
        for partial in files() {
            let store = format!("sqlite:{}", partial.path().display());
            assert!(
                !command(&["--port", "0", "--store", &store]).output().unwrap().status.success()
            );
        }
    }
}

#[test]
#[ignore = "needs redis-server"]
fn a_redis_with_an_interrupted_copy_is_neither_served_nor_copied() {
    let (from, redis) = (with_many_games(200_000), Redis::start(&[]));
    let earlier_server = Binary::serve(&["--store", &redis.url()]);
    let mut copying = Process::spawn(&mut command(&["copy", &from.url(), &redis.url()]));
    eventually("it had written", || redis.run::<usize>(&["DBSIZE"]) > 10);
    copying.kill();
    for server in [earlier_server, Binary::serve(&["--store", &redis.url()])] {
        server.get("/readyz").expect_problem(503, "store_unavailable");
        assert!(server.log().contains("was interrupted"), "{}", server.log());
        eventually("it served nothing", || server.post("/games", "").status == 503);
    }
    expect_refused(&redis.url(), &Database::new().url(), "was interrupted");
    expect_refused(&from.url(), &redis.url(), "was interrupted");
}

#[test]
fn an_interrupted_copy_leaves_a_blank_file_blank() {
    let (from, to) = (with_many_games(200_000), Database::new());
    fs::write(to.path(), "").unwrap();
    let mut copying = Process::spawn(&mut command(&["copy", &from.url(), &to.url()]));
    eventually("it had begun", || to.files().len() == 2);
    copying.kill();
    expect_refused(&to.url(), &Database::new().url(), "it is blank");
}

#[test]
#[ignore = "needs redis-server"]
fn a_copy_into_a_redis_that_has_too_little_memory_fails() {
    let from = with_many_games(50_000);
    for (policy, cause) in [("noeviction", "OOM"), ("volatile-lru", "has evicted keys")] {
        let redis = Redis::start(&["--maxmemory", "4mb", "--maxmemory-policy", policy]);
        expect_refused(&from.url(), &redis.url(), cause);
    }
}

#[test]
#[ignore = "needs redis-server"]
fn a_copy_from_a_cluster_that_lacks_a_primary_fails_and_names_it() {
    let mut cluster = Cluster::start(false);
    assert_eq!(copy(&with_many_games(300).url(), &cluster.url()), "300 game 300 in all");
    let to = Database::new();
    // The URL names the first node alone.
    for node in [2, 0] {
        cluster.nodes[node].process.kill();
        expect_refused(
            &cluster.url(),
            &to.url(),
            &format!("127.0.0.1:{}", cluster.nodes[node].port),
        );
        assert_eq!(fs::read_dir(to.folder()).unwrap().count(), 0);
    }
}

#[test]
#[ignore = "needs redis-server"]
fn large_records_are_copied_whole_over_a_slow_link() {
    let (from, to, redis) = (with_many_games(1_000), Database::new(), Redis::start(&[]));
    let enlarge = "UPDATE records SET record = hex(randomblob(15500))";
    Connection::open(from.path()).unwrap().execute(enlarge, []).unwrap();
    let relay = Relay::to(&redis);
    relay.limit_to_megabits(20);
    assert_eq!(copy(&from.url(), &relay.url), "1000 game 1000 in all");
    assert_eq!(copy(&relay.url, &to.url()), "1000 game 1000 in all");
    let records_of = |file| Vec::from_iter(rows_of(file).into_values().map(|row| row.0));
    assert!(records_of(&to) == records_of(&from));
}

#[test]
fn a_terminal_is_shown_the_progress() {
    use std::io::Read;

    let (from, to) = (with_many_games(2_500), Database::new());
    let (mut screen, terminal) = pty_process::blocking::open().unwrap();
    let copy = pty_process::blocking::Command::new(command(&[]).get_program());
    let mut child = copy.args(["copy", &from.url(), &to.url()]).spawn(terminal).unwrap();
    let mut shown = Vec::new();
    // Reading ends with an error once the program has closed the terminal.
    let _ = screen.read_to_end(&mut shown);
    let shown = String::from_utf8(shown).unwrap();
    assert!(child.wait().unwrap().success());
    assert!(shown.contains("\r2000 records copied") && shown.contains("2500 in all"), "{shown}");
}

/// The timer's commands and the steps of a restore, with their folders moved and no systemd.
#[test]
#[cfg(target_os = "linux")]
fn the_manuals_nightly_backup_is_restored_by_its_steps() {
    const MANUAL: &str = include_str!("../../docs/stores.md");
    let (database, backups) = (Database::new(), tempfile::tempdir().unwrap());
    let run = |script: &str| {
        let script = script
            .replace("/var/lib/number-baseball", database.folder().to_str().unwrap())
            .replace("/var/backups", backups.path().to_str().unwrap())
            .replace("/usr/local/bin/", "")
            .replace("2026-12-25", "$(date -I)")
            .replace("systemctl", ":")
            .replace("$$", "$");
        let programs =
            std::path::Path::new(env!("CARGO_BIN_EXE_number-baseball")).parent().unwrap();
        let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
        let output = Command::new("sh").args(["-ec", &script]).env("PATH", path).output().unwrap();
        assert!(output.status.success(), "{script}: {output:?}");
    };
    let unit = include_str!("../../deploy/number-baseball.service");
    let start = unit.lines().find_map(|line| line.strip_prefix("ExecStart=")).unwrap();
    let start = start.replace("/var/lib/number-baseball", database.folder().to_str().unwrap());
    let flags: Vec<_> = start.split(' ').skip(1).collect();
    let server = Binary::serve(&flags);
    let mina = server.create_player("Mina");
    include_str!("../../deploy/number-baseball-backup.service")
        .lines()
        .filter_map(|line| line.strip_prefix("ExecStart="))
        .for_each(run);
    mina.send("DELETE", "/me", "").expect(204);
    drop(server);

    run(code_blocks(MANUAL, "sh").last().unwrap());
    assert_eq!(Binary::serve(&flags).player(&mina.key).me()["name"], "Mina");
}
