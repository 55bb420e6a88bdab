//! How guesses divide the secrets by score. Nearly all of a search's time goes here.

use std::sync::LazyLock;

use crate::rules::Code;

/// A score as one small number: digits shared, plus the code's length for each strike.
/// The winning score is the highest, 30 for five digits.
pub type Slot = u8;
pub const SLOTS: usize = 32;

/// Codes stored by place and by digit, so that the compiler scores many in one instruction.
pub struct Columns {
    codes: Vec<Code>,
    /// For each place, the digit that each code has there.
    digits: Vec<u8>,
    /// For each digit, how often each code has it.
    counts: Vec<u8>,
}

/// How many secrets give one guess each score.
#[derive(Clone, Copy)]
pub struct Split([u16; SLOTS]);

impl Columns {
    pub fn new(codes: Vec<Code>) -> Self {
        let rows = codes.len();
        let (mut digits, mut counts) = (vec![0; rows * Code::MAX_LENGTH], vec![0; rows * 10]);
        for (row, code) in codes.iter().enumerate() {
            for (place, digit) in code.digits().enumerate() {
                digits[place * rows + row] = digit;
                counts[usize::from(digit) * rows + row] += 1;
            }
        }
        Self { codes, digits, counts }
    }

    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    /// Scores `other` against the codes from row `first` on, as many as `slots` holds.
    /// A score is the same whichever of two codes is the guess.
    pub fn score(&self, other: Code, first: usize, slots: &mut [Slot]) {
        let (rows, strike) = (self.codes.len(), other.length() as u8);
        let mut seen = [0_u8; 10];
        slots.fill(0);
        for (place, digit) in other.digits().enumerate() {
            let earlier = seen[usize::from(digit)];
            seen[usize::from(digit)] += 1;
            let digits = &self.digits[place * rows + first..];
            let counts = &self.counts[usize::from(digit) * rows + first..];
            for ((slot, &there), &count) in slots.iter_mut().zip(digits).zip(counts) {
                // Wrapping, because an overflow check would stop the vectorising in tests.
                let points = if there == digit { strike } else { 0 };
                *slot = slot.wrapping_add(points).wrapping_add(u8::from(count > earlier));
            }
        }
    }

    /// The split of `secrets` by each of these codes.
    pub fn splits(&self, secrets: &[Code]) -> Vec<Split> {
        // A block's counters fit the processor's first cache.
        const BLOCK: usize = 256;
        let mut splits = vec![Split([0; SLOTS]); self.codes.len()];
        let mut slots = [0; BLOCK];
        for (index, block) in splits.chunks_mut(BLOCK).enumerate() {
            for &secret in secrets {
                self.score(secret, index * BLOCK, &mut slots[..block.len()]);
                for (split, &slot) in block.iter_mut().zip(&slots) {
                    // The largest part of any game is 9⁵, which fits.
                    split.0[usize::from(slot) % SLOTS] += 1;
                }
            }
        }
        splits
    }
}

/// The work of finding and judging the splits of `guesses` guesses.
pub fn work_to_split(guesses: usize, secrets: usize) -> usize {
    guesses * (secrets + 30) + secrets * 40
}

pub fn winning_slot(length: usize) -> usize {
    length * (length + 1)
}

impl Split {
    /// The sizes of the parts that play goes on in. Some are 0.
    pub fn parts(&self, length: usize) -> &[u16] {
        &self.0[..winning_slot(length)]
    }

    /// 1 if the guess is one of the secrets, else 0.
    pub fn wins(&self, length: usize) -> u16 {
        self.0[winning_slot(length)]
    }

    /// Adds up over every score, the winning one too, in a few vector instructions.
    /// Inlined, it is vectorised across splits instead, which makes a search a quarter slower.
    #[inline(never)]
    pub fn sum(&self, of_size: impl Fn(u16) -> u16) -> u16 {
        self.0.iter().fold(0, |sum, &size| sum.wrapping_add(of_size(size)))
    }

    /// Orders guesses by entropy, the most telling first, and those that can win before equals.
    pub fn rank(&self, length: usize) -> u64 {
        /// Whole numbers, whose sum does not depend on the order of the parts.
        fn bits(size: u16) -> u64 {
            (f64::from(size) * f64::from(size.max(1)).log2() * 65_536.0).round() as u64
        }
        static SMALL: LazyLock<Vec<u64>> = LazyLock::new(|| (0..512).map(bits).collect());
        let small = &*SMALL;
        let left =
            |&size: &u16| small.get(usize::from(size)).copied().unwrap_or_else(|| bits(size));
        2 * self.parts(length).iter().map(left).sum::<u64>() + u64::from(1 - self.wins(length))
    }
}
