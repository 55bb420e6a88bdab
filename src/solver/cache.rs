//! Caches the solver's results between requests.

use dashmap::DashMap;

use super::Position;
use super::attempts::Attempts;
use super::plan::Plan;
use crate::rules::{Rules, Turn};

/// These two limits keep the cache under 8 MB.
const MAX_FINDINGS: usize = 20_000;
const MAX_CLUES: usize = 8;

#[derive(Default)]
pub struct Cache(DashMap<CacheKey, Finding>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Method {
    Proof,
    Estimate,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CacheKey {
    method: Method,
    rules: Rules,
    attempts: Attempts,
    clues: Vec<Turn>,
}

#[derive(Clone, Copy)]
pub struct Finding {
    /// `None` if the proof exceeded its budget.
    pub plan: Option<Plan>,
    /// The work it took to compute. A cache hit is charged the same work, so that a request's
    /// result does not depend on earlier requests.
    pub work: u64,
}

impl CacheKey {
    pub fn new(method: Method, position: &Position) -> Self {
        let (rules, attempts) = (position.rules(), position.attempts());
        Self { method, rules, attempts, clues: position.clues().to_vec() }
    }
}

impl Cache {
    pub fn get(&self, question: &CacheKey) -> Option<Finding> {
        self.0.get(question).map(|finding| *finding)
    }

    pub fn keep(&self, question: CacheKey, finding: Finding) {
        if question.clues.len() <= MAX_CLUES {
            if self.0.len() >= MAX_FINDINGS {
                self.0.clear();
            }
            self.0.insert(question, finding);
        }
    }
}
