//! Finds the guess that wins most often, and in the fewest guesses on average. It never sees a
//! secret. `docs/solver.md` describes the method, and the code uses these words:
//!
//! - A *position* is the secrets that are still possible, and the attempts left.
//! - A guess splits those secrets into *parts*, one for each score.
//! - A *floor* is a lower bound: a cost that no strategy can beat.
//! - The *most telling* guess is the one whose split has the highest entropy.
//! - *Mirror images* differ only by a renaming of digits or a reordering of places.
//! - *Work* is a count of steps, which unlike time is the same on every run.

mod attempts;
mod book;
mod budget;
mod cache;
mod choice;
mod columns;
mod computer;
mod cost;
mod exact;
mod explain;
mod floor;
mod generate;
mod grade;
mod guesses;
mod heuristic;
mod partition;
mod plan;
mod planner;
mod playout;
mod position;
mod relabel;
mod review;
mod split;
mod summary;
mod symmetry;

use std::num::NonZeroU16;
use std::sync::atomic::AtomicBool;

use crate::rules::{Code, Rules};
use cache::Cache;
pub use computer::Computer;
use cost::Cost;
pub use explain::{Riddle, explain, make_riddles};
pub use generate::generate_book;
use planner::Planner;
pub use position::{Contradiction, Position};
pub use review::{Review, ReviewedTurn};
pub use summary::Summary;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub guess: Code,
    pub secrets_left: usize,
    pub could_win: bool,
    pub is_under_limit: bool,
    /// The least cost, if `guess` is proven to reach it.
    pub cost: Option<Cost>,
}

/// Whether a job takes milliseconds, or may take seconds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Quick,
    Slow,
}

/// Gives hints and reviews, and remembers what it has found between requests. Each method takes a
/// flag `cancelled`. Setting it cuts the search short, and the result must then be thrown away.
#[derive(Default)]
pub struct Solver {
    cache: Cache,
}

impl Effort {
    /// The effort of playing a whole game, or of reviewing one with this many turns.
    pub fn of_whole_game(rules: Rules, max_attempts: Option<NonZeroU16>, turns: usize) -> Self {
        // With this many attempts left, the best three-digit strategy for no limit always fits,
        // so no second search under the limit is needed.
        const ENOUGH_ATTEMPTS: usize = 8;
        let has_enough = |limit: NonZeroU16| usize::from(limit.get()) >= turns + ENOUGH_ATTEMPTS;
        let is_quick = rules.length.get() == 3 && max_attempts.is_none_or(has_enough);
        if is_quick { Self::Quick } else { Self::Slow }
    }

    pub fn of_explanation(rules: Rules, turns: usize) -> Self {
        if turns <= 12 && rules.length.get() < 5 { Self::Quick } else { Self::Slow }
    }

    pub fn of_riddles(rules: Rules, count: usize) -> Self {
        if count == 1 && rules.length.get() < 5 { Self::Quick } else { Self::Slow }
    }
}

impl Solver {
    pub fn hint(&self, position: &Position, cancelled: &AtomicBool) -> Hint {
        let hint = self.hint_with(Effort::Slow, position, cancelled);
        hint.unwrap_or_else(|| Hint::new(position.secrets()[0], None, position))
    }

    /// The same result as `hint`, or `None` if that needs a long search.
    pub fn quick_hint(&self, position: &Position, cancelled: &AtomicBool) -> Option<Hint> {
        self.hint_with(Effort::Quick, position, cancelled)
    }

    fn hint_with(&self, effort: Effort, position: &Position, stop: &AtomicBool) -> Option<Hint> {
        let plan = Planner::new(&self.cache, effort, stop).best(position).ok()?;
        Some(Hint::new(plan.guess, plan.proven.then_some(plan.cost), position))
    }
}

impl Hint {
    fn new(guess: Code, cost: Option<Cost>, position: &Position) -> Self {
        Self {
            guess,
            secrets_left: position.secrets().len(),
            could_win: position.could_be(guess),
            is_under_limit: position.attempts().limit().is_some(),
            cost,
        }
    }
}

#[cfg(test)]
mod tests;
