//! The state of a game as the solver sees it: the possible secrets and the attempts left.

use std::collections::{BTreeMap, HashSet};
use std::num::NonZeroU16;
use std::rc::Rc;

use super::attempts::Attempts;
use super::relabel::Relabelling;
use crate::rules::{Code, Rules, Score, Turn};

/// All that the guesser knows: the rules, and the secrets that fit the scores so far.
/// Clones share their lists, so a review can hold a position for each of 10,000 turns.
#[derive(Clone)]
pub struct Position {
    rules: Rules,
    attempts: Attempts,
    /// The turns that ruled something out. The others only use up an attempt.
    clues: Rc<[Turn]>,
    /// Ascending, and never empty.
    secrets: Rc<[Code]>,
}

/// The index of the first turn that leaves no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction(pub usize);

impl Position {
    pub fn start(rules: Rules, max_attempts: Option<NonZeroU16>) -> Self {
        let attempts = Attempts::at_start(max_attempts);
        Self { rules, attempts, clues: Rc::default(), secrets: rules.codes().collect() }
    }

    /// An error has the index of the first turn after which no secret is left.
    pub fn after(self, history: &[Turn]) -> Result<Self, Contradiction> {
        Ok(self.after_each(history)?.pop().unwrap_or(self))
    }

    /// The position that each turn leads to.
    pub(super) fn after_each(&self, history: &[Turn]) -> Result<Vec<Self>, Contradiction> {
        let mut positions = Vec::with_capacity(history.len());
        // Repeated turns skip the filtering of secrets, which keeps long games fast.
        let mut seen = HashSet::new();
        for (index, &turn) in history.iter().enumerate() {
            let before: &Self = positions.last().unwrap_or(self);
            let fits = |secret: &Code| turn.fits(*secret);
            let next = if seen.insert(turn) && !before.secrets.iter().all(fits) {
                before.narrowed(turn, before.secrets.iter().copied().filter(fits).collect())
            } else {
                before.after_a_wasted_guess()
            };
            if next.secrets.is_empty() {
                return Err(Contradiction(index));
            }
            positions.push(next);
        }
        Ok(positions)
    }

    /// The position after each non-winning score that `guess` can get.
    pub fn outcomes(&self, guess: Code) -> Vec<Self> {
        let mut parts: BTreeMap<Score, Vec<Code>> = BTreeMap::new();
        for &secret in self.secrets.iter().filter(|&&secret| secret != guess) {
            parts.entry(Score::of(guess, secret)).or_default().push(secret);
        }
        let outcome = |(score, secrets): (Score, Vec<Code>)| {
            if secrets.len() == self.secrets.len() {
                return self.after_a_wasted_guess();
            }
            self.narrowed(Turn { guess, score }, secrets.into())
        };
        parts.into_iter().map(outcome).collect()
    }

    fn narrowed(&self, clue: Turn, secrets: Rc<[Code]>) -> Self {
        let clues = self.clues.iter().copied().chain([clue]).collect();
        Self { rules: self.rules, attempts: self.attempts.after_a_guess(), clues, secrets }
    }

    fn after_a_wasted_guess(&self) -> Self {
        Self { attempts: self.attempts.after_a_guess(), ..self.clone() }
    }

    pub(super) fn without_limit(&self) -> Self {
        Self { attempts: Attempts::UNLIMITED, ..self.clone() }
    }

    pub(super) fn relabelled(&self, relabelling: &Relabelling) -> Self {
        let clue = |&turn: &Turn| relabelling.apply_to_turn(turn);
        let mut secrets: Vec<_> =
            self.secrets.iter().map(|&code| relabelling.apply(code)).collect();
        secrets.sort_unstable();
        Self { clues: self.clues.iter().map(clue).collect(), secrets: secrets.into(), ..*self }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn secrets(&self) -> &[Code] {
        &self.secrets
    }

    /// Every guess that the rules allow here, ascending.
    pub(super) fn allowed_guesses(&self) -> Vec<Code> {
        if self.rules.hard { self.secrets.to_vec() } else { self.rules.codes().collect() }
    }

    pub(super) fn attempts(&self) -> Attempts {
        self.attempts
    }

    pub(super) fn clues(&self) -> &[Turn] {
        &self.clues
    }

    pub(super) fn could_be(&self, guess: Code) -> bool {
        self.secrets.binary_search(&guess).is_ok()
    }
}
