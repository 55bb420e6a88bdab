//! Finds the guess that needs the fewest guesses on average. It never sees a secret.
//!
//! A *total* is the number of guesses that a strategy makes over all secrets still possible.

mod book;
mod budget;
mod computer;
mod exact;
mod floor;
mod generate;
mod guesses;
mod heuristic;
mod partition;
mod position;
mod relabel;
mod review;
mod split;
mod symmetry;

use std::sync::atomic::AtomicBool;

use dashmap::DashMap;

use crate::rules::{Code, Rules, Turn};
use budget::Budget;
pub use computer::Computer;
use exact::Search;
pub use generate::generate_book;
pub use position::{Contradiction, Position};
use relabel::Relabelling;
pub use review::ReviewedTurn;
use symmetry::Symmetry;

/// The work one exact search of a longer code may do. Three digits have no limit.
const SEARCH_WORK: u64 = 400_000_000;
/// With more possible secrets than this, the search of a longer code never finishes within
/// `SEARCH_WORK`, so it is not begun.
const MAX_SECRETS_SEARCHED: usize = 600;
/// This limit and the next keep the cache under 8 MB.
const MAX_CACHED_ANSWERS: usize = 20_000;
const MAX_CACHED_CLUES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub guess: Code,
    pub secrets_left: usize,
    pub could_win: bool,
    /// The least total, where `guess` is proven to reach it.
    pub total: Option<u32>,
}

/// Answers from the book, its cache or a search. Setting `cancelled` cuts a search short,
/// and what it returns then is only good for throwing away.
#[derive(Default)]
pub struct Solver {
    cache: DashMap<(Rules, Vec<Turn>), Answer>,
}

#[derive(Clone, Copy)]
struct Answer {
    guess: Code,
    total: Option<u32>,
    /// The work that it took to find. A review is charged this for a cached answer too, so that
    /// its result does not depend on what was asked before.
    work: u64,
}

impl Solver {
    pub fn hint(&self, position: &Position, cancelled: &AtomicBool) -> Hint {
        let Answer { guess, total, .. } = self.answer(position, cancelled);
        let secrets = position.secrets();
        let could_win = secrets.binary_search(&guess).is_ok();
        Hint { guess, secrets_left: secrets.len(), could_win, total }
    }

    fn answer(&self, position: &Position, cancelled: &AtomicBool) -> Answer {
        let (lowest, count) = (position.secrets()[0], position.secrets().len() as u32);
        if position.is_last_attempt() {
            return Answer { guess: lowest, total: None, work: 0 };
        }
        if count <= 2 {
            return Answer { guess: lowest, total: Some(2 * count - 1), work: 0 };
        }
        let relabelling = Relabelling::for_opening_of(position);
        let answer = self.recall_or_search(&position.relabelled(&relabelling), cancelled);
        Answer { guess: relabelling.inverse().apply(answer.guess), ..answer }
    }

    fn recall_or_search(&self, position: &Position, cancelled: &AtomicBool) -> Answer {
        if let Some((guess, total)) = book::look_up(position) {
            return Answer { guess, total: Some(total), work: 0 };
        }
        let key = (position.rules(), position.clues().to_vec());
        if let Some(answer) = self.cache.get(&key) {
            return *answer;
        }
        let answer = search(position, cancelled);
        if key.1.len() <= MAX_CACHED_CLUES && !budget::is_set(cancelled) {
            if self.cache.len() >= MAX_CACHED_ANSWERS {
                self.cache.clear();
            }
            self.cache.insert(key, answer);
        }
        answer
    }
}

/// Each search starts from nothing, so the same position always gets the same answer.
fn search(position: &Position, cancelled: &AtomicBool) -> Answer {
    let limit = match (position.rules().length.get(), position.secrets().len()) {
        (3, _) => u64::MAX,
        (_, ..=MAX_SECRETS_SEARCHED) => SEARCH_WORK,
        _ => 0,
    };
    let symmetry = Symmetry::of(position);
    let mut search = Search::new(position.rules(), Budget::new(limit, cancelled));
    let proven = search.best(position.secrets(), &symmetry);
    let work = search.work_done();
    drop(search);
    match proven {
        Ok((guess, total)) => Answer { guess, total: Some(total), work },
        Err(_) if budget::is_set(cancelled) => {
            Answer { guess: position.secrets()[0], total: None, work }
        }
        Err(_) => {
            let (guess, more_work) = heuristic::most_telling(position, &symmetry);
            Answer { guess, total: None, work: work + more_work }
        }
    }
}

#[cfg(test)]
mod tests;
