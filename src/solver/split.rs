//! How guesses divide the secrets into parts, one for each score.

use std::sync::LazyLock;

use super::columns::{Columns, LANES, Probe, Slot, possible_slots};
use crate::rules::Code;

/// One bit of information in fixed point. Integer sums do not depend on the order of the parts.
pub const BIT: u64 = 65_536;

/// The sizes of the parts, for each of many guesses.
pub struct Splits {
    guesses: usize,
    secrets: usize,
    /// How many scores there are.
    scores: usize,
    /// For each block of guesses, a row for each score, with the winning one last.
    /// The largest part in any game has 9⁵ secrets, which fits in a `u16`.
    sizes: Vec<[u16; LANES]>,
}

impl Splits {
    pub fn new(guesses: &Columns, secrets: &[Code]) -> Self {
        let slots = possible_slots(secrets[0].length());
        let mut sizes = vec![[0_u16; LANES]; guesses.blocks().len() * slots.len()];
        let mut scored = Vec::new();
        // Byte counters are twice as fast as wider ones. Chunks of 255 keep them from overflowing.
        for secrets in secrets.chunks(u8::MAX.into()) {
            let probes: Vec<_> = secrets.iter().copied().map(Probe::new).collect();
            for (block, rows) in guesses.blocks().iter().zip(sizes.chunks_mut(slots.len())) {
                scored.clear();
                scored.extend(probes.iter().map(|secret| block.scores(secret)));
                for (row, &slot) in rows.iter_mut().zip(slots) {
                    for (size, more) in row.iter_mut().zip(count(slot, &scored)) {
                        *size = size.wrapping_add(more.into());
                    }
                }
            }
        }
        Self { guesses: guesses.codes().len(), secrets: secrets.len(), scores: slots.len(), sizes }
    }

    /// For each guess, how many secrets are found if each part yields at most `per_part`. That is
    /// the sum of the part sizes, each capped at `per_part`, plus 1 if the guess can win.
    pub fn found_with(&self, per_part: u16) -> Vec<u16> {
        let of_block = |rows: &[[u16; LANES]]| {
            let mut found = rows[self.scores - 1];
            for row in &rows[..self.scores - 1] {
                for lane in 0..LANES {
                    found[lane] = found[lane].wrapping_add(row[lane].min(per_part));
                }
            }
            found
        };
        let found: Vec<_> = self.sizes.chunks(self.scores).map(of_block).collect();
        let mut found = found.into_flattened();
        found.truncate(self.guesses);
        found
    }

    /// The sizes of the non-winning parts of the guess at `index`. Some are 0.
    pub fn parts(&self, index: usize) -> impl Iterator<Item = u16> {
        self.rows(index)[..self.scores - 1].iter().map(move |row| row[index % LANES])
    }

    /// Whether the guess rules anything out.
    pub fn divides(&self, index: usize) -> bool {
        self.parts(index).all(|size| usize::from(size) < self.secrets)
    }

    /// A sort key that puts the highest entropy first. A guess that can win comes first in a tie.
    pub fn rank(&self, index: usize) -> u64 {
        let wins = self.rows(index)[self.scores - 1][index % LANES];
        2 * self.bits_left(index) + u64::from(1 - wins)
    }

    /// The information still missing after the guess, summed over the secrets.
    pub fn bits_left(&self, index: usize) -> u64 {
        fn bits(size: u16) -> u64 {
            (f64::from(size) * f64::from(size.max(1)).log2() * BIT as f64).round() as u64
        }
        static SMALL: LazyLock<Vec<u64>> = LazyLock::new(|| (0..512).map(bits).collect());
        let small = &*SMALL;
        let left = |size: u16| small.get(usize::from(size)).copied().unwrap_or_else(|| bits(size));
        self.parts(index).map(left).sum()
    }

    fn rows(&self, index: usize) -> &[[u16; LANES]] {
        &self.sizes[index / LANES * self.scores..][..self.scores]
    }
}

/// How often each lane has this score.
fn count(slot: Slot, scored: &[[Slot; LANES]]) -> [u8; LANES] {
    let mut counts = [0_u8; LANES];
    for scores in scored {
        for lane in 0..LANES {
            counts[lane] = counts[lane].wrapping_add(u8::from(scores[lane] == slot));
        }
    }
    counts
}

/// The work of finding and judging the splits of `guesses` guesses.
pub fn work_to_split(guesses: usize, secrets: usize) -> usize {
    guesses.next_multiple_of(LANES) * (secrets + 20) * 3 / 4 + secrets * 20 + 500
}
