//! Computes the floors (lower bounds on cost) that prune the exact search.

use super::attempts::Attempts;
use super::cost::Cost;
use super::split::Splits;

/// Costs that no strategy can beat. If a guess leads to at most `k` other positions, then at
/// most one secret is found by the first guess, `k` more by the second and `k²` by the third.
pub struct Floors {
    stages: Vec<Stage>,
    /// The floor for starting with each guess: one guess for every secret, plus each part's floor.
    pub of_guesses: Vec<Cost>,
}

/// The most secrets that any strategy can have found after some number of guesses.
struct Stage {
    most_found: u16,
    /// What each secret not yet found costs: another guess, or a loss if no attempt is left.
    price: Cost,
}

impl Floors {
    /// Computes floors for a set of secrets and its parts. `splits` must cover every guess worth
    /// trying, so that their highest number of outcomes is an upper bound for every part too.
    pub fn new(splits: &Splits, secrets: usize, attempts: Attempts) -> Self {
        let (at_once, by_second) = (splits.found_with(0), splits.found_with(1));
        let outcomes = by_second.iter().zip(&at_once).map(|(all, winning)| all - winning);
        let stages = stages(outcomes.fold(1, u16::max), secrets, attempts.after_a_guess());

        let mut of_guesses = vec![Cost::GUESS * secrets; at_once.len()];
        let later = stages.iter().skip(2).map(|stage| splits.found_with(stage.most_found));
        for (stage, found) in stages.iter().zip([at_once, by_second].into_iter().chain(later)) {
            for (floor, found) in of_guesses.iter_mut().zip(found) {
                *floor = *floor + stage.price * (secrets - usize::from(found));
            }
        }
        Self { stages, of_guesses }
    }

    pub fn of_part(&self, secrets: usize) -> Cost {
        let of_stage =
            |stage: &Stage| stage.price * secrets.saturating_sub(stage.most_found.into());
        self.stages.iter().map(of_stage).sum()
    }
}

/// One stage for each of 0 to 4 guesses, until the attempts run out or all may have been found.
fn stages(outcomes: u16, secrets: usize, attempts: Attempts) -> Vec<Stage> {
    let (mut stages, mut most_found) = (Vec::new(), 0_u16);
    for guesses in (0..5).take_while(|&guesses| attempts.allow(guesses)) {
        if usize::from(most_found) >= secrets {
            break;
        }
        let price = if attempts.allow(guesses + 1) { Cost::GUESS } else { Cost::LOSS };
        stages.push(Stage { most_found, price });
        most_found = most_found.saturating_mul(outcomes).saturating_add(1);
    }
    stages
}
