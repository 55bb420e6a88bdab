//! The result of solving a position: a guess, and the cost of the strategy that begins with it.

use super::attempts::Attempts;
use super::cost::Cost;
use super::relabel::Relabelling;
use crate::rules::Code;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub guess: Code,
    pub cost: Cost,
    /// The most guesses that the strategy makes against any one secret.
    pub longest: u16,
    /// Whether no strategy costs less. For a reviewed guess, only those that begin with it count.
    pub proven: bool,
}

impl Plan {
    /// With at most two secrets, or at most one attempt, nothing beats trying the secrets in turn.
    pub fn obvious(secrets: &[Code], attempts: Attempts) -> Option<Self> {
        let count = secrets.len();
        if count > 2 && attempts.allow(2) {
            return None;
        }
        let tried = count.min(attempts.limit().map_or(count, usize::from));
        let guesses = (0..tried).map(|found| count - found).sum();
        let cost = Cost::GUESS * guesses + Cost::LOSS * (count - tried);
        Some(Self { guess: secrets[0], cost, longest: tried as u16, proven: true })
    }

    /// The plan that plays `guess` and then follows `then`, which has one plan for each outcome.
    pub fn starting_with(guess: Code, secrets: usize, then: &[Self]) -> Self {
        Self {
            guess,
            cost: Cost::GUESS * secrets + then.iter().map(|plan| plan.cost).sum(),
            longest: 1 + then.iter().map(|plan| plan.longest).fold(0, u16::max),
            proven: then.iter().all(|plan| plan.proven),
        }
    }

    pub fn relabelled(self, relabelling: &Relabelling) -> Self {
        Self { guess: relabelling.apply(self.guess), ..self }
    }

    /// Whether the longest game is within `attempts`. If so, the best unlimited plan stays best.
    pub fn fits(&self, attempts: Attempts) -> bool {
        attempts.allow(self.longest)
    }
}
