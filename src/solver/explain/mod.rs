//! Says what the scores prove, in steps that a person can follow, and makes riddles to learn it by.

mod reasons;
mod riddle;
mod search;
mod sets;

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

pub use riddle::{Riddle, make_riddles};
use search::{Clue, Search};
use sets::{Set, Sets};

use super::budget::Budget;
use super::{Contradiction, Position};
use crate::rules::{Explanation, Fact, KnownDigit, Rules, Step, Turn};

/// Steps are sought among this many different turns, since each takes up to 12 kB.
const MAX_CLUES: usize = 1_000;
/// This is enough to try every step of a game with 12 turns.
const EXPLANATION_WORK: u64 = 500_000_000;

/// A last step names every turn if the others leave facts unproven, or if the budget runs out.
pub fn explain(
    rules: Rules,
    history: &[Turn],
    cancelled: &AtomicBool,
) -> Result<Explanation, Contradiction> {
    let position = Position::start(rules, None).after(history)?;
    let sets = Sets::new(rules);
    // The goal comes from the position, because `clues_in` may leave turns out.
    let mut goal = sets.everything();
    position.clues().iter().for_each(|&turn| goal &= sets.of_turn(turn));
    let budget = &mut Budget::new(EXPLANATION_WORK, cancelled);
    Ok(Explanation {
        remaining: position.secrets().len(),
        digits: KnownDigit::among(position.secrets()),
        steps: steps_to(&goal, history, &sets, budget),
    })
}

/// `goal` is the set of the secrets that fit the whole history.
fn steps_to(goal: &Set, history: &[Turn], sets: &Sets, budget: &mut Budget) -> Vec<Step> {
    let clues = clues_in(history, sets);
    let mut search = Search::new(sets, &clues, goal);
    let (mut steps, mut earlier) = (Vec::new(), Vec::<Fact>::new());
    while let Ok(Some(step)) = search.step(budget) {
        let given = reasons::facts_needed(sets, &step, &earlier);
        let other_case = reasons::other_case(sets, &step, &given);
        earlier.extend(&step.facts);
        let turns = step.clues.iter().map(|clue| clue.turn).collect();
        steps.push(Step { turns, facts: step.facts, given, other_case });
    }
    if !search.is_done() {
        let turns = (1..=history.len()).collect();
        steps.push(Step { turns, facts: search.rest(), given: Vec::new(), other_case: None });
    }
    steps
}

fn clues_in(history: &[Turn], sets: &Sets) -> Vec<Clue> {
    let mut seen = HashSet::new();
    let different = (1..).zip(history).filter(|&(_, &turn)| seen.insert(turn));
    let clue = |(number, &turn)| Clue { turn: number, fits: sets.of_turn(turn) };
    different.take(MAX_CLUES).map(clue).collect()
}

/// Leaves out each item without which the others still suffice, from the last to the first.
fn without_spares<T>(mut items: Vec<T>, suffice: impl Fn(&[T]) -> bool) -> Vec<T> {
    for index in (0..items.len()).rev() {
        let item = items.remove(index);
        if !suffice(&items) {
            items.insert(index, item);
        }
    }
    items
}
