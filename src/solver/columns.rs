//! Scores many codes at once. This module and `split` take nearly all of a search's time.

use crate::rules::{Code, Turn};

/// A score as one small number: digits shared, plus the code's length for each strike.
/// The winning score is the highest, 30 for five digits.
pub type Slot = u8;
pub const SLOTS: usize = 32;

/// How many codes are scored side by side. Loops over arrays of this size become a few vector
/// instructions.
pub const LANES: usize = 64;

/// Codes stored by place and by digit.
pub struct Columns {
    codes: Vec<Code>,
    blocks: Vec<Block>,
}

/// A batch of `LANES` codes. Lanes beyond the last code are padding.
#[derive(Clone)]
pub struct Block {
    /// For each place, the digit that each code has there.
    digits: [[u8; LANES]; Code::MAX_LENGTH],
    /// For each digit, how often each code has it.
    counts: [[u8; LANES]; 10],
}

/// A code preprocessed for scoring against many blocks.
pub struct Probe {
    length: usize,
    /// Each digit, and how often the code has it in earlier places.
    digits: [(u8, u8); Code::MAX_LENGTH],
}

impl Columns {
    pub fn new(codes: Vec<Code>) -> Self {
        let empty = Block { digits: [[0; LANES]; Code::MAX_LENGTH], counts: [[0; LANES]; 10] };
        let mut blocks = vec![empty; codes.len().div_ceil(LANES)];
        for (block, codes) in blocks.iter_mut().zip(codes.chunks(LANES)) {
            for (lane, code) in codes.iter().enumerate() {
                for (place, digit) in code.digits().enumerate() {
                    block.digits[place][lane] = digit;
                    block.counts[usize::from(digit)][lane] += 1;
                }
            }
        }
        Self { codes, blocks }
    }

    pub fn codes(&self) -> &[Code] {
        &self.codes
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    /// Each code's score against `other`.
    pub fn scores(&self, other: Code) -> Vec<Slot> {
        let probe = Probe::new(other);
        let scores: Vec<_> = self.blocks.iter().map(|block| block.scores(&probe)).collect();
        let mut scores = scores.into_flattened();
        scores.truncate(self.codes.len());
        scores
    }
}

impl Block {
    /// Scores every lane against `other`. Scoring is symmetric, so either side may be the guess.
    pub fn scores(&self, other: &Probe) -> [Slot; LANES] {
        let mut slots = [0_u8; LANES];
        for (digits, &(digit, earlier)) in self.digits.iter().zip(&other.digits[..other.length]) {
            let counts = &self.counts[usize::from(digit)];
            for lane in 0..LANES {
                let strike = if digits[lane] == digit { other.length as u8 } else { 0 };
                let shared = u8::from(counts[lane] as i8 > earlier as i8);
                // Wrapping adds avoid the overflow checks that block vectorisation in tests.
                slots[lane] = slots[lane].wrapping_add(strike).wrapping_add(shared);
            }
        }
        slots
    }
}

impl Probe {
    pub fn new(code: Code) -> Self {
        let (mut digits, mut seen) = ([(0, 0); Code::MAX_LENGTH], [0; 10]);
        for (place, digit) in code.digits().enumerate() {
            digits[place] = (digit, seen[usize::from(digit)]);
            seen[usize::from(digit)] += 1;
        }
        Self { length: code.length(), digits }
    }
}

/// Every score that codes of this length can get, with the winning one last.
pub fn possible_slots(length: usize) -> &'static [Slot] {
    match length {
        3 => &[0, 1, 2, 3, 4, 5, 6, 8, 12],
        4 => &[0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 15, 20],
        _ => &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 18, 19, 20, 24, 30],
    }
}

pub fn slot_of(Turn { guess, score }: Turn) -> Slot {
    score.ball + score.strike + guess.length() as u8 * score.strike
}

pub fn winning_slot(length: usize) -> usize {
    length * (length + 1)
}
