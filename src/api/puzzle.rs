//! The JSON of a daily puzzle, which never has its secret.

use serde::{Deserialize, Serialize};

use crate::rules::{Length, Zero};

#[derive(Serialize, Deserialize)]
pub struct PuzzleView {
    pub date: String,
    pub length: Length,
    pub zero: Zero,
    pub repeats: bool,
    pub max_attempts: u16,
    pub opens_at: String,
    pub closes_at: String,
    pub finished: u64,
    pub histogram: Vec<u64>,
    pub first_date: String,
}
