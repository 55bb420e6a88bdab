//! Groups the possible secrets by the score that one guess gives them.

use std::cmp::Reverse;

use super::columns::{Columns, SLOTS, winning_slot};
use crate::rules::Code;

/// The grouping of secrets that a guess makes. Guesses that make the same groups have equal
/// partitions even if their scores differ, so only one of them needs a search.
#[derive(PartialEq, Eq, Hash)]
pub struct Partition {
    /// Each secret's part, numbered from 1 as the parts appear. The guess itself has 0.
    labels: Vec<u8>,
}

impl Partition {
    pub fn new(secrets: &Columns, guess: Code) -> Self {
        let mut labels = secrets.scores(guess);
        let (mut numbers, mut last) = ([None; SLOTS], 0);
        numbers[winning_slot(guess.length())] = Some(0);
        for label in &mut labels {
            *label = *numbers[usize::from(*label)].get_or_insert_with(|| {
                last += 1;
                last
            });
        }
        Self { labels }
    }

    /// The non-winning parts that have at least `least` secrets, largest first.
    pub fn parts(&self, secrets: &[Code], least: usize) -> Vec<Vec<Code>> {
        let mut sizes = [0; SLOTS];
        for &label in &self.labels {
            sizes[usize::from(label)] += 1;
        }
        sizes[0] = 0;
        let mut parts = sizes.map(|size| Vec::with_capacity(if size >= least { size } else { 0 }));
        for (&secret, &label) in secrets.iter().zip(&self.labels) {
            if sizes[usize::from(label)] >= least {
                parts[usize::from(label)].push(secret);
            }
        }
        let mut parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        parts.sort_by_key(|part| Reverse(part.len()));
        parts
    }
}
