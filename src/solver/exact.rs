//! The exact search: branch and bound on `cost(S) = |S| + Σ cost(part)`, minimised over guesses.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::Position;
use super::attempts::Attempts;
use super::budget::{Budget, Stopped};
use super::columns::{Columns, possible_slots};
use super::cost::Cost;
use super::floor::Floors;
use super::guesses::Guesses;
use super::partition::Partition;
use super::plan::Plan;
use super::split::{Splits, work_to_split};
use super::symmetry::Symmetry;
use crate::rules::{Code, Rules};

pub struct Search<'a> {
    guesses: Guesses,
    memo: HashMap<Attempts, HashMap<Box<[Code]>, Known>>,
    budget: Budget<'a>,
}

/// What a search needs to know of a position.
#[derive(Clone, Copy)]
struct Node<'a> {
    secrets: &'a [Code],
    symmetry: &'a Symmetry,
    attempts: Attempts,
}

/// A lower bound on a position's least cost. It is exact if `best` is set.
#[derive(Clone, Copy)]
struct Known {
    cost: Cost,
    best: Option<Code>,
}

/// Every guess worth trying in a position, evaluated one move deep.
struct Lookahead {
    guesses: Rc<Columns>,
    splits: Splits,
    floors: Floors,
}

impl<'a> Search<'a> {
    pub fn new(rules: Rules, budget: Budget<'a>) -> Self {
        Self { guesses: Guesses::new(rules), memo: HashMap::new(), budget }
    }

    pub fn best(&mut self, position: &Position) -> Result<Plan, Stopped> {
        let (secrets, attempts) = (position.secrets(), position.attempts());
        self.plan(Node { secrets, symmetry: &Symmetry::of(position), attempts })
    }

    pub fn work_done(&self) -> u64 {
        self.budget.spent()
    }

    /// Finds the best guess, then walks its memoised strategy to find the longest game.
    fn plan(&mut self, node: Node) -> Result<Plan, Stopped> {
        if let Some(plan) = Plan::obvious(node.secrets, node.attempts) {
            return Ok(plan);
        }
        let floor = self.floor(node)?;
        let guess = self.settle(node, floor, Cost::MAX)?.best.ok_or(Stopped)?;
        let (symmetry, attempts) = (&node.symmetry.after(guess), node.attempts.after_a_guess());
        let partition = Partition::new(&Columns::new(node.secrets.to_vec()), guess);
        let mut then = Vec::new();
        for secrets in &partition.parts(node.secrets, 1) {
            then.push(self.plan(Node { secrets, symmetry, attempts })?);
        }
        Ok(Plan::starting_with(guess, node.secrets.len(), &then))
    }

    /// A floor for the node, from the memo or else from a one-move lookahead.
    fn floor(&mut self, node: Node) -> Result<Known, Stopped> {
        self.budget.spend(100 + 5 * node.secrets.len())?;
        if let Some(&known) = self.memo.get(&node.attempts).and_then(|memo| memo.get(node.secrets))
        {
            return Ok(known);
        }
        // These results are not memoised, because they are numerous and cheap to recompute.
        if let Some(known) = self.near_perfect_guess(node)? {
            return Ok(known);
        }
        let Lookahead { guesses, floors, .. } = self.survey(node)?;
        let floors = floors.of_guesses.iter().zip(guesses.codes());
        let (&cost, &guess) = floors.min_by_key(|(floor, _)| **floor).ok_or(Stopped)?;
        // With two attempts left, a one-move lookahead is exact.
        let best = (!node.attempts.allow(3)).then_some(guess);
        Ok(self.remember(node, Known { cost, best }))
    }

