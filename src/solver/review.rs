use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use super::{Answer, Contradiction, Position, Solver, budget};
use crate::rules::{Code, Turn};

/// No search starts once a review has done this much. The last one still runs to its own end.
const REVIEW_WORK: u64 = 1_300_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewedTurn {
    pub turn: Turn,
    pub secrets_before: usize,
    pub secrets_after: usize,
    pub could_win: bool,
    pub best_guess: Option<Code>,
    pub extra_guesses: Option<f64>,
}

/// A solver that stops answering once the review's work is spent.
struct Reviewer<'a> {
    solver: &'a Solver,
    cancelled: &'a AtomicBool,
    spent: u64,
}

impl Solver {
    /// Finds every turn's best guess first. What work is left prices the player's guesses,
    /// from the last turn back, since late positions are the cheapest to prove.
    pub fn review(
        &self,
        mut position: Position,
        history: &[Turn],
        cancelled: &AtomicBool,
    ) -> Result<Vec<ReviewedTurn>, Contradiction> {
        let mut reviewer = Reviewer { solver: self, cancelled, spent: 0 };
        let mut turns = Vec::with_capacity(history.len());
        let mut unpriced = Vec::new();
        let (mut best, mut narrowed) = (None, true);
        for (index, &turn) in history.iter().enumerate() {
            let last_attempt = position.is_last_attempt();
            if narrowed || last_attempt {
                best = reviewer.answer(&position);
            }
            let secrets_before = position.secrets().len();
            let could_win = position.secrets().binary_search(&turn.guess).is_ok();
            let least = best.and_then(|best| best.total);
            let mut extra_guesses = None;
            if !could_win && !position.is_narrowed_by(turn) {
                // Nothing learnt costs exactly this guess, whatever the best one is.
                extra_guesses = best.filter(|_| !last_attempt).map(|_| 1.0);
            } else if least.is_some() && best.is_some_and(|best| best.guess == turn.guess) {
                extra_guesses = Some(0.0);
            } else if let Some(least) = least {
                unpriced.push((index, least, position.outcomes(turn.guess)));
            }
            position = position.after(&[turn]).map_err(|_| Contradiction(index))?;
            narrowed = position.secrets().len() < secrets_before;
            turns.push(ReviewedTurn {
                turn,
                secrets_before,
                secrets_after: position.secrets().len(),
                could_win,
                best_guess: best.map(|best| best.guess),
                extra_guesses,
            });
        }
        for (index, least, outcomes) in unpriced.into_iter().rev() {
            let secrets = turns[index].secrets_before as u32;
            let extra = |rest: u32| f64::from(secrets + rest - least) / f64::from(secrets);
            turns[index].extra_guesses = reviewer.least_total(outcomes).map(extra);
        }
        Ok(turns)
    }
}

impl Reviewer<'_> {
    fn answer(&mut self, position: &Position) -> Option<Answer> {
        if self.spent >= REVIEW_WORK || budget::is_set(self.cancelled) {
            return None;
        }
        let answer = self.solver.answer(position, self.cancelled);
        self.spent += answer.work;
        Some(answer)
    }

    /// The largest goes first, because one that cannot be proven ends the sum.
    fn least_total(&mut self, mut outcomes: Vec<Position>) -> Option<u32> {
        outcomes.sort_by_key(|outcome| Reverse(outcome.secrets().len()));
        outcomes.iter().map(|outcome| self.answer(outcome)?.total).sum()
    }
}
