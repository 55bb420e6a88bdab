use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use rusqlite::Connection;

use crate::harness::{Api, Binary, Database, at_once, command, crowd, eventually, free_port};

#[test]
fn a_game_begun_before_a_kill_is_won_after_the_restart() {
    let database = Database::new();
    let mut server = Binary::serve(&["--store", &database.url()]);
    let game = server.create_280();
    game.guess("238").expect(200);
    server.process.kill();
    let server = Binary::serve(&["--store", &database.url()]);
    let result = server.game(&game.id).guess("280").expect(200);
    assert_eq!((&result["solved"], &result["attempt"]), (&true.into(), &2.into()));
}

#[test]
fn no_acknowledged_guess_is_lost_or_doubled_over_many_kills() {
    let (database, port) = (Database::new(), free_port().to_string());
    let start =
        || Binary::serve(&["--store", &database.url(), "--port", &port, "--games-per-hour", "0"]);
    let mut server = start();
    let api = Api::clone(&server);
    let games = crowd::play_during(std::slice::from_ref(&api), 100, || {
        for round in 0..20 {
            sleep(Duration::from_millis(40 + 7 * round));
            server.process.kill();
            server = start();
        }
    });
    crowd::expect_all_kept(&api, &games);
}

#[test]
#[ignore = "needs Linux's unshare, to mount a small disk"]
fn on_a_full_disk_reads_go_on_and_writes_resume_by_themselves() {
    let database = Database::new();
    let folder = database.path().parent().unwrap().display().to_string();
    let script = format!("mount -t tmpfs -o size=2m tmpfs {folder} && exec \"$0\" \"$@\"");
    let mut launch = Command::new("unshare");
    launch.args(["--map-root-user", "--mount", "sh", "-c", &script]);
    launch.arg(command(&[]).get_program()).args(["--port", "0", "--store", &database.url()]);
    let server = Binary::spawn(&mut launch);
    let game = server.create_280();
    game.guess("123").expect(200);
    let (duel, ..) = server.begin_duel(serde_json::json!({"time_limit": 1}));

    // Only the server sees the small disk, so the way to it leads through the server's root.
    let ballast = format!("/proc/{}/root{folder}/ballast", server.process.0.id());
    let filled = fs::write(&ballast, vec![0; 3_000_000]).unwrap_err();
    assert_eq!(filled.kind(), std::io::ErrorKind::StorageFull);
    // Reads and writes that arrive together share a transaction.
    at_once(16, |_| {
        assert!(server.post("/games", "").expect_problem(503, "store_full").contains("disk"));
        assert_eq!(game.read()["attempts"], 1);
        game.guess("456").expect_problem(503, "store_full");
        game.guess_as("123", 1).expect(200);
        game.delete().expect_problem(503, "store_full");
        server.get("/readyz").expect(200);
    });
    sleep(Duration::from_secs(1));
    assert_eq!(duel.read()["status"], "playing");
    assert_eq!(server.log().matches("the store is full").count(), 1, "{}", server.log());

    fs::remove_file(ballast).unwrap();
    eventually("writes resumed", || server.post("/games", "").status == 201);
    assert_eq!(game.guess("280").expect(200)["attempt"], 2);
}

/// A limit on the size of files fails a write as a quota does, and needs no special disk.
#[test]
fn at_a_quota_the_store_is_full_and_a_stop_that_cannot_merge_the_log_fails() {
    let database = Database::new();
    let server = Binary::serve(&["--store", &database.url()]);
    at_once(8, |_| (0..150).for_each(|_| drop(server.create_280())));
    server.process.signal("TERM");
    { server }.expect_exit();

    // The file is larger than this already, so the log fills up and cannot be merged.
    let mut launch = Command::new("sh");
    launch.args(["-c", "trap '' XFSZ; ulimit -f 256; exec \"$0\" \"$@\""]);
    launch.arg(command(&[]).get_program()).args(["--port", "0", "--store", &database.url()]);
    let mut server = Binary::spawn(&mut launch);
    let game = server.create_280();
    let refusal = (0..1_000).map(|_| server.post("/games", "")).find(|reply| reply.status != 201);
    assert!(refusal.unwrap().expect_problem(503, "store_full").contains("disk"));
    server.process.signal("TERM");
    assert_eq!(server.process.wait().code(), Some(1));
    assert!(
        server.log().contains("not merged into the file, because the disk is full"),
        "{}",
        server.log()
    );

    Binary::serve(&["--store", &database.url()]).game(&game.id).guess("280").expect(200);
}

#[test]
fn a_guess_waits_for_another_programs_write() {
    let database = Database::new();
    let server = Binary::serve(&["--store", &database.url()]);
    let game = server.create_280();
    let shell = Connection::open(database.path()).unwrap();
    shell.execute_batch("BEGIN IMMEDIATE").unwrap();
    std::thread::scope(|scope| {
        let guess = scope.spawn(|| game.guess("123"));
        sleep(Duration::from_millis(200));
        shell.execute_batch("COMMIT").unwrap();
        guess.join().unwrap().expect(200);
    });
    assert_eq!(server.log().lines().count(), 1, "{}", server.log());
}

#[test]
fn a_write_lock_that_is_never_given_up_fails_only_the_writes_and_is_named() {
    let database = Database::new();
    let server = Binary::serve(&["--store", &database.url()]);
    let game = server.create_280();
    let shell = Connection::open(database.path()).unwrap();
    shell.execute_batch("BEGIN IMMEDIATE").unwrap();
    at_once(32, |client| match client % 2 {
        0 => drop(game.guess("123").expect_problem(503, "store_unavailable")),
        _ => assert_eq!(game.read()["attempts"], 0),
    });
    let log = server.log();
    assert!(log.contains("another program holds") && !log.contains("file has failed"), "{log}");
    drop(shell);
    game.guess("123").expect(200);
}
