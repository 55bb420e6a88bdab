//! Makes riddles: a few guesses whose scores leave exactly one secret.

use std::sync::atomic::AtomicBool;

use rand::CryptoRng;

use super::search::{Clue, Search, fitting};
use super::sets::{Set, Sets};
use super::{steps_to, without_spares};
use crate::rules::{Code, RiddleLevel, Rules, Step, Turn};
use crate::solver::budget::{Budget, Stopped};

const MAX_TURNS: usize = 7;
/// The work that one riddle may take. Every level of every rule set needs far less.
const RIDDLE_WORK: u64 = 2_000_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Riddle {
    pub history: Vec<Turn>,
    pub secret: Code,
    pub steps: Vec<Step>,
}

/// The riddles have different secrets. Gives `None` if the budget runs out.
pub fn make_riddles(
    rules: Rules,
    level: RiddleLevel,
    count: usize,
    rng: &mut impl CryptoRng,
    cancelled: &AtomicBool,
) -> Option<Vec<Riddle>> {
    let sets = Sets::new(rules);
    let mut riddles: Vec<Riddle> = Vec::new();
    let budget = &mut Budget::new(RIDDLE_WORK, cancelled);
    while riddles.len() < count {
        let secret = rules.draw(rng);
        if riddles.iter().any(|riddle| riddle.secret == secret) {
            continue;
        }
        let (history, clues): (Vec<_>, Vec<_>) =
            draw_clues(rules, secret, &sets, rng).into_iter().unzip();
        let goal = fitting(sets.everything(), &clues);
        if history.len() <= MAX_TURNS && level_of(&clues, &goal, &sets, budget).ok()? == Some(level)
        {
            *budget = Budget::new(RIDDLE_WORK, cancelled);
            riddles.push(Riddle {
                steps: steps_to(&goal, &history, &sets, budget),
                history,
                secret,
            });
        }
    }
    Some(riddles)
}

/// Guesses at random until one secret is left, and then drops the turns that are not needed.
fn draw_clues(
    rules: Rules,
    secret: Code,
    sets: &Sets,
    rng: &mut impl CryptoRng,
) -> Vec<(Turn, Clue)> {
    let (mut turns, mut left) = (Vec::new(), sets.everything());
    while left.count_ones(..) > 1 {
        let turn = Turn::played(rules.draw(rng), secret);
        if !turn.wins() {
            let clue = Clue { turn: turns.len() + 1, fits: sets.of_turn(turn) };
            left &= &clue.fits;
            turns.push((turn, clue));
        }
    }
    without_spares(turns, |turns| {
        fitting(sets.everything(), turns.iter().map(|(_, clue)| clue)) == left
    })
}

/// A riddle that only all its turns together can solve teaches nothing, and has no level.
fn level_of(
    clues: &[Clue],
    goal: &Set,
    sets: &Sets,
    budget: &mut Budget,
) -> Result<Option<RiddleLevel>, Stopped> {
    let (mut search, mut largest_step) = (Search::new(sets, clues, goal), 0);
    while let Some(step) = search.step(budget)? {
        largest_step = largest_step.max(step.clues.len());
    }
    Ok(search.is_done().then_some(match largest_step {
        1 => RiddleLevel::Easy,
        2 => RiddleLevel::Normal,
        _ => RiddleLevel::Hard,
    }))
}