    /// Solves a small position by trying only its `n` secrets as guesses. A secret that tells all
    /// the others apart costs `2n − 1` guesses. One that leaves a single pair costs `2n` and needs
    /// a third attempt. A guess that cannot be the secret never costs less than `2n`.
    fn near_perfect_guess(&mut self, node: Node) -> Result<Option<Known>, Stopped> {
        let (secrets, count) = (node.secrets, node.secrets.len());
        if count > possible_slots(secrets[0].length()).len() + 1 {
            return Ok(None);
        }
        self.budget.spend(work_to_split(count, count))?;
        let told_apart = Splits::new(&Columns::new(secrets.to_vec()), secrets).found_with(1);
        let clashes = told_apart.into_iter().map(|found| count - usize::from(found));
        let most_clashes = usize::from(node.attempts.allow(3));
        let best = clashes.zip(secrets).min().filter(|&(clashes, _)| clashes <= most_clashes);
        Ok(best.map(|(clashes, &guess)| Known {
            cost: Cost::GUESS * (2 * count - 1 + clashes),
            best: Some(guess),
        }))
    }

    fn survey(&mut self, node: Node) -> Result<Lookahead, Stopped> {
        let guesses = self.guesses.worth_trying(node.secrets, node.symmetry, &mut self.budget)?;
        self.budget.spend(work_to_split(guesses.codes().len(), node.secrets.len()))?;
        let splits = Splits::new(&guesses, node.secrets);
        let floors = Floors::new(&splits, node.secrets.len(), node.attempts);
        Ok(Lookahead { guesses, splits, floors })
    }

    /// The least cost if it is under `limit`, else a floor of at least `limit`.
    fn settle(&mut self, node: Node, known: Known, limit: Cost) -> Result<Known, Stopped> {
        if known.best.is_some() || known.cost >= limit {
            return Ok(known);
        }
        let survey = self.survey(node)?;
        let options = survey.options_under(limit);
        self.budget.spend(60 * options.len())?;

        let columns = Columns::new(node.secrets.to_vec());
        let mut tried = HashSet::new();
        let mut found = Known { cost: limit, best: None };
        for (guess, floor) in options {
            if found.cost <= known.cost {
                break;
            }
            if floor >= found.cost {
                continue;
            }
            self.budget.spend(400 + 25 * node.secrets.len())?;
            let partition = Partition::new(&columns, guess);
            if tried.contains(&partition) {
                continue;
            }
            // Skip parts of one or two secrets, because their floors are already exact.
            let parts = partition.parts(node.secrets, 3);
            let (symmetry, attempts) = (&node.symmetry.after(guess), node.attempts.after_a_guess());
            let parts: Vec<_> =
                parts.iter().map(|secrets| Node { secrets, symmetry, attempts }).collect();
            let cost = self.cost_after(&parts, &survey.floors, floor, found.cost)?;
            if cost < found.cost {
                found = Known { cost, best: Some(guess) };
            }
            tried.insert(partition);
        }
        Ok(self.remember(node, found))
    }

    /// Tightens a guess's floor part by part, cheap bounds first, until exact or at `limit`.
    fn cost_after(
        &mut self,
        parts: &[Node],
        floors: &Floors,
        mut cost: Cost,
        limit: Cost,
    ) -> Result<Cost, Stopped> {
        let mut known = Vec::with_capacity(parts.len());
        for &part in parts {
            let floor = self.floor(part)?;
            cost = cost + floor.cost - floors.of_part(part.secrets.len());
            if cost >= limit {
                return Ok(cost);
            }
            known.push(floor);
        }
        for (&part, floor) in parts.iter().zip(known).rev() {
            let others = cost - floor.cost;
            cost = others + self.settle(part, floor, limit - others)?.cost;
            if cost >= limit {
                break;
            }
        }
        Ok(cost)
    }

    fn remember(&mut self, node: Node, known: Known) -> Known {
        self.memo.entry(node.attempts).or_default().insert(node.secrets.into(), known);
        known
    }
}

impl Lookahead {
    /// The guesses that might cost less than `limit`, the most telling first, with their floors.
    fn options_under(&self, limit: Cost) -> Vec<(Code, Cost)> {
        let mut options: Vec<_> = (0..self.guesses.codes().len())
            .filter(|&index| self.floors.of_guesses[index] < limit && self.splits.divides(index))
            .map(|index| (self.splits.rank(index), index))
            .collect();
        options.sort_unstable();
        let option = |(_, index)| (self.guesses.codes()[index], self.floors.of_guesses[index]);
        options.into_iter().map(option).collect()
    }
}
