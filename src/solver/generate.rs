use std::sync::atomic::AtomicBool;

use super::budget::{Budget, Stopped};
use super::exact::Search;
use super::symmetry::Symmetry;
use super::{Position, book};
use crate::rules::{Rules, Zero};

/// Smaller positions are solved when asked for, well within a hint's budget.
const MIN_SECRETS_IN_BOOK: usize = 40;

/// The text of `book.txt`: each three-digit opening, and the top of the best strategy for four
/// different digits, with and without zero.
pub fn generate_book() -> Option<String> {
    let mut text = "# Written by `cargo run --release --example opening_book`.\n\
                    # length, zero, repeats, guess=score ... -> best guess, least total\n"
        .to_owned();
    let never = AtomicBool::new(false);
    for rules in Rules::all() {
        let moves = match (rules.length.get(), rules.zero, rules.repeats) {
            (3, ..) => 1,
            (4, Zero::Anywhere | Zero::Never, false) => usize::MAX,
            _ => continue,
        };
        let mut search = Search::new(rules, Budget::new(u64::MAX, &never));
        write_strategy(&mut search, &Position::start(rules, None), moves, &mut text).ok()?;
    }
    Some(text)
}

fn write_strategy(
    search: &mut Search,
    position: &Position,
    moves: usize,
    text: &mut String,
) -> Result<(), Stopped> {
    if moves == 0 || position.secrets().len() < MIN_SECRETS_IN_BOOK {
        return Ok(());
    }
    let (guess, total) = search.best(position.secrets(), &Symmetry::of(position))?;
    text.push_str(&book::line(position, guess, total));
    let outcomes = position.outcomes(guess);
    outcomes.iter().try_for_each(|outcome| write_strategy(search, outcome, moves - 1, text))
}
