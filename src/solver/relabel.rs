//! Renames digits and reorders places, to map a position onto one of its mirror images.

use rand::Rng;
use rand::seq::SliceRandom;

use super::Position;
use super::symmetry::{Places, UNMOVED, orders_of_places};
use crate::rules::{Code, Rules, Turn, Zero};

/// A renaming of the digits and an order of the places that keep every code within the rules.
/// Relabelling both a guess and a secret leaves their score as it was.
pub struct Relabelling {
    rules: Rules,
    new_names: [u8; 10],
    /// For each new place, the old place that its digit comes from.
    old_places: Places,
}

impl Relabelling {
    /// Turns the first guess into the lowest one of its pattern, such as `7305` into `0123`.
    /// All openings of a pattern then share their entries in the cache.
    pub fn for_opening_of(position: &Position) -> Self {
        let opening = position.clues().get(..1).unwrap_or_default();
        Self::in_order_of_appearance(position.rules(), opening, UNMOVED)
    }

    /// Gives the lowest possible guesses, so that all mirror images share one canonical form.
    pub fn to_lowest(position: &Position) -> Self {
        let (rules, clues) = (position.rules(), position.clues());
        let guesses = |relabelling: &Self| -> Vec<_> {
            clues.iter().map(|turn| relabelling.apply(turn.guess)).collect()
        };
        orders_of_places(rules)
            .map(|places| Self::in_order_of_appearance(rules, clues, places))
            .min_by_key(guesses)
            .unwrap_or_else(|| Self::for_opening_of(position))
    }

    fn in_order_of_appearance(rules: Rules, clues: &[Turn], old_places: Places) -> Self {
        let fixed_zero = (rules.zero != Zero::Anywhere).then_some(0);
        let places = &old_places[..rules.length.get()];
        let guessed = clues.iter().flat_map(|turn| places.iter().map(|&at| turn.guess.digit(at)));
        let (mut new_names, mut named) = ([None; 10], 0);
        for digit in fixed_zero.into_iter().chain(guessed).chain(0..10) {
            new_names[usize::from(digit)].get_or_insert_with(|| {
                named += 1;
                named - 1
            });
        }
        Self { rules, new_names: new_names.map(Option::unwrap_or_default), old_places }
    }

    /// A uniformly random renaming among those that the rules allow.
    pub fn random(rules: Rules, rng: &mut impl Rng) -> Self {
        let mut new_names = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        let first_free_digit = usize::from(rules.zero != Zero::Anywhere);
        new_names[first_free_digit..].shuffle(rng);
        Self { rules, new_names, old_places: UNMOVED }
    }

    pub fn inverse(&self) -> Self {
        let (mut new_names, mut old_places) = ([0; 10], UNMOVED);
        for (digit, name) in (0..).zip(self.new_names) {
            new_names[usize::from(name)] = digit;
        }
        for (place, old_place) in self.old_places.into_iter().enumerate() {
            old_places[old_place] = place;
        }
        Self { rules: self.rules, new_names, old_places }
    }

    pub fn apply_to_turn(&self, turn: Turn) -> Turn {
        Turn { guess: self.apply(turn.guess), ..turn }
    }

    #[expect(clippy::expect_used, reason = "0 keeps its name wherever the rules single it out")]
    pub fn apply(&self, code: Code) -> Code {
        let mut digits = [0; Code::MAX_LENGTH];
        for (digit, &place) in digits.iter_mut().zip(&self.old_places[..code.length()]) {
            *digit = self.new_names[usize::from(code.digit(place))];
        }
        self.rules.code(&digits[..code.length()]).expect("a relabelled code is valid")
    }
}
