//! The examples of `docs/together.md`, its promise that curl is enough, and the bot.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::harness::manual::{bot, code_blocks, expect_as_printed};
use crate::harness::{Binary, Database, Process, Room, TestServer, column, eventually, free_port};

const PAGE: &str = include_str!("../../../docs/together.md");

#[test]
fn the_race_the_duel_and_the_quick_match_play_as_printed() {
    let (server, blocks) = (TestServer::start(), code_blocks(PAGE, "console"));
    assert_eq!(blocks.len(), 3);
    blocks.iter().for_each(|block| expect_as_printed(block, &server));
}

#[test]
#[ignore = "needs python3"]
fn the_bot_plays_a_race_and_a_duel() {
    let server = TestServer::start();
    let start_bot = |room: &Room, name| {
        Process::spawn(bot(&[&server.url, &room.code, name]).stdout(Stdio::null()))
    };
    let race = server.create_room(json!({"start": "host", "zero": "not_first", "repeats": true}));
    let duel = server.create_room(json!({"mode": "duel", "length": 4, "zero": "never"}));
    let bots = [&race, &duel].map(|room| ["민아", "Jun"].map(|name| start_bot(room, name)));
    eventually("both had joined", || race.column("status") == json!(["waiting", "waiting"]));
    race.as_host("/start").expect(200);
    assert!(bots.into_iter().flatten().all(|mut bot| bot.wait().success()));
    assert_eq!(race.column("status"), json!(["solved", "solved"]));
    assert!(duel.column("status").as_array().unwrap().contains(&json!("solved")));
}

#[test]
fn curl_watches_a_duel_that_outlives_a_restart_on_sqlite() {
    let (database, port) = (Database::new(), free_port().to_string());
    let start = || Binary::serve(&["--store", &database.url(), "--port", &port]);
    let mut server = start();
    let (room, mina, jun) = server.begin_duel(json!({}));
    let url = format!("{}{}", server.url, room.path("/events"));
    let watch = || {
        let mut curl = Command::new("curl");
        curl.args(["-sN", "--noproxy", "*", "--max-time", "60", &url]).stdout(Stdio::piped());
        let mut curl = Process::spawn(&mut curl);
        let lines = BufReader::new(curl.0.stdout.take().unwrap()).lines().map(Result::unwrap);
        (curl, lines.filter_map(|line| line.strip_prefix("data: ")?.parse::<Value>().ok()))
    };

    let (_curl, mut rooms) = watch();
    mina.guess("741").expect(200);
    assert!(rooms.any(|room| column(&room, "attempts") == json!([1, 0])));
    server.process.kill();

    let server = start();
    let (_curl, mut rooms) = watch();
    assert_eq!(column(&rooms.next().unwrap(), "status"), json!(["playing", "playing"]));
    server.game(&jun.id).guess("238").expect(200);
    assert_eq!(column(&rooms.next().unwrap(), "rank"), json!([1, null]));
}
