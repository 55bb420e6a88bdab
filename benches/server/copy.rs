//! `copy` with a million games, in every direction.

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::pipeline::Pipeline;
use crate::redis::Redis;
use crate::sqlite::folder_on_disk;
use crate::subject::{BINARY, Subject};

const SAMPLE_GAME: &str = include_str!("../../tests/samples/record-v1.json");

pub fn of_a_million_games() {
    for games in [100_000, 1_000_000] {
        let (folder, redis) = (folder_on_disk(), Redis::start());
        let file = |name: &str| format!("sqlite:{}", folder.path().join(name).display());
        drop(Subject::game(&["--store", &file("games.db")]));
        let fill = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1) \
                    INSERT INTO records SELECT 'game:' || hex(randomblob(18)), 4e12, 1, ?2 FROM n";
        let db = rusqlite::Connection::open(folder.path().join("games.db")).unwrap();
        db.execute(fill, (games, SAMPLE_GAME.trim())).unwrap();
        drop(db);

        let server = Subject::game(&["--store", &file("games.db"), "--max-games", "2000000"]);
        for (way, from, to) in [
            ("SQLite to SQLite", file("games.db"), file("backup.db")),
            ("SQLite to Redis", file("games.db"), redis.url()),
            ("Redis to SQLite", redis.url(), file("restored.db")),
        ] {
            println!("  {games:7} games, {way}: {}", copy_beside(&server, &from, &to));
        }
    }
}

/// The server is asked for a new game a hundred times a second meanwhile.
fn copy_beside(server: &Subject, from: &str, to: &str) -> String {
    let (mut client, started) = (Pipeline::to(server), Instant::now());
    let mut copy =
        Command::new(BINARY).args(["copy", from, to]).stdout(Stdio::null()).spawn().unwrap();
    let (mut peak, mut slowest_reply) = (String::new(), Duration::ZERO);
    while copy.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", copy.id())).unwrap();
        peak = status
            .lines()
            .find_map(|line| line.strip_prefix("VmHWM:"))
            .map_or(peak, |size| size.trim().into());
        let asked = Instant::now();
        client.create(1);
        slowest_reply = slowest_reply.max(asked.elapsed());
        sleep(Duration::from_millis(10));
    }
    assert!(copy.wait().unwrap().success());
    format!(
        "{:.1?}, {peak} resident, the server's slowest reply {slowest_reply:.0?}",
        started.elapsed()
    )
}
