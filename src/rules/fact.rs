//! What can be known about one digit of the secret.

use serde::{Deserialize, Serialize};

use super::{Code, Length};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Fact {
    pub digit: u8,
    #[serde(flatten)]
    pub is: Claim,
}

/// The strongest kind comes first. Places count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Claim {
    At { place: usize },
    Absent,
    Present,
    NotAt { place: usize },
}

impl Fact {
    /// Every fact about a code of this length, strongest first.
    pub fn all(length: Length) -> Vec<Self> {
        let of_digits = |is| (0..10).map(move |digit| Self { digit, is });
        let of_places = |claim: fn(usize) -> Claim| {
            (0..10).flat_map(move |digit| {
                (1..=length.get()).map(move |place| Self { digit, is: claim(place) })
            })
        };
        of_places(|place| Claim::At { place })
            .chain(of_digits(Claim::Absent))
            .chain(of_digits(Claim::Present))
            .chain(of_places(|place| Claim::NotAt { place }))
            .collect()
    }

    /// The fact that is true wherever this one is false.
    pub fn opposite(self) -> Self {
        let is = match self.is {
            Claim::At { place } => Claim::NotAt { place },
            Claim::Absent => Claim::Present,
            Claim::Present => Claim::Absent,
            Claim::NotAt { place } => Claim::At { place },
        };
        Self { is, ..self }
    }
}

/// All that is known about one digit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownDigit {
    pub digit: u8,
    /// `None` if some of the possible secrets have it and others do not.
    pub present: Option<bool>,
    /// Where it can stand.
    pub places: Vec<usize>,
}

impl KnownDigit {
    /// All ten digits, given the secrets that are still possible.
    pub fn among(secrets: &[Code]) -> Vec<Self> {
        let mut can_stand = [[false; Code::MAX_LENGTH]; 10];
        let mut can_be_missing = [false; 10];
        for secret in secrets {
            let mut is_missing = [true; 10];
            for (place, digit) in secret.digits().enumerate() {
                can_stand[usize::from(digit)][place] = true;
                is_missing[usize::from(digit)] = false;
            }
            can_be_missing.iter_mut().zip(is_missing).for_each(|(can, is)| *can |= is);
        }
        let known = |digit: u8| {
            let (can_stand, can_be_missing) =
                (can_stand[usize::from(digit)], can_be_missing[usize::from(digit)]);
            let places: Vec<_> = (1..=Code::MAX_LENGTH).filter(|at| can_stand[at - 1]).collect();
            let present =
                if can_be_missing { places.is_empty().then_some(false) } else { Some(true) };
            Self { digit, present, places }
        };
        (0..10).map(known).collect()
    }
}
