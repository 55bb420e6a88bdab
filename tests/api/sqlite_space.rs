//! A SQLite file that runs out of space: on a small disk, or at `ulimit -f`.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::json;
use tempfile::NamedTempFile;

use crate::harness::{
    Api, Binary, Database, Game, LIBFAKETIME, Process, at_once, command, eventually, free_port,
};

/// A disk in a mount namespace of its own, which lasts as long as this value.
struct SmallDisk {
    holder: Process,
    database: Database,
    /// libfaketime shows the server the time in this file.
    clock: NamedTempFile,
    metrics_port: u16,
}

impl SmallDisk {
    fn of(size: &str) -> Self {
        let database = Database::new();
        let folder = database.folder().display();
        let script = format!(
            "mount -t tmpfs -o size={size} tmpfs {folder} && : >{folder}/ready && exec cat"
        );
        let mut unshare = Command::new("unshare");
        unshare.args(["--map-root-user", "--mount", "sh", "-c", &script]).stdin(Stdio::piped());
        let disk = Self {
            holder: Process::spawn(&mut unshare),
            database,
            clock: NamedTempFile::new().unwrap(),
            metrics_port: free_port(),
        };
        disk.set_day(1);
        eventually("the disk was mounted", || disk.path("ready").exists());
        disk
    }

    /// Only the namespace sees the disk, so the way to it leads through the holder's root.
    fn path(&self, name: &str) -> PathBuf {
        format!("/proc/{}/root{}/{name}", self.holder.0.id(), self.database.folder().display())
            .into()
    }

    /// The server sweeps twice a second, but its games expire only when the test sets the day.
    fn serve(&self) -> Binary {
        let mut nsenter = Command::new("nsenter");
        nsenter.args(["--user", "--mount", "--preserve-credentials", "--target"]);
        nsenter.arg(self.holder.0.id().to_string());
        nsenter.env("LD_PRELOAD", LIBFAKETIME);
        nsenter.env("FAKETIME_TIMESTAMP_FILE", self.clock.path());
        nsenter.envs([("FAKETIME_CACHE_DURATION", "1"), ("FAKETIME_DONT_FAKE_MONOTONIC", "1")]);
        nsenter.env("BASEBALL_METRICS_PORT", self.metrics_port.to_string());
        serve_through(&mut nsenter, &self.database, "1s")
    }

    fn set_day(&self, day: u8) {
        fs::write(&self.clock, format!("2026-12-{day:02} 09:00:00")).unwrap();
    }

    fn games_held(&self) -> usize {
        let metrics = Api::new(&format!("http://127.0.0.1:{}", self.metrics_port)).get("/metrics");
        let held = metrics.text.lines().find_map(|line| line.strip_prefix("baseball_games_held "));
        held.unwrap().parse().unwrap()
    }

    fn fill_with_another_file(&self, name: &str) {
        let filled = fs::write(self.path(name), vec![0; 10_000_000]).unwrap_err();
        assert_eq!(filled.kind(), std::io::ErrorKind::StorageFull);
    }
}

fn serve_through(launcher: &mut Command, database: &Database, ttl: &str) -> Binary {
    launcher.arg(command(&[]).get_program());
    let flags = ["--port", "0", "--games-per-hour", "0", "--ttl", ttl, "--store", &database.url()];
    Binary::spawn(launcher.args(flags))
}

/// No file may grow beyond 256 KiB.
fn with_file_size_limit() -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", "ulimit -f 512; exec \"$0\" \"$@\""]);
    shell
}

/// Makes games until each of several clients has been refused many times.
fn fill(server: &Api) -> Vec<Game> {
    let client = |_| {
        let (mut games, mut refusals) = (Vec::new(), 0);
        while refusals < 10 {
            let reply = server.post("/games", json!({"secret": "280"}));
            if let Some(id) = reply.json["id"].as_str() {
                games.push(server.game(id));
            } else {
                assert!(reply.expect_problem(503, "store_full").contains("disk"));
                refusals += 1;
            }
        }
        games
    };
    at_once(8, client).into_iter().flatten().collect()
}

