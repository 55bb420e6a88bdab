//! Rooms with a stream for each player, and what playing in them costs.

use std::thread::sleep;
use std::time::Duration;

use super::audience::{Audience, Protocol};
use super::guessing::{self, Pace};
use crate::median;
use crate::rooms::Room;
use crate::subject::Subject;

pub struct Session<'a> {
    replicas: &'a [Subject],
    rooms: Vec<Room>,
    protocol: Protocol,
    audience: Audience,
    resident_without_streams: f64,
}

pub struct Outcome {
    pub guesses: usize,
    pub bytes_per_stream: f64,
    pub cpu_micros_per_guess: f64,
    share_of_a_core: f64,
    p99_millis: f64,
    pub bytes_per_event: usize,
    /// What one stream gets for one guess. An event may show several.
    bytes_per_move: usize,
}

impl<'a> Session<'a> {
    pub fn open(replicas: &'a [Subject], rooms: Vec<Room>, protocol: Protocol) -> Self {
        // The allocator needs a moment to return what the seating has freed.
        sleep(Duration::from_secs(3));
        let resident_without_streams = replicas.iter().map(Subject::resident_bytes).sum();
        let audience = Audience::gather(replicas, &rooms, protocol);
        Self { replicas, rooms, protocol, audience, resident_without_streams }
    }

    pub fn play(&self, pace: Pace) -> Outcome {
        let sum = |figure: fn(&Subject) -> f64| self.replicas.iter().map(figure).sum::<f64>();
        self.audience.forget_earlier_events();
        let cpu_before = sum(Subject::cpu_micros);
        let sent = match self.protocol {
            Protocol::SocketIo => guessing::evenly(&self.rooms, pace, |room, seat| {
                self.audience.by_room[room][seat].time_to_guess.notify_one();
            }),
            _ => guessing::over_http(self.replicas, &self.rooms, pace),
        };
        let cpu_micros = sum(Subject::cpu_micros) - cpu_before;
        let growth = sum(Subject::resident_bytes) - self.resident_without_streams;
        let (guesses, sizes) = (sent.concat().len(), self.audience.event_sizes());
        let bytes: usize = sizes.iter().sum();
        Outcome {
            guesses,
            bytes_per_stream: growth / self.audience.streams().count() as f64,
            cpu_micros_per_guess: cpu_micros / guesses as f64,
            share_of_a_core: cpu_micros / (pace.pause * pace.guesses_each).as_micros() as f64,
            p99_millis: self.audience.p99_millis_after(&sent),
            bytes_per_event: bytes / sizes.len(),
            bytes_per_move: bytes / guesses / self.rooms[0].games.len(),
        }
    }
}

/// Prints the medians.
pub fn report(name: &str, outcomes: &[&Outcome]) {
    let of = |figure: fn(&Outcome) -> f64| median(outcomes.iter().map(|outcome| figure(outcome)));
    println!(
        "  {name:<16} {:5.1} kB a stream, {:5.1} µs CPU a guess ({:.1}% of a core), \
         p99 {:.1} ms, {:.0} bytes an event and {:.0} a move",
        of(|outcome| outcome.bytes_per_stream) / 1e3,
        of(|outcome| outcome.cpu_micros_per_guess),
        of(|outcome| outcome.share_of_a_core) * 100.0,
        of(|outcome| outcome.p99_millis),
        of(|outcome| outcome.bytes_per_event as f64),
        of(|outcome| outcome.bytes_per_move as f64),
    );
}
