//! Separates skill from luck over a whole game.

use super::Position;
use super::grade::Judgement;
use super::plan::Plan;

/// A game takes `par + extra_guesses − luck` guesses. Likewise, its result (1 for a win, 0 for a
/// loss) is the best play's chance to win, less `chance_lost`, plus `chance_from_luck`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    /// The guesses that the best play takes on average.
    pub par: f64,
    pub extra_guesses: f64,
    /// The guesses saved by lucky scores, compared with the average for the same choices.
    pub luck: f64,
    pub chance_lost: f64,
    pub chance_from_luck: f64,
    pub proven: bool,
}

/// The expected result of the best play from a position.
pub struct Outlook {
    guesses_to_go: f64,
    win_chance: f64,
    proven: bool,
}

impl Outlook {
    pub const WON: Self = Self { guesses_to_go: 0.0, win_chance: 1.0, proven: true };

    pub fn new(position: &Position, best: Plan) -> Self {
        let secrets = position.secrets().len();
        Self {
            guesses_to_go: best.cost.guesses_a_game(secrets),
            win_chance: best.cost.win_chance(secrets),
            proven: best.proven,
        }
    }
}

impl Summary {
    /// Luck is the part of the change from `start` to `end` that the choices do not explain.
    pub fn new(start: Outlook, turns: &[Judgement], end: Outlook) -> Self {
        let extra_guesses: f64 = turns.iter().map(|turn| turn.extra_guesses).sum();
        let chance_lost: f64 = turns.iter().map(|turn| turn.chance_lost).sum();
        Self {
            par: start.guesses_to_go,
            extra_guesses,
            luck: start.guesses_to_go + extra_guesses - turns.len() as f64 - end.guesses_to_go,
            chance_lost,
            chance_from_luck: end.win_chance - start.win_chance + chance_lost,
            proven: start.proven && end.proven && turns.iter().all(|turn| turn.proven),
        }
    }
}
