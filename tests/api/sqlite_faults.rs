use std::thread::sleep;
use std::time::Duration;

use rusqlite::Connection;

use crate::harness::{Api, Binary, Database, at_once, crowd, free_port};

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
    let games = crowd::play_during(std::slice::from_ref(&api), 100, |progress| {
        for round in 0..20 {
            progress.wait_for_more(20 + 7 * round);
            server.process.kill();
            server = start();
        }
    });
    crowd::expect_all_kept(&api, &games);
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
        // The lock is held for a time, because the wait is what is tested.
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
