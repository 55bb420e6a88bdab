use std::collections::{BTreeMap, HashSet};
use std::num::NonZeroU16;

use super::relabel::Relabelling;
use crate::rules::{Code, Rules, Score, Turn};

/// All that a player knows: the rules, and the secrets that fit the scores so far.
#[derive(Clone)]
pub struct Position {
    rules: Rules,
    attempts_left: Option<u16>,
    /// The turns that ruled something out. The others must not change a hint.
    clues: Vec<Turn>,
    /// Ascending, and never empty.
    secrets: Vec<Code>,
    /// Spares a long game from sifting the secrets again for each repeated guess.
    seen: HashSet<Turn>,
}

/// The index of the first turn that leaves no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction(pub usize);

impl Position {
    pub fn start(rules: Rules, max_attempts: Option<NonZeroU16>) -> Self {
        Self {
            rules,
            attempts_left: max_attempts.map(NonZeroU16::get),
            clues: Vec::new(),
            secrets: rules.codes().collect(),
            seen: HashSet::new(),
        }
    }

    pub fn after(mut self, history: &[Turn]) -> Result<Self, Contradiction> {
        for (index, &turn) in history.iter().enumerate() {
            self.attempts_left = self.attempts_left.map(|left| left.saturating_sub(1));
            if self.is_narrowed_by(turn) {
                self.secrets.retain(|&secret| turn.fits(secret));
                self.clues.push(turn);
            }
            if self.secrets.is_empty() {
                return Err(Contradiction(index));
            }
            self.seen.insert(turn);
        }
        Ok(self)
    }

    pub(super) fn is_narrowed_by(&self, turn: Turn) -> bool {
        !self.seen.contains(&turn) && !self.secrets.iter().all(|&secret| turn.fits(secret))
    }

    /// Where each score of `guess` but the winning one leads, with no limit on attempts.
    pub fn outcomes(&self, guess: Code) -> Vec<Self> {
        let mut parts: BTreeMap<Score, Vec<Code>> = BTreeMap::new();
        for &secret in self.secrets.iter().filter(|&&secret| secret != guess) {
            parts.entry(Score::of(guess, secret)).or_default().push(secret);
        }
        let outcome = |(score, secrets): (Score, Vec<Code>)| {
            let clue = (secrets.len() < self.secrets.len()).then_some(Turn { guess, score });
            self.unlimited(self.clues.iter().copied().chain(clue).collect(), secrets)
        };
        parts.into_iter().map(outcome).collect()
    }

    pub(super) fn relabelled(&self, relabelling: &Relabelling) -> Self {
        let clue = |&turn: &Turn| Turn { guess: relabelling.apply(turn.guess), ..turn };
        let mut secrets: Vec<_> =
            self.secrets.iter().map(|&code| relabelling.apply(code)).collect();
        secrets.sort_unstable();
        self.unlimited(self.clues.iter().map(clue).collect(), secrets)
    }

    fn unlimited(&self, clues: Vec<Turn>, secrets: Vec<Code>) -> Self {
        Self { rules: self.rules, attempts_left: None, clues, secrets, seen: HashSet::new() }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn secrets(&self) -> &[Code] {
        &self.secrets
    }

    pub(super) fn clues(&self) -> &[Turn] {
        &self.clues
    }

    pub(super) fn is_last_attempt(&self) -> bool {
        self.attempts_left == Some(1)
    }
}
