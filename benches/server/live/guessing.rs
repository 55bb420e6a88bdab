//! Sends the players' guesses on a schedule, whether or not the server keeps up.

use std::io::{BufRead, BufReader, Write};
use std::net::{Shutdown, TcpStream};
use std::thread::{scope, sleep};
use std::time::{Duration, Instant};

use crate::pipeline::post;
use crate::rooms::Room;
use crate::subject::Subject;

/// The guesses share these, as they would behind a proxy. A room keeps to one for each replica,
/// so that its guesses stay in order.
const CONNECTIONS: usize = 64;

/// Each player guesses so many times, once in each `pause`.
#[derive(Clone, Copy)]
pub struct Pace {
    pub guesses_each: u32,
    pub pause: Duration,
}

/// `guess` gets a room's index and a seat's. Returns, for each room, when its guesses were due.
pub fn evenly(rooms: &[Room], pace: Pace, guess: impl Fn(usize, usize)) -> Vec<Vec<Instant>> {
    let seats = rooms[0].games.len();
    let gap = pace.pause / (rooms.len() * seats) as u32;
    let (mut due, mut sent) = (Instant::now(), vec![Vec::new(); rooms.len()]);
    for seat in (0..pace.guesses_each).flat_map(|_| 0..seats) {
        for (room, sent) in sent.iter_mut().enumerate() {
            due += gap;
            sleep(due.saturating_duration_since(Instant::now()));
            guess(room, seat);
            sent.push(due);
        }
    }
    // The last guesses and their events are still on their way.
    sleep(Duration::from_millis(500));
    sent
}

pub fn over_http(replicas: &[Subject], rooms: &[Room], pace: Pace) -> Vec<Vec<Instant>> {
    let pools: Vec<_> = replicas.iter().map(connect).collect();
    scope(|scope| {
        let counters: Vec<_> =
            pools.iter().flatten().map(|socket| scope.spawn(|| count_scores(socket))).collect();
        let sent = evenly(rooms, pace, |room, seat| {
            let path = format!("/games/{}/guesses", rooms[room].games[seat]);
            let mut socket = &pools[seat % pools.len()][room % CONNECTIONS];
            socket.write_all(post(&path, r#"{"guess":"123"}"#).as_bytes()).unwrap();
        });
        pools.iter().flatten().for_each(|socket| socket.shutdown(Shutdown::Write).unwrap());
        let scored: usize = counters.into_iter().map(|counter| counter.join().unwrap()).sum();
        assert_eq!(scored, sent.concat().len(), "a guess was refused");
        sent
    })
}

fn connect(replica: &Subject) -> Vec<TcpStream> {
    let open = |_| {
        let socket = TcpStream::connect(&replica.address).unwrap();
        socket.set_nodelay(true).unwrap();
        socket
    };
    (0..CONNECTIONS).map(open).collect()
}

fn count_scores(socket: &TcpStream) -> usize {
    let lines = BufReader::new(socket).lines().map_while(Result::ok);
    lines.filter(|line| line.starts_with(r#"{"ball""#)).count()
}
