//! What Prometheus is told of rooms and quick matches.

use crate::metrics::{Counter, Counters, Histogram, Registry, register};
use crate::rules::{Mode, Room};

const WAIT_SECONDS: [f64; 8] = [1., 2., 5., 10., 20., 30., 60., 300.];

pub struct RoomMetrics {
    created: Counters<1>,
    finished: Counters<2>,
    matches_made: Counter,
    match_wait: Histogram,
}

impl RoomMetrics {
    pub fn new(registry: &mut Registry) -> Self {
        let waits = Histogram::new(WAIT_SECONDS);
        Self {
            created: register(registry, "rooms_created", "Rooms created", Counters::default()),
            finished: register(registry, "rooms_finished", "Rooms finished", Counters::default()),
            matches_made: register(registry, "matches_made", "Matches made", Counter::default()),
            match_wait: register(registry, "match_wait_seconds", "Time until a match", waits),
        }
    }

    pub fn count_new_room(&self, mode: Mode) {
        self.created.get_or_create(&[("mode", mode.name())]).inc();
    }

    pub(super) fn count_change(&self, before: &Room, after: &Room) {
        if let (None, Some(waited)) = (before.time_waited(), after.time_waited()) {
            self.matches_made.inc();
            self.match_wait.observe(waited.as_secs_f64());
        }
        if after.is_finished() && !before.is_finished() {
            let outcome = match after.winners().len() {
                0 => "no_winner",
                1 => "won",
                _ => "draw",
            };
            let labels = [("mode", after.kind.mode().name()), ("outcome", outcome)];
            self.finished.get_or_create(&labels).inc();
        }
    }
}
