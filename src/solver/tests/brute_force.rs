//! A reference solver that tries every allowed guess, with the rules' scorer and no pruning.

use std::collections::{BTreeMap, HashMap};

use crate::rules::{Code, Rules, Score};

/// The games lost, and the guesses made.
pub type Outcome = (u32, u32);

pub struct BruteForce {
    guesses: Vec<Code>,
    hard: bool,
    memo: HashMap<(Vec<Code>, Option<u16>), Outcome>,
}

impl BruteForce {
    pub fn new(rules: Rules) -> Self {
        Self { guesses: rules.codes().collect(), hard: rules.hard, memo: HashMap::new() }
    }

    pub fn least(&mut self, secrets: &[Code], attempts: Option<u16>) -> Outcome {
        match (secrets.len() as u32, attempts) {
            (count, Some(0)) => return (count, 0),
            (1, _) => return (0, 1),
            // A last guess finds one secret at most.
            (count, Some(1)) => return (count - 1, count),
            _ => {}
        }
        let key = (secrets.to_vec(), attempts);
        if let Some(&least) = self.memo.get(&key) {
            return least;
        }
        // With no limit, a guess that rules nothing out would be tried for ever.
        let score = |guess, secret| Score::of(guess, secret);
        let divides = |&guess: &Code| {
            secrets.iter().any(|&secret| score(guess, secret) != score(guess, secrets[0]))
        };
        let allowed = if self.hard { secrets } else { &self.guesses };
        let guesses: Vec<_> = allowed.iter().copied().filter(divides).collect();
        let least =
            guesses.iter().map(|&guess| self.after(guess, secrets, attempts)).min().unwrap();
        self.memo.insert(key, least);
        least
    }

    pub fn after(&mut self, guess: Code, secrets: &[Code], attempts: Option<u16>) -> Outcome {
        let mut parts: BTreeMap<Score, Vec<Code>> = BTreeMap::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            parts.entry(Score::of(guess, secret)).or_default().push(secret);
        }
        let rest = parts.values().map(|part| self.least(part, attempts.map(|left| left - 1)));
        rest.fold((0, secrets.len() as u32), |sum, part| (sum.0 + part.0, sum.1 + part.1))
    }
}
