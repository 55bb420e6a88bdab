use super::split::Split;

/// Totals that no strategy can beat. If a guess leads to at most `k` other positions, then at
/// most one secret is found by the first guess, `k` more by the second and `k²` by the third.
pub struct Floors {
    length: usize,
    secrets: u32,
    /// How many secrets can be found within one, two and three guesses.
    within: [u16; 3],
}

impl Floors {
    /// For the parts of some secrets, given their splits by every guess worth trying.
    /// No guess has more outcomes on a part than the best one has on the whole.
    pub fn new(splits: &[Split], secrets: usize, length: usize) -> Self {
        let outcomes = |split: &Split| split.sum(|size| size.min(1)) - split.wins(length);
        let k = splits.iter().map(outcomes).fold(1, u16::max);
        Self { length, secrets: secrets as u32, within: [1, 1 + k, 1 + k + k * k] }
    }

    pub fn of_part(&self, secrets: usize) -> u32 {
        secrets as u32 + u32::from(self.beyond_one_each(secrets as u16))
    }

    /// The guess itself for every secret, and then each part's floor.
    pub fn of_split(&self, split: &Split) -> u32 {
        let beyond = split.sum(|size| self.beyond_one_each(size));
        2 * self.secrets - u32::from(split.wins(self.length)) + u32::from(beyond)
    }

    fn beyond_one_each(&self, secrets: u16) -> u16 {
        self.within.iter().fold(0, |sum, &found| sum.wrapping_add(secrets.saturating_sub(found)))
    }
}
