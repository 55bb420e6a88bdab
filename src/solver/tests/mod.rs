//! The solver's tests, and the helpers that they share.

mod brute_force;
mod explanations;
mod hard;
mod hints;
mod reviews;
mod search;

use std::num::NonZeroU16;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::rules::{Turn, Zero};

static NEVER: AtomicBool = AtomicBool::new(false);

fn rules(length: u8, zero: Zero, repeats: bool) -> Rules {
    Rules { length: length.try_into().unwrap(), zero, repeats, hard: false }
}

fn turns(rules: Rules, secret: &str, guesses: &[&str]) -> Vec<Turn> {
    let code = |text: &str| rules.read(&text.into()).unwrap();
    let turn = |guess| Turn::played(guess, code(secret));
    guesses.iter().map(|guess| turn(code(guess))).collect()
}

fn describe(position: &Position) -> String {
    let clue = |turn: &Turn| format!("{} {:?}", turn.guess, turn.score);
    let clues: Vec<_> = position.clues().iter().map(clue).collect();
    format!("{:?} {:?} {clues:?}", position.rules(), position.attempts())
}

/// A `max_attempts` of 0 means no limit.
fn start(rules: Rules, max_attempts: u16) -> Position {
    Position::start(rules, NonZeroU16::new(max_attempts))
}

/// Plays random guesses at a random secret until at most `most` secrets are left. The position
/// returned has `attempts_left` attempts, where 0 means no limit.
fn random_position(rules: Rules, most: usize, attempts_left: u16, rng: &mut StdRng) -> Position {
    let (secret, mut history) = (rules.draw(rng), Vec::new());
    let mut position = start(rules, 0);
    while position.secrets().len() > most {
        history.push(Turn::played(rules.draw(rng), secret));
        position = position.after(&history[history.len() - 1..]).unwrap();
    }
    if attempts_left == 0 {
        return position;
    }
    start(rules, history.len() as u16 + attempts_left).after(&history).unwrap()
}
