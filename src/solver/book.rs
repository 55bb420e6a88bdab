//! Answers that take too long to find while a client waits. `generate` writes them.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Position;
use crate::rules::Code;

const ARROW: &str = " -> ";

static BOOK: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    include_str!("book.txt").lines().filter_map(|line| line.split_once(ARROW)).collect()
});

/// A best guess and the least total, for a position whose opening is relabelled.
pub fn look_up(position: &Position) -> Option<(Code, u32)> {
    let (guess, total) = BOOK.get(key(position).as_str())?.split_once(' ')?;
    Some((position.rules().read(&guess.into()).ok()?, total.parse().ok()?))
}

pub fn line(position: &Position, guess: Code, total: u32) -> String {
    format!("{}{ARROW}{guess} {total}\n", key(position))
}

fn key(position: &Position) -> String {
    let rules = position.rules();
    let repeats = if rules.repeats { "repeats" } else { "distinct" };
    let clues: String = (position.clues().iter())
        .map(|turn| format!(" {}={}B{}S", turn.guess, turn.score.ball, turn.score.strike))
        .collect();
    format!("{} {:?} {repeats}{clues}", rules.length, rules.zero)
}