#[test]
#[ignore = "needs faketime, and Linux's unshare to mount a small disk"]
fn a_file_that_has_filled_its_disk_recovers_as_its_games_expire() {
    let disk = SmallDisk::of("2m");
    let mut server = disk.serve();
    for (day, restart_by) in [(2, None), (3, Some("KILL")), (4, Some("TERM"))] {
        let games = fill(&server);
        assert!(games.len() > 2_000, "only {} games fit before day {day}", games.len());
        if let Some(signal) = restart_by {
            server.process.signal(signal);
            server.process.wait();
            server = disk.serve();
            server.game(&games[0].id).read();
        }
        disk.set_day(day);
        eventually("all were swept", || disk.games_held() == 0);
    }
    server.create_280().guess("280").expect(200);
}

#[test]
#[ignore = "needs faketime, and Linux's unshare to mount a small disk"]
fn on_a_disk_that_another_program_keeps_full_reads_and_deletes_go_on() {
    let disk = SmallDisk::of("2m");
    let mut server = disk.serve();
    let game = server.create_280();
    game.guess("123").expect(200);
    let league = server.create_series(json!({}));
    let members: Vec<_> = (0..100).map(|n| league.new_member(&format!("Pupil {n}"))).collect();
    disk.fill_with_another_file("ballast");

    fill(&server);
    // Reads and writes that arrive together share a transaction.
    at_once(16, |_| {
        fill(&server);
        assert_eq!(game.read()["attempts"], 1);
        game.guess_as("123", 1).expect(200);
        server.get("/readyz").expect(200);
    });
    assert_eq!(server.log().matches("the store is full").count(), 1, "{}", server.log());
    for (number, member) in members[..20].iter().enumerate() {
        disk.fill_with_another_file(&format!("ballast-{number}"));
        member.send("DELETE", "/me", "").expect(204);
    }

    server.process.signal("TERM");
    server.expect_exit();
    disk.fill_with_another_file("ballast-after-the-stop");
    let server = disk.serve();
    server.game(&game.id).delete().expect(204);
    league.through(&server).as_host("DELETE", "", "").expect(204);
    fs::remove_file(disk.path("ballast")).unwrap();
    (0..200).for_each(|_| drop(server.create_280()));
}

#[test]
fn at_a_limit_on_file_size_the_store_is_full_and_deleting_makes_room() {
    let database = Database::new();
    let mut server = serve_through(&mut with_file_size_limit(), &database, "1h");
    let games = fill(&server);
    assert!(games.len() > 300, "{}", games.len());
    for game in &games[..200] {
        game.delete().expect(204);
    }
    let game = server.create_280();
    server.process.signal("TERM");
    server.expect_exit();
    Binary::serve(&["--store", &database.url()]).game(&game.id).guess("280").expect(200);
}

#[test]
fn a_full_file_still_deletes_players_games_and_rooms() {
    let database = Database::new();
    let server = serve_through(&mut with_file_size_limit(), &database, "1h");
    let mina = server.create_player("Mina");
    let rooms = [(); 20].map(|()| server.create_room(json!({"start": "now"})));
    rooms.iter().for_each(|room| drop(mina.join(room)));
    let made = (0..).map(|_| mina.post("/games", "")).take_while(|reply| reply.status == 201);
    let games = Vec::from_iter(made.map(|reply| server.game(reply.json["id"].as_str().unwrap())));
    assert!(games.len() > 100, "{}", games.len());
    for (room, game) in rooms.iter().zip(&games) {
        fill(&server);
        room.delete().expect(204);
        game.delete().expect(204);
    }
}

#[test]
fn a_copy_that_reaches_a_limit_on_file_size_fails_and_leaves_no_file() {
    let (from, to) = (Database::new(), Database::new());
    let server = Binary::serve(&["--store", &from.url()]);
    at_once(8, |_| (0..150).for_each(|_| drop(server.create_280())));
    let mut copy = with_file_size_limit();
    copy.arg(command(&[]).get_program()).args(["copy", &from.url(), &to.url()]);
    assert_eq!(copy.output().unwrap().status.code(), Some(1));
    assert!(to.files().is_empty());
}
