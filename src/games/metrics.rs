//! What Prometheus is told of the games outside rooms.

use crate::metrics::{Counter, Counters, Histogram, Registry, register};
use crate::rules::{Board, Status};

const ATTEMPTS: [f64; 13] = [1., 2., 3., 4., 5., 6., 7., 8., 9., 10., 15., 25., 100.];

pub struct GameMetrics {
    pub(super) started: Counter,
    ended: Counters<1>,
    attempts_to_win: Histogram,
}

impl GameMetrics {
    pub fn new(registry: &mut Registry) -> Self {
        let attempts = Histogram::new(ATTEMPTS);
        Self {
            started: register(registry, "games_started", "Games created", Counter::default()),
            ended: register(registry, "games_ended", "Games played to an end", Counters::default()),
            attempts_to_win: register(registry, "attempts_to_win", "Guesses per win", attempts),
        }
    }

    pub(super) fn count_end(&self, board: &Board) {
        let outcome = match board.status() {
            Status::Solved => "solved",
            Status::Lost => "lost",
            _ => "gave_up",
        };
        self.ended.get_or_create(&[("outcome", outcome)]).inc();
        if board.status() == Status::Solved {
            self.attempts_to_win.observe(board.attempts().into());
        }
    }
}
