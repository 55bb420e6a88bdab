//! Finds a good guess for a position where the best one cannot be proven.

use super::Position;
use super::columns::Columns;
use super::guesses::work_to_list;
use super::plan::Plan;
use super::playout::Playout;
use super::split::{Splits, work_to_split};
use super::symmetry::one_guess_of_each_kind;
use crate::rules::Code;

/// The work budgets for ranking the guesses, and for playing out the top few.
const RANKING_WORK: usize = 50_000_000;
const PLAYOUTS_WORK: u64 = 60_000_000;
const MAX_PLAYOUTS: usize = 40;

/// Plays out the most telling guesses. Returns the best plan and the work done.
pub fn good_plan(position: &Position) -> (Plan, u64) {
    let (ranked, ranking_work) = most_telling(position);
    let mut playout = Playout::new(position);
    let mut best = playout.starting_with(ranked[0]);
    for &guess in ranked.iter().take(MAX_PLAYOUTS).skip(1) {
        if playout.work_done() > PLAYOUTS_WORK {
            break;
        }
        let plan = playout.starting_with(guess);
        if plan.cost < best.cost {
            best = plan;
        }
    }
    (best, ranking_work + playout.work_done())
}

/// Ranks the guesses that rule something out by entropy, and also returns the work done. If there
/// are too many guesses, it ranks an evenly spaced sample.
fn most_telling(position: &Position) -> (Vec<Code>, u64) {
    let (secrets, guesses) = (position.secrets(), one_guess_of_each_kind(position));
    let stride = work_to_split(guesses.len(), secrets.len()).div_ceil(RANKING_WORK);
    // Add one possible secret, so that the sample always has a guess that rules something out.
    let sample = Columns::new(guesses.into_iter().step_by(stride).chain([secrets[0]]).collect());
    let splits = Splits::new(&sample, secrets);
    let mut ranked: Vec<_> = (sample.codes().iter().enumerate())
        .filter(|&(index, _)| splits.divides(index))
        .map(|(index, &guess)| (splits.rank(index), guess))
        .collect();
    ranked.sort_unstable();
    // Guesses of equal rank nearly always divide the secrets alike.
    ranked.dedup_by_key(|(rank, _)| *rank);
    let tried = sample.codes().len();
    let work = work_to_list(position.rules()) + 60 * tried + work_to_split(tried, secrets.len());
    (ranked.into_iter().map(|(_, guess)| guess).collect(), work as u64)
}
