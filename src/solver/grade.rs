//! Grades a guess against the best one, and holds all the grade thresholds.

use super::cost::Cost;
use crate::rules::Grade;

/// The thresholds of an inaccuracy and a mistake: (extra guesses on average, share of the best
/// chance to win that is lost). Reaching either of the two gives the grade.
const INACCURACY: (f64, f64) = (0.1, 0.05);
const MISTAKE: (f64, f64) = (0.25, 0.2);

/// A grade, and how much worse the guess was than the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub grade: Grade,
    pub extra_guesses: f64,
    pub chance_lost: f64,
    /// If false, the grade and the figures are estimates.
    pub proven: bool,
}

impl Judgement {
    pub fn best(proven: bool) -> Self {
        Self { grade: Grade::Best, extra_guesses: 0.0, chance_lost: 0.0, proven }
    }

    /// A guess that rules nothing out costs one extra guess, unless the attempts run short.
    pub fn wasted(proven: bool) -> Self {
        Self { grade: Grade::Mistake, extra_guesses: 1.0, ..Self::best(proven) }
    }

    /// Only a proven comparison gives `Best`, because an estimate cannot tell best from near-best.
    pub fn comparing(played: Cost, best: Cost, secrets: usize, proven: bool) -> Self {
        // A guess that loses more games may use fewer guesses. Saturate so that it gets no credit.
        let extra_guesses = f64::from(played.guesses().saturating_sub(best.guesses()));
        let games_lost = f64::from(played.losses().saturating_sub(best.losses()));
        let secrets = secrets as f64;
        let extra_guesses = extra_guesses / secrets;
        let share_of_chance_lost = games_lost / (secrets - f64::from(best.losses()));
        let reaches = |(guesses, share)| extra_guesses >= guesses || share_of_chance_lost >= share;
        let grade = if reaches(MISTAKE) {
            Grade::Mistake
        } else if reaches(INACCURACY) {
            Grade::Inaccuracy
        } else if proven && played == best {
            Grade::Best
        } else {
            Grade::Good
        };
        Self { grade, extra_guesses, chance_lost: games_lost / secrets, proven }
    }
}
