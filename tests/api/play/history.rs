//! `me --history`. The test clock starts at 09:00 UTC on 2026-12-25.

use serde_json::json;

use super::home::Home;
use crate::harness::{TestClock, TestServer};

#[test]
fn the_history_is_listed_and_written_as_csv_whole() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().fixed_secret("012").games_per_hour(0));
    let mina = server.create_player("Mina");
    let home = Home::of(&mina, &server);
    assert_eq!(home.run("me --history", "").trim(), "No results yet.");
    let room = server.create_room(json!({"start": "now"}));
    mina.join(&room).guess("012").expect(200);
    room.as_host("/finish").expect(200);
    (0..500).for_each(|_| drop(mina.play("/games", &["034", "012"])));

    let lines = home.run("me --history", "");
    assert_eq!(lines.lines().count(), 501);
    assert!(lines.lines().last().unwrap().contains(", race, won, "), "{lines}");

    let written = home.command("me --history --csv").output().unwrap();
    let csv = String::from_utf8(written.stdout).unwrap();
    let rows = Vec::from_iter(csv.split_terminator("\r\n").map(|row| row.replace('"', "")));
    assert!(written.status.success() && csv.starts_with("\u{feff}\"finished_at\",\"kind\","));
    assert_eq!(rows.len(), 502);
    assert_eq!(
        rows[1],
        "2026-12-25T09:00:00Z,solo,3,anywhere,false,false,,solved,2,0,'012,'034 012,,,,,,,"
    );
    assert!(rows[501].ends_with(&format!(",solved,1,0,'012,'012,won,1,1,'{},,,", room.code)));
}

#[test]
fn a_practice_game_is_resumed_as_a_solo_game() {
    let server = TestServer::with(TestClock::default().config().fixed_secret("2801"));
    let mina = server.create_player("Mina");
    let game = mina.start("/daily/2026-12-20/games", json!({"practice": true}));
    let home = Home::of(&mina, &server);
    let shown = home.run(&format!("play {}/#game={}", server.url, game.id), "2801\n");
    assert!(!shown.contains("2026-12-20"), "{shown}");
    let line = home.run("me --history", "");
    assert!(line.contains(", practice (2026-12-20), ") && line.contains("; 4 different"), "{line}");
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_is_meant_to_be_saved_fails_on_a_full_disk() {
    let server = TestServer::with(number_baseball::Config::default().fixed_secret("280"));
    let mina = server.create_player("Mina");
    mina.play("/games", &["280"]);
    let home = Home::of(&mina, &server);
    for words in ["me --link", "me --add-device", "me --history", "me --history --csv"] {
        let full_disk = std::fs::File::create("/dev/full").unwrap();
        let message = super::complaint(home.command(words).stdout(full_disk));
        assert!(message.contains("could not be written whole"), "{words}: {message}");
    }
}
