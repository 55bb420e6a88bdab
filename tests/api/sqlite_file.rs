//! What only the SQLite store does: making, checking and keeping its file.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::time::Duration;

use number_baseball::{Config, Error, Server};
use rusqlite::Connection;
use serde_json::json;

use crate::harness::{
    Binary, Database, TestClock, TestServer, at_once, command, eventually, refusal_to_start,
};

/// Every release must open this file as it is.
const SAMPLE_V1: &[u8] = include_bytes!("../samples/file-v1.sqlite");
const SAMPLE_GAME: &str = "0b0e7c1e-5d0c-4c56-9d0a-6d6c1f1b2a3c";

fn sample() -> Database {
    let database = Database::new();
    fs::write(database.path(), SAMPLE_V1).unwrap();
    database
}

/// Expects the start to fail with `cause`, and every file in the folder to stay as it was.
#[track_caller]
fn expect_refused(database: &Database, store: &str, cause: &str) {
    let before = database.files();
    let message = refusal_to_start(&mut command(&["--port", "0", "--store", store]));
    assert!(message.contains("--store") && message.contains(cause), "{message}");
    assert!(database.files() == before, "the files have changed: {message}");
}

#[test]
fn the_format_1_sample_opens_and_plays_on() {
    let database = sample();
    let server = TestServer::with(TestClock::default().config().store(database.url()).max_games(1));
    let game = server.game(SAMPLE_GAME);
    let expected = json!({
        "id": SAMPLE_GAME, "status": "playing", "length": 4, "zero": "not_first", "repeats": true,
        "hard": false, "max_attempts": 10, "attempts": 2, "hints_used": 1,
        "history": [
            {"attempt": 1, "guess": "1011", "ball": 1, "strike": 1},
            {"attempt": 2, "guess": "4567", "ball": 0, "strike": 0},
        ],
        "created_at": "2026-12-25T09:00:00Z", "expires_at": "2026-12-26T09:00:07Z",
    });
    assert_eq!(game.read(), expected);
    assert_eq!(game.guess("1123").expect(200)["solved"], true);
    server.post("/games", "").expect_problem(503, "store_full");
}

#[test]
fn a_new_file_and_its_log_are_for_their_owner_alone() {
    let database = Database::new();
    let server = Binary::serve(&["--store", &database.url()]);
    server.create_280();
    assert_eq!(database.files().len(), 2);
    for entry in fs::read_dir(database.folder()).unwrap() {
        let path = &entry.unwrap().path();
        assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o777, 0o600, "{path:?}");
    }
}

#[test]
fn a_clean_stop_leaves_one_whole_file() {
    for signal in if cfg!(target_os = "linux") { &["TERM", "HUP"][..] } else { &["TERM"] } {
        let (database, backup) = (Database::new(), Database::new());
        let mut server = Binary::serve(&["--store", &database.url()]);
        let id = server.create_280().id;
        server.process.signal(signal);
        server.expect_exit();
        assert_eq!(database.files().len(), 1);
        fs::copy(database.path(), backup.path()).unwrap();
        // This is how a path is written in a URL.
        let restored =
            Binary::serve(&["--store", &format!("sqlite://{}", backup.path().display())]);
        assert_eq!(restored.game(&id).guess("280").expect(200)["solved"], true);
    }
}

#[test]
fn under_nohup_a_hangup_stops_nothing() {
    let mut nohup = Command::new("nohup");
    let server = Binary::spawn(nohup.arg(command(&[]).get_program()).args(["--port", "0"]));
    server.process.signal("HUP");
    server.create_280().guess("123").expect(200);
    assert!(!server.log().contains("shutting down"));
}

#[test]
fn a_quiet_servers_file_becomes_whole_without_its_log() {
    let database = Database::new();
    let server = Binary::serve(&["--store", &database.url()]);
    (0..20).for_each(|_| drop(server.create_280()));
    eventually("the file alone held every game", || {
        let alone = Database::new();
        fs::copy(database.path(), alone.path()).unwrap();
        count_records(&Connection::open(alone.path()).unwrap()) == Ok(20)
    });
}

