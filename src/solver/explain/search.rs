//! Finds the steps of an explanation, one after another.

use super::sets::{Set, Sets};
use crate::rules::{Fact, Step};
use crate::solver::budget::{Budget, Stopped};

/// A turn, as the secrets that fit it.
pub struct Clue {
    /// The turn's number, from 1.
    pub turn: usize,
    pub fits: Set,
}

/// The codes of `set` that fit all these clues.
pub fn fitting<'a>(mut set: Set, clues: impl IntoIterator<Item = &'a Clue>) -> Set {
    clues.into_iter().for_each(|clue| set &= &clue.fits);
    set
}

/// What some clues prove together, given the facts found before.
pub struct Deduction<'a> {
    pub clues: Vec<&'a Clue>,
    pub facts: Vec<Fact>,
}

pub struct Search<'a> {
    sets: &'a Sets,
    clues: Vec<&'a Clue>,
    /// The secrets that fit every turn.
    goal: &'a Set,
    /// The codes that fit the facts found so far.
    known: Set,
    /// The facts that hold in `goal` and not yet in `known`, as their sets.
    unproven: Vec<&'a Set>,
}

/// Clues that prove something new, and how many codes fit the facts after that.
struct Candidate<'a> {
    clues: Vec<&'a Clue>,
    /// The codes in `known` that fit these clues.
    fitting: Set,
    codes_left: usize,
}

impl<'a> Search<'a> {
    pub fn new(sets: &'a Sets, clues: &'a [Clue], goal: &'a Set) -> Self {
        let known = sets.everything();
        let unproven =
            sets.gained(&known, goal).into_iter().map(|fact| sets.of_fact(fact)).collect();
        Self { sets, clues: clues.iter().collect(), goal, known, unproven }
    }

    pub fn is_done(&self) -> bool {
        self.unproven.is_empty()
    }

    /// The facts that no step has proven yet.
    pub fn rest(&self) -> Vec<Fact> {
        self.sets.gained_without_implied(&self.known, self.goal)
    }

    /// The next step, or `None` if nothing new follows from up to four clues.
    pub fn step(&mut self, budget: &mut Budget) -> Result<Option<Deduction<'a>>, Stopped> {
        if self.is_done() {
            return Ok(None);
        }
        // A clue that rules out none of the known codes adds nothing to any step.
        self.clues.retain(|clue| !self.known.is_subset(&clue.fits));
        for size in 1..=Step::MAX_TURNS {
            let mut best = None;
            self.try_each(&mut Vec::new(), &self.known, &self.clues, size, &mut best, budget)?;
            if let Some(Candidate { clues, fitting, .. }) = best {
                let facts = self.sets.gained_without_implied(&self.known, &fitting);
                self.known &= self.sets.of_facts(&facts);
                self.unproven.retain(|fact| !self.known.is_subset(fact));
                return Ok(Some(Deduction { clues, facts }));
            }
        }
        Ok(None)
    }

    /// Tries each way to fill `chosen` up to `size` from `others`. The earliest clues win a tie.
    fn try_each(
        &self,
        chosen: &mut Vec<&'a Clue>,
        fitting: &Set,
        others: &[&'a Clue],
        size: usize,
        best: &mut Option<Candidate<'a>>,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        if chosen.len() == size {
            budget.spend(self.work_of_a_try())?;
            if let Some(codes_left) = self.codes_left_after(fitting)
                && best.as_ref().is_none_or(|best| codes_left < best.codes_left)
            {
                *best =
                    Some(Candidate { clues: chosen.clone(), fitting: fitting.clone(), codes_left });
            }
            return Ok(());
        }
        for (index, &clue) in others.iter().enumerate() {
            chosen.push(clue);
            self.try_each(
                chosen,
                &(fitting & &clue.fits),
                &others[index + 1..],
                size,
                best,
                budget,
            )?;
            chosen.pop();
        }
        Ok(())
    }

    /// How many codes fit the facts that hold in `fitting`, or `None` if none of those is new.
    fn codes_left_after(&self, fitting: &Set) -> Option<usize> {
        let mut proven = self.unproven.iter().filter(|fact| fitting.is_subset(fact));
        let mut left = &self.known & proven.next()?;
        proven.for_each(|&fact| left &= fact);
        Some(left.count_ones(..))
    }

    /// Most checks of a fact end within a few words, and some read the whole set.
    fn work_of_a_try(&self) -> usize {
        100 + 5 * self.unproven.len() + self.known.len() / 16
    }
}
