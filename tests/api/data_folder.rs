//! Where a server keeps things when no store is named.

use std::fs;
use std::os::unix::fs::{PermissionsExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use number_baseball::{Config, Error, Server};
use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::sample::as_of_1_2;
use crate::harness::{
    Binary, Database, TestClock, TestServer, at_once, command, eventually, free_port,
    refusal_to_start,
};

const TODAY: &str = "/daily/today/games";
const NOBODY: u32 = 65_532;

/// An empty home folder.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn data_folder(&self) -> PathBuf {
        self.0.path().join(".local/share/number-baseball")
    }

    /// Only the port is set, since 8080 may be taken.
    fn command(&self, flags: &[&str]) -> Command {
        let mut command = command(flags);
        command.env_clear().env("HOME", self.0.path()).env("PORT", free_port().to_string());
        command
    }

    fn serve(&self, flags: &[&str]) -> Binary {
        Binary::spawn(&mut self.command(flags))
    }

    fn is_empty(&self) -> bool {
        fs::read_dir(&self.0).unwrap().next().is_none()
    }
}

#[track_caller]
fn expect_refused(command: &mut Command, words: &[&str]) -> String {
    let message = refusal_to_start(command.env("RUST_LOG", "off"));
    assert!(words.iter().all(|word| message.contains(word)), "{words:?} in {message}");
    message
}

