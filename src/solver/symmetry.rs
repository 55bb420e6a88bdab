//! Finds guesses that are mirror images. They are equally good, so a search tries only one.

use super::Position;
use crate::rules::{Code, Rules, Zero};

type Digits = [u8; Code::MAX_LENGTH];
/// Bit `d` stands for digit `d`.
type DigitSet = u16;
pub type Places = [usize; Code::MAX_LENGTH];

pub const UNMOVED: Places = [0, 1, 2, 3, 4];

/// The ways to rearrange a game that leave the rules and every past guess as they were.
pub struct Symmetry {
    rules: Rules,
    never_guessed: DigitSet,
    /// Every such rearrangement except the identity.
    mirrors: Vec<Mirror>,
}

/// A permutation of the places, with the renaming of guessed digits that undoes it.
#[derive(Clone, Copy)]
struct Mirror {
    places: Places,
    names: [Option<u8>; 10],
}

/// Two groups of digits, within each of which one digit is as good as another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Interchangeable {
    never_guessed: DigitSet,
    ruled_out: DigitSet,
    repeats: bool,
}

impl Symmetry {
    pub fn of(position: &Position) -> Self {
        let rules = position.rules();
        let mut names = [None; 10];
        names[0] = (rules.zero != Zero::Anywhere).then_some(0);
        let mirrors =
            orders_of_places(rules).skip(1).map(|places| Mirror { places, names }).collect();
        let start = Self { rules, never_guessed: ordinary_digits(rules), mirrors };
        position.clues().iter().fold(start, |symmetry, clue| symmetry.after(clue.guess))
    }

    pub fn after(&self, guess: Code) -> Self {
        Self {
            rules: self.rules,
            never_guessed: self.never_guessed & !digit_set(guess),
            mirrors: self
                .mirrors
                .iter()
                .filter_map(|mirror| mirror.extended_to_keep(guess))
                .collect(),
        }
    }

    pub fn alike(&self, secrets: &[Code]) -> Interchangeable {
        let possible = secrets.iter().fold(0, |set, &secret| set | digit_set(secret));
        let group = |set: DigitSet| if set.count_ones() > 1 { set } else { 0 };
        Interchangeable {
            never_guessed: group(self.never_guessed & possible),
            ruled_out: group(ordinary_digits(self.rules) & !possible),
            repeats: self.rules.repeats,
        }
    }

    pub fn mirror_count(&self) -> usize {
        self.mirrors.len()
    }

    /// Keeps the lowest of each group of `guesses` that mirror each other.
    pub fn one_of_each_kind(&self, guesses: &[Code], secrets: &[Code]) -> Vec<Code> {
        let alike = self.alike(secrets);
        let is_lowest = |&guess: &Code| alike.is_lowest(guess) && self.is_lowest(guess, alike);
        guesses.iter().copied().filter(is_lowest).collect()
    }

    /// Whether no mirror image of `guess` is lower. `guess` must already pass `alike.is_lowest`.
    pub fn is_lowest(&self, guess: Code, alike: Interchangeable) -> bool {
        let digits = digits_of(guess);
        let length = guess.length();
        self.mirrors.iter().all(|mirror| alike.lowest(mirror.image(guess), length) >= digits)
    }

    pub fn are_mirror_images(&self, one: Code, other: Code, secrets: &[Code]) -> bool {
        let (alike, length) = (self.alike(secrets), one.length());
        let wanted = alike.lowest(digits_of(other), length);
        let images = self.mirrors.iter().map(|mirror| mirror.image(one));
        images.chain([digits_of(one)]).any(|image| alike.lowest(image, length) == wanted)
    }
}

impl Mirror {
    fn image(&self, guess: Code) -> Digits {
        let mut image = [0; Code::MAX_LENGTH];
        for (&place, digit) in self.places.iter().zip(guess.digits()) {
            image[place] = self.names[usize::from(digit)].unwrap_or(digit);
        }
        image
    }

    /// Extends the renaming so that this mirror maps `guess` onto itself, if that is possible.
    fn extended_to_keep(mut self, guess: Code) -> Option<Self> {
        for (digit, place) in guess.digits().zip(self.places) {
            let name = Some(guess.digit(place));
            if self.names[usize::from(digit)].is_none() && !self.names.contains(&name) {
                self.names[usize::from(digit)] = name;
            }
            if self.names[usize::from(digit)] != name {
                return None;
            }
        }
        Some(self)
    }
}

impl Interchangeable {
    /// Whether `guess` takes the digits of each group in ascending order.
    pub fn is_lowest(self, guess: Code) -> bool {
        let digits = digits_of(guess);
        self.lowest(digits, guess.length()) == digits
    }

    fn lowest(self, mut digits: Digits, length: usize) -> Digits {
        let mut unused = self.never_guessed | self.ruled_out;
        let mut names = [None; 10];
        for digit in &mut digits[..length] {
            let mut groups = [self.never_guessed, self.ruled_out].into_iter();
            let Some(group) = groups.find(|group| group >> *digit & 1 == 1) else { continue };
            let next = (unused & group).trailing_zeros() as u8;
            *digit = *names[usize::from(*digit)].get_or_insert(next);
            // If digits may repeat, one ruled-out digit can stand in for all the others.
            if !(self.repeats && group == self.ruled_out) {
                unused &= !(1 << *digit);
            }
        }
        digits
    }
}

/// The lowest of each group of allowed guesses that mirror each other, ascending.
pub fn one_guess_of_each_kind(position: &Position) -> Vec<Code> {
    Symmetry::of(position).one_of_each_kind(&position.allowed_guesses(), position.secrets())
}

/// The digits that the rules treat alike.
fn ordinary_digits(rules: Rules) -> DigitSet {
    if rules.zero == Zero::Anywhere { 0b11_1111_1111 } else { 0b11_1111_1110 }
}

fn digit_set(code: Code) -> DigitSet {
    code.digits().fold(0, |set, digit| set | 1 << digit)
}

fn digits_of(code: Code) -> Digits {
    std::array::from_fn(|place| if place < code.length() { code.digit(place) } else { 0 })
}

/// Every order of the places that keeps codes within the rules, starting with the unchanged one.
pub fn orders_of_places(rules: Rules) -> impl Iterator<Item = Places> {
    let mut orders = vec![UNMOVED];
    for last in 1..rules.length.get() {
        for mut order in orders.clone() {
            for place in (0..last).rev() {
                order.swap(place, place + 1);
                orders.push(order);
            }
        }
    }
    orders.into_iter().filter(move |places| rules.zero != Zero::NotFirst || places[0] == 0)
}
