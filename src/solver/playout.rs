//! Estimates a guess's cost by playing on from it, with no search, against every secret.

use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;

use super::Position;
use super::attempts::Attempts;
use super::columns::{Columns, LANES};
use super::guesses::work_to_list;
use super::partition::Partition;
use super::plan::Plan;
use super::split::{BIT, Splits, work_to_split};
use crate::rules::Code;

/// The target work for one playout, which sets the size of the sample.
const WORK: usize = 10_000_000;
/// The bonus, in information, for a guess that may win. Winning saves one guess over all secrets.
const WORTH_OF_A_POSSIBLE_WIN: u64 = 5 * BIT / 2;

/// A greedy strategy that takes the most telling guess of a sample at each turn.
pub struct Playout {
    position: Position,
    /// Guesses to try besides the possible secrets, except in hard mode. The seed is fixed.
    sample: Columns,
    work: usize,
}

impl Playout {
    pub fn new(position: &Position) -> Self {
        let mut codes: Vec<_> = position.rules().codes().collect();
        let size = (WORK / (6 * position.secrets().len())).max(LANES);
        let (sample, _) = codes.partial_shuffle(&mut StdRng::seed_from_u64(0), size);
        Self {
            position: position.clone(),
            sample: Columns::new(sample.to_vec()),
            work: work_to_list(position.rules()),
        }
    }

    pub fn starting_with(&mut self, guess: Code) -> Plan {
        let position = self.position.clone();
        Plan { proven: false, ..self.play(guess, position.secrets(), position.attempts()) }
    }

    /// Plays out the position, choosing the first guess greedily too.
    pub fn greedy_plan(&mut self) -> Plan {
        let position = self.position.clone();
        Plan { proven: false, ..self.play_on(position.secrets(), position.attempts()) }
    }

    pub fn work_done(&self) -> u64 {
        self.work as u64
    }

    fn play(&mut self, guess: Code, secrets: &[Code], attempts: Attempts) -> Plan {
        self.work += 1_000 + 40 * secrets.len();
        let parts = Partition::new(&Columns::new(secrets.to_vec()), guess).parts(secrets, 1);
        let then: Vec<_> =
            parts.iter().map(|part| self.play_on(part, attempts.after_a_guess())).collect();
        Plan::starting_with(guess, secrets.len(), &then)
    }

    fn play_on(&mut self, secrets: &[Code], attempts: Attempts) -> Plan {
        Plan::obvious(secrets, attempts).unwrap_or_else(|| {
            let guess = self.choose(secrets, attempts);
            self.play(guess, secrets, attempts)
        })
    }

    fn choose(&mut self, secrets: &[Code], attempts: Attempts) -> Code {
        let stride = secrets.len().div_ceil(self.sample.codes().len());
        let possible = Columns::new(secrets.iter().copied().step_by(stride).collect());
        let (left, guess) = least_left(&possible, secrets, attempts, &mut self.work);
        let is_good_enough = left == 0 || (attempts.allow(3) && left <= WORTH_OF_A_POSSIBLE_WIN);
        if is_good_enough || self.position.rules().hard {
            return guess;
        }
        let (other_left, other) = least_left(&self.sample, secrets, attempts, &mut self.work);
        let margin = if attempts.allow(3) { WORTH_OF_A_POSSIBLE_WIN } else { 0 };
        if other_left + margin < left { other } else { guess }
    }
}

/// The guess that leaves the least information to find, with that amount. With two attempts left,
/// it minimises the number of lost games instead.
fn least_left(
    guesses: &Columns,
    secrets: &[Code],
    attempts: Attempts,
    work: &mut usize,
) -> (u64, Code) {
    let count = guesses.codes().len();
    *work += work_to_split(count, secrets.len()) + 10 * count;
    let splits = Splits::new(guesses, secrets);
    let left: Vec<u64> = if attempts.allow(3) {
        (0..count).map(|index| splits.bits_left(index)).collect()
    } else {
        splits.found_with(1).into_iter().map(|won| secrets.len() as u64 - u64::from(won)).collect()
    };
    left.into_iter().zip(guesses.codes().iter().copied()).min().unwrap_or((0, secrets[0]))
}