#[test]
fn another_program_may_read_the_running_file_and_is_warned_of_if_it_stays() {
    let database = Database::new();
    let mut server = Binary::serve(&["--store", &database.url()]);
    server.create_280();
    let reader = Connection::open(database.path()).unwrap();
    reader.execute_batch("BEGIN").unwrap();
    assert_eq!(count_records(&reader), Ok(1));
    (0..400).for_each(|_| drop(server.create_280()));
    eventually("it warned", || server.log().contains("makes its log grow"));

    server.process.signal("TERM");
    assert_eq!(server.process.wait().code(), Some(1));
    assert!(server.log().contains("not merged into the file, because another program is reading"));
    let _next_server = Binary::serve(&["--store", &database.url()]);
    reader.execute_batch("COMMIT").unwrap();
    assert_eq!(count_records(&reader), Ok(401));
}

#[test]
fn a_file_or_log_that_is_deleted_or_replaced_takes_no_more_writes() {
    for (suffix, is_replaced) in [("", false), ("", true), ("-wal", false)] {
        let database = Database::new();
        let server = Binary::serve(&["--store", &database.url()]);
        let game = server.create_280();
        let path = format!("{}{suffix}", database.path().display());
        fs::remove_file(&path).unwrap();
        if is_replaced {
            fs::write(&path, SAMPLE_V1).unwrap();
        }
        eventually("it was logged", || server.log().contains("deleted, moved or replaced"));
        for reply in [server.get("/readyz"), game.guess("123"), server.post("/games", "")] {
            reply.expect_problem(503, "store_unavailable");
        }
    }
}

fn count_records(db: &Connection) -> rusqlite::Result<i64> {
    db.query_row("SELECT count(*) FROM records", [], |row| row.get(0))
}

#[test]
fn a_path_that_names_no_usable_file_is_refused() {
    let database = sample();
    let folder = database.folder().display().to_string();
    expect_refused(&database, &format!("sqlite:{folder}/no/games.db"), "folder does not exist");
    expect_refused(&database, &format!("sqlite:{folder}"), "is a folder");
    expect_refused(&database, "sqlite:", "needs a file's path");
    expect_refused(&database, "sqlite::memory:", "needs a file's path");
    expect_refused(&database, &format!("{}?mode=rwc", database.url()), "takes no options");
    expect_refused(&database, "sqlite:file::memory:", "not a file: URI");
    fs::set_permissions(database.path(), Permissions::from_mode(0o400)).unwrap();
    expect_refused(&database, &database.url(), "it is read-only");
}

#[test]
fn a_file_that_an_earlier_release_made_under_a_name_with_options_still_opens() {
    let database = Database::new();
    fs::write(format!("{}?mode=rwc", database.path().display()), SAMPLE_V1).unwrap();
    let store = format!("{}?mode=rwc", database.url());
    TestServer::with(TestClock::default().config().store(store)).game(SAMPLE_GAME).read();
}

#[test]
fn a_file_that_is_no_database_is_refused() {
    for text in ["hello".to_owned(), "name,score\n".repeat(1_000)] {
        let database = Database::new();
        fs::write(database.path(), text).unwrap();
        expect_refused(&database, &database.url(), "not a SQLite database");
        assert!(!database.folder().join("games.db-reserve").exists());
    }
}

#[test]
fn another_programs_database_is_refused() {
    for journal in ["DELETE", "WAL"] {
        let (database, crashed) = (Database::new(), Database::new());
        let db = Connection::open(database.path()).unwrap();
        db.pragma_update(None, "locking_mode", "EXCLUSIVE").unwrap();
        db.pragma_update(None, "journal_mode", journal).unwrap();
        db.execute_batch("CREATE TABLE records (note TEXT)").unwrap();
        // A copy of an open database is what a crash leaves: in WAL mode, a file and its log.
        for (path, bytes) in database.files() {
            fs::write(crashed.path().with_file_name(path.file_name().unwrap()), bytes).unwrap();
        }
        drop(db);
        expect_refused(&database, &database.url(), "another program's database");
        if journal == "WAL" {
            expect_refused(&crashed, &crashed.url(), "another program's database");
        }
    }
}