fn text_of(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[test]
fn with_no_flags_all_but_anonymous_games_outlive_a_stop_and_a_kill() {
    for signal in ["TERM", "KILL"] {
        let home = Home::new();
        let mut server = home.serve(&[]);
        let league = server.create_daily_league();
        let mina = league.new_member("Mina");
        let daily = mina.play(TODAY, &["1234"]);
        let date = daily.read()["daily"].as_str().unwrap().to_owned();
        let secret_on = |server: &Binary| {
            let game = server.post(&format!("/daily/{date}/games"), "").expect(201);
            server.game(game["id"].as_str().unwrap()).post("/give-up", "").expect(200)["secret"]
                .take()
        };
        let (secret, before) = (secret_on(&server), daily.read());
        let (duel, home_side, away_side) = server.begin_duel(json!({}));
        home_side.guess("123").expect(200);
        let anonymous = server.create_280();
        server.process.signal(signal);
        server.process.wait();

        let server = home.serve(&[]);
        let profile = server.player(&mina.key).me();
        assert_eq!((&profile["name"], &profile["durable"]), (&json!("Mina"), &json!(true)));
        assert_eq!(league.through(&server).column("name"), json!(["Mina"]));
        assert_eq!(server.game(&daily.id).read(), before);
        assert_eq!(secret_on(&server), secret);
        server.game(&away_side.id).guess("280").expect(200);
        assert_eq!(duel.through(&server).column("rank"), json!([null, 1]));
        server.game(&anonymous.id).get("").expect_problem(404, "game_not_found");
    }
}

#[test]
fn the_folder_is_its_owners_alone_and_the_first_log_line_names_the_file() {
    let home = Home::new();
    let server = home.serve(&["--log-format", "json", "--max-connections", "9999999999"]);
    assert_eq!(fs::metadata(home.data_folder()).unwrap().permissions().mode() & 0o777, 0o700);
    let line: Value = serde_json::from_str(server.log().lines().next().unwrap()).unwrap();
    assert_eq!(line["file"], text_of(&home.data_folder().join("games.db")));
    assert!(line["message"].as_str().unwrap().contains("anonymous solo games in memory"));

    let elsewhere = Database::new();
    Binary::spawn(home.command(&[]).env("XDG_DATA_HOME", elsewhere.folder()));
    assert!(elsewhere.folder().join("number-baseball/games.db").exists());
}

#[test]
fn a_thousand_anonymous_games_leave_the_file_unchanged() {
    let database = Database::new();
    let server = TestServer::with(Config::default().data_dir(database.folder()).metrics_port(0));
    let before = database.files();
    at_once(8, |_| (0..125).for_each(|_| drop(server.create_280().guess("280").expect(200))));
    assert!(database.files() == before);
    server.create_room(json!({}));
    assert!(database.files() != before);
    assert!(server.metrics().contains("baseball_games_held 1001\n"));
}

#[test]
fn a_test_server_leaves_no_file_unless_its_folder_is_named() {
    for flags in
        [["--port", "0"], ["--fixed-secret", "280"], ["--seed", "1"], ["--store", "memory"]]
    {
        let home = Home::new();
        let server = home.serve(&flags);
        assert_eq!(server.create_player("Mina").me()["durable"], false);
        assert!(server.log().lines().next().unwrap().contains("everything in memory"));
        assert!(home.is_empty());
    }
    let (home, named) = (Home::new(), Database::new());
    let server = home.serve(&["--port", "0", "--data-dir", text_of(named.folder())]);
    assert_eq!(server.create_player("Mina").me()["durable"], true);
    assert!(home.is_empty() && named.path().exists());
}

#[test]
fn a_store_refuses_the_folders_flag_and_beats_its_variable_which_the_image_sets() {
    let (home, folder) = (Home::new(), Database::new());
    let both = ["--store", "memory", "--data-dir", text_of(folder.folder())];
    expect_refused(&mut home.command(&both), &["--data-dir cannot be used with --store"]);
    let variables = [("BASEBALL_STORE", "memory"), ("BASEBALL_DATA_DIR", text_of(folder.folder()))];
    Binary::spawn(home.command(&[]).envs(variables)).create_player("Mina");
    assert!(folder.files().is_empty());
}

#[tokio::test]
async fn the_library_refuses_a_folder_beside_a_store() {
    let refused = Server::start(Config::default().store("memory").data_dir("data")).await;
    assert!(matches!(refused, Err(Error::Setting { flag: "--data-dir", .. })));
}

#[test]
fn a_second_server_on_the_folder_is_refused_with_the_ways_out() {
    let home = Home::new();
    let first = home.serve(&[]);
    let (file, user) = (home.data_folder().join("games.db"), rustix::process::getuid().as_raw());
    let user = format!("user {user} ");
    let words = [text_of(&file), &user, "in use by another server", "--data-dir", "--store memory"];
    expect_refused(&mut home.command(&[]), &words);
    first.create_player("Mina");
}

#[test]
fn a_folder_that_cannot_be_made_is_refused_with_the_ways_out() {
    let words = ["cannot make \"/dev/null/data\"", "user ", "--data-dir", "--store memory"];
    expect_refused(&mut command(&["--port", "0", "--data-dir", "/dev/null/data"]), &words);
}

#[test]
#[ignore = "needs root, to run as another user"]
fn whatever_belongs_to_root_is_named_with_the_chown_that_mends_it() {
    // The other user may not be able to reach the binary where Cargo has put it.
    let public = tempfile::tempdir().unwrap();
    fs::set_permissions(&public, PermissionsExt::from_mode(0o755)).unwrap();
    let (binary, folder) = (public.path().join("number-baseball"), public.path().join("data"));
    assert!(
        Command::new("cp").arg(command(&[]).get_program()).arg(&binary).status().unwrap().success()
    );
    let as_nobody = || {
        let mut command = Command::new(&binary);
        command.args(["--port", "0", "--data-dir", text_of(&folder)]).uid(NOBODY).gid(NOBODY);
        command
    };
    let refuse_and_mend = |path: &Path| {
        let fault = format!("{path:?} belongs to user 0");
        let words = [fault.as_str(), "user 65532", "--data-dir", "--store memory"];
        let message = expect_refused(&mut as_nobody(), &words);
        let advice = message.lines().find_map(|line| line.split_once("with: ")).unwrap().1;
        assert!(Command::new("sh").args(["-c", advice]).status().unwrap().success(), "{advice}");
        Binary::spawn(&mut as_nobody()).create_player("Mina");
    };
    fs::create_dir(&folder).unwrap();
    refuse_and_mend(&folder);
    for name in ["games.db-lock", "games.db", "games.db-wal", "games.db-reserve"] {
        chown(folder.join(name), Some(0), Some(0)).unwrap();
        refuse_and_mend(&folder.join(name));
    }
}

#[test]
fn a_failing_file_stops_no_anonymous_game_and_they_do_not_end_its_outage() {
    let (database, clock) = (Database::new(), TestClock::default());
    let server = TestServer::with(clock.config().data_dir(database.folder()));
    let (duel, mina, _) = server.begin_duel(json!({"time_limit": 100}));
    let shell = Connection::open(database.path()).unwrap();
    shell.execute_batch("BEGIN IMMEDIATE").unwrap();
    mina.guess("123").expect_problem(503, "store_unavailable");
    server.create_280().guess("123").expect(200);
    clock.advance(1_000);
    drop(shell);
    assert_eq!(duel.read()["status"], "playing");
}

#[test]
fn the_file_of_release_1_2_opens_whole_in_the_folder_and_then_as_a_store() {
    let replies: Value =
        serde_json::from_str(include_str!("../samples/file-1.2-replies.json")).unwrap();
    let database = Database::new();
    fs::write(database.path(), include_bytes!("../samples/file-1.2.sqlite")).unwrap();
    let config = TestClock::default().config();
    for config in [config.clone().data_dir(database.folder()), config.store(database.url())] {
        let server = TestServer::with(config);
        for entry in replies.as_array().unwrap() {
            let key = entry["key"].as_str().map(|key| ("player-key", key));
            let path = entry["path"].as_str().unwrap();
            let mut reply = server.send("GET", path, key.as_slice(), b"").expect(200);
            // Rounds, daily games and players' rooms last longer than they did.
            if let Some(expiry) = reply.get_mut("expires_at") {
                assert!(expiry.as_str() >= entry["reply"]["expires_at"].as_str(), "{path}");
                *expiry = entry["reply"]["expires_at"].clone();
            }
            assert_eq!(as_of_1_2(reply), entry["reply"]);
        }
        server.stop();
    }
}

/// The file still owes the results of a duel and of two daily games.
#[test]
fn the_file_of_release_2_0_opens_whole_and_delivers_what_it_owes() {
    let replies: Vec<Value> =
        serde_json::from_str(include_str!("../samples/file-2.0-replies.json")).unwrap();
    let database = Database::new();
    fs::write(database.path(), include_bytes!("../samples/file-2.0.sqlite")).unwrap();
    let config = TestClock::default().config().data_dir(database.folder()).metrics_port(0);
    let server = TestServer::with(config);
    eventually("nothing was owed", || server.metrics().contains("baseball_results_owed 0\n"));
    for entry in replies {
        let key = entry["key"].as_str().map(|key| ("player-key", key));
        let reply = server.send("GET", entry["path"].as_str().unwrap(), key.as_slice(), b"");
        assert_eq!(reply.expect(200), entry["reply"]);
    }
}

#[test]
fn an_anonymous_game_that_the_file_holds_is_played_on_there() {
    let database = Database::new();
    let [as_store, as_folder] =
        [Config::default().store(database.url()), Config::default().data_dir(database.folder())];
    let server = TestServer::with(as_store.clone());
    let id = server.create_280().id;
    server.stop();
    let server = TestServer::with(as_folder);
    server.game(&id).guess("123").expect(200);
    server.stop();
    assert_eq!(TestServer::with(as_store).game(&id).read()["attempts"], 1);
}
