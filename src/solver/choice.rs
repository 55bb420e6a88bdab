//! One guess under review, and the ways to judge it without a search.

use std::cmp::Reverse;

use super::grade::Judgement;
use super::plan::Plan;
use super::playout::Playout;
use super::symmetry::Symmetry;
use super::{Position, book};
use crate::rules::{Turn, Zero};

pub struct Choice<'a> {
    pub turn: Turn,
    pub before: &'a Position,
    pub after: &'a Position,
}

impl Choice<'_> {
    /// Judges a wasted guess, a first guess that is as good as any, or a mirror image of the hint.
    pub fn judge_at_a_glance(&self, hint: Option<Plan>) -> Option<Judgement> {
        let position = self.before;
        if self.is_wasted() {
            // Without a limit, a wasted guess costs exactly one guess, whatever the best one is.
            return position.attempts().limit().is_none().then(|| Judgement::wasted(true));
        }
        let rules = position.rules();
        if position.clues().is_empty() && !rules.repeats && rules.zero != Zero::NotFirst {
            // Under these rules every first guess mirrors every other.
            return Some(Judgement::best(true));
        }
        let hint = hint?;
        Symmetry::of(position)
            .are_mirror_images(self.turn.guess, hint.guess, position.secrets())
            .then(|| Judgement::best(hint.proven))
    }

    /// The book's plan for this guess, if it fits within the attempts left.
    pub fn in_the_book(&self) -> Option<Plan> {
        if self.is_wasted() {
            return None;
        }
        book::starting_with(self.turn.guess, &self.before.without_limit())
            .filter(|plan| plan.fits(self.before.attempts()))
    }

    /// The largest outcome is the hardest to prove. If its proof fails, the rest can be skipped.
    pub fn outcomes_largest_first(&self) -> Vec<Position> {
        if self.is_wasted() {
            return vec![self.after.clone()];
        }
        let mut outcomes = self.before.outcomes(self.turn.guess);
        outcomes.sort_by_key(|outcome| Reverse(outcome.secrets().len()));
        outcomes
    }

    /// Compares playouts of this guess and of the hint. Also returns the work done.
    pub fn estimate(&self, hint: Option<Plan>) -> (Judgement, u64) {
        if self.is_wasted() {
            return (Judgement::wasted(false), 0);
        }
        let mut playout = Playout::new(self.before);
        let played = playout.starting_with(self.turn.guess);
        let best = match hint {
            // An unproven hint already comes from a playout.
            Some(hint) if !hint.proven => hint,
            Some(hint) => playout.starting_with(hint.guess),
            None => playout.greedy_plan(),
        };
        let secrets = self.before.secrets().len();
        (Judgement::comparing(played.cost, best.cost, secrets, false), playout.work_done())
    }

    /// Whether the guess could not win, and had only one possible score.
    fn is_wasted(&self) -> bool {
        self.after.secrets().len() == self.before.secrets().len() && !self.turn.wins()
    }
}

/// Estimates a plan without a search, for a review that has used up its budget.
pub fn rough_plan(position: &Position) -> Plan {
    Plan::obvious(position.secrets(), position.attempts())
        .unwrap_or_else(|| Playout::new(position).greedy_plan())
}
