//! The cost that the solver minimises: lost games first, then guesses.

use std::iter::Sum;
use std::ops::{Add, Mul, Sub};

/// The games that a strategy loses and the guesses that it makes, over all secrets still possible.
/// One lost game outweighs any number of guesses, so the best strategy is the one of least cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost(u64);

impl Cost {
    pub const GUESS: Self = Self(1);
    pub const LOSS: Self = Self(1 << 32);
    pub const MAX: Self = Self(u64::MAX);

    /// The total of guesses, including those made in lost games.
    pub fn guesses(self) -> u32 {
        (self.0 % Self::LOSS.0) as u32
    }

    pub fn losses(self) -> u32 {
        (self.0 / Self::LOSS.0) as u32
    }

    pub fn guesses_a_game(self, secrets: usize) -> f64 {
        f64::from(self.guesses()) / secrets as f64
    }

    pub fn win_chance(self, secrets: usize) -> f64 {
        (secrets as f64 - f64::from(self.losses())) / secrets as f64
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Cost {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<usize> for Cost {
    type Output = Self;

    fn mul(self, times: usize) -> Self {
        Self(self.0 * times as u64)
    }
}

impl Sum for Cost {
    fn sum<I: Iterator<Item = Self>>(costs: I) -> Self {
        costs.fold(Self(0), Add::add)
    }
}