/// Kills a server that has gone on playing since `back_up` ran, and copies that backup over its file.
fn restored_beside_the_old_log(back_up: fn(&Database, &Database)) -> (Database, String) {
    let (database, backup) = (Database::new(), Database::new());
    let play = || {
        let server = TestServer::with(Config::default().store(database.url()));
        let ids = at_once(8, |_| (0..20).map(|_| server.create_280().id).last().unwrap());
        server.stop();
        ids[0].clone()
    };
    let backed_up_game = play();
    back_up(&database, &backup);
    play();
    Binary::serve(&["--store", &database.url()]).create_280();
    fs::copy(backup.path(), database.path()).unwrap();
    (database, backed_up_game)
}

#[test]
fn a_stale_log_beside_a_restored_file_is_refused_until_it_is_moved() {
    let by_copy = |from: &Database, to: &Database| {
        assert!(command(&["copy", &from.url(), &to.url()]).output().unwrap().status.success());
    };
    let by_cp = |from: &Database, to: &Database| {
        fs::copy(from.path(), to.path()).unwrap();
    };
    for back_up in [by_copy, by_cp] {
        let (database, game) = restored_beside_the_old_log(back_up);
        expect_refused(&database, &database.url(), "games.db-wal\" is stale");
        let copied = command(&["copy", &database.url(), &Database::new().url()]).output().unwrap();
        assert!(String::from_utf8_lossy(&copied.stderr).contains("is stale"), "{copied:?}");
        fs::remove_file(database.folder().join("games.db-wal")).unwrap();
        Binary::serve(&["--store", &database.url()]).game(&game).guess("280").expect(200);
    }
}

#[test]
fn a_log_without_its_file_is_refused_and_kept() {
    let database = Database::new();
    Binary::serve(&["--store", &database.url()]).create_280();
    fs::remove_file(database.path()).unwrap();
    expect_refused(&database, &database.url(), "games.db-wal\" is stale");
}

#[test]
fn a_later_releases_file_is_refused() {
    let database = sample();
    Connection::open(database.path()).unwrap().pragma_update(None, "user_version", 3).unwrap();
    expect_refused(&database, &database.url(), "a later release");
}

#[test]
fn a_second_server_is_refused_and_the_first_goes_on() {
    // The first server holds the lock before it has written anything, on a new or an old file.
    for database in [Database::new(), sample()] {
        let first = Binary::serve(&["--store", &database.url(), "--ttl", "3650d"]);
        let link = database.path().with_file_name("link");
        std::os::unix::fs::symlink(database.path(), &link).unwrap();
        for store in [database.url(), format!("sqlite:{}", link.display())] {
            let refused = command(&["--port", "0", "--store", &store]).output().unwrap();
            assert!(String::from_utf8_lossy(&refused.stderr).contains("in use by another server"));
        }
        first.create_280().guess("123").expect(200);
    }
}

#[tokio::test]
async fn the_library_lets_go_of_the_file_when_it_shuts_down() {
    let database = Database::new();
    let config = Config::default().store(database.url());
    let server = Server::start(config.clone()).await.unwrap();
    let refused = Server::start(config.clone()).await.unwrap_err();
    assert!(matches!(refused, Error::Setting { flag: "--store", .. }), "{refused}");
    server.shutdown().await;
    assert_eq!(database.files().len(), 1);
    Server::start(config).await.unwrap().shutdown().await;
}

#[test]
fn expired_games_leave_the_file_and_their_space_is_used_again() {
    let (database, clock) = (Database::new(), TestClock::default());
    let config = clock.config().store(database.url()).ttl(Duration::from_secs(1)).metrics_port(0);
    let size_after_a_round = |_| {
        let server = TestServer::with(config.clone());
        at_once(20, |_| (0..25).for_each(|_| drop(server.create_280())));
        clock.advance(1);
        eventually("the store was empty", || server.metrics().contains("baseball_games_held 0\n"));
        server.stop();
        fs::metadata(database.path()).unwrap().len()
    };
    let sizes: Vec<u64> = (0..3).map(size_after_a_round).collect();
    // Random ids fill the index a little differently each time.
    assert!(sizes[0] > 500 * 200 && sizes[2] < sizes[0] * 11 / 10, "{sizes:?}");
    let db = Connection::open(database.path()).unwrap();
    assert_eq!(count_records(&db), Ok(0));
}
