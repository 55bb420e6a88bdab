//! Quick match through kills and restarts, and its stored formats.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::scope;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use rusqlite::Connection;

use super::{ask, key_of, seat_in};
use crate::harness::{
    Api, Binary, Database, Progress, TestClock, TestServer, at_once, command, free_port,
    wait_until_up,
};

#[test]
fn after_kills_at_random_moments_everybody_has_one_seat_and_an_opponent() {
    let (database, port) = (Database::new(), free_port().to_string());
    let flags = ["--port", &port, "--games-per-hour", "0", "--store", &database.url()];
    let mut server = Binary::spawn(&mut command(&flags));
    let (api, over) = (Api::clone(&server), AtomicBool::new(false));
    let progress = Progress::default();

    let ask_again_and_again = |client: usize| {
        let mut rooms = Vec::new();
        while !over.load(SeqCst) {
            let key = key_of(&format!("{client}-{}", rooms.len()));
            rooms.push(loop {
                match api.try_send("POST", "/matches", &[("idempotency-key", &key)], b"") {
                    Ok(reply) => break reply.expect(201)["room"].as_str().unwrap().to_owned(),
                    Err(_) => wait_until_up(&api),
                }
            });
            progress.note_answer();
        }
        rooms
    };
    let rooms = scope(|scope| {
        let clients = scope.spawn(|| at_once(6, ask_again_and_again));
        let mut rng = StdRng::seed_from_u64(1);
        for _ in 0..20 {
            progress.wait_for_more(rng.random_range(5..40));
            server.process.kill();
            server = Binary::spawn(&mut command(&flags));
        }
        over.store(true, SeqCst);
        clients.join().unwrap().concat()
    });
    server.process.kill();

    let mut answered = BTreeMap::<_, i64>::new();
    rooms.iter().for_each(|code| *answered.entry(format!("room:{code}")).or_default() += 1);
    assert!(answered.len() > 10 && answered.values().filter(|&&seats| seats != 2).count() <= 1);
    let file = Connection::open(database.path()).unwrap();
    let sql = "SELECT key, json_array_length(record, '$.players') AS seats FROM records \
               WHERE key GLOB 'room:*' AND seats > 0";
    let mut select = file.prepare(sql).unwrap();
    let stored = select.query_map([], |row| Ok((row.get(0)?, row.get(1)?))).unwrap();
    assert_eq!(stored.map(Result::unwrap).collect::<BTreeMap<String, i64>>(), answered);
}

#[test]
fn an_offer_outlasts_a_short_restart_and_gains_no_time_from_a_long_one() {
    for (seconds_away, seat) in [(29, 2), (30, 1)] {
        let (database, clock) = (Database::new(), TestClock::default());
        let serve = || TestServer::with(clock.config().store(database.url()));
        let server = serve();
        seat_in(&server, &ask(&server, "mina"));
        server.stop();
        clock.advance(seconds_away);
        assert_eq!(ask(&serve(), "jun").expect(201)["seat"], seat);
    }
}
