//! The solver's results and costs: `cargo bench --bench solver [-- PART...]`. Add `--hard` for hard mode.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

mod computer;
mod contest;
mod costs;
mod explanations;
mod skill;
mod strategies;
mod verdicts;

use std::num::NonZeroU16;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use number_baseball::internal::{Code, Position, Rules, Turn};

static NEVER: AtomicBool = AtomicBool::new(false);

const PARTS: [(&str, fn()); 11] = [
    ("totals", strategies::totals),
    ("wins", strategies::wins),
    ("hints", costs::hints),
    ("reviews", costs::reviews),
    ("proofs", verdicts::proofs),
    ("estimates", verdicts::estimates),
    ("explanations", explanations::explanations),
    ("riddles", explanations::riddles),
    ("computer", computer::computer),
    ("contest", contest::rounds_to_tell_apart),
    ("skill", skill::contests),
];

fn main() {
    let asked: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with("--")).collect();
    for (name, measure) in PARTS {
        if asked.is_empty() || asked.iter().any(|word| word == name) {
            println!("\n{name}");
            measure();
        }
    }
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!("\n{}", status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or_default());
}

/// The default rules come first.
fn rule_sets() -> impl Iterator<Item = Rules> {
    let hard = std::env::args().any(|word| word == "--hard");
    Rules::all().filter(move |rules| rules.hard == hard)
}

fn name(rules: Rules) -> String {
    format!(
        "  {} digits, zero {:<8} repeats {:<5}",
        rules.length,
        format!("{:?}", rules.zero),
        rules.repeats
    )
}

fn summary(mut times: Vec<Duration>) -> String {
    times.sort();
    format!(
        "{:5} timed, median {:>9.2?}, worst {:>9.2?}",
        times.len(),
        times[times.len() / 2],
        times[times.len() - 1]
    )
}

/// A limit of 0 is none.
fn start(rules: Rules, limit: u16) -> Position {
    Position::start(rules, NonZeroU16::new(limit))
}

/// Plays until the secret is found or the attempts run out. `choose` is given the turns so far.
fn play(
    rules: Rules,
    limit: u16,
    secret: Code,
    mut choose: impl FnMut(&Position, &[Turn]) -> Code,
) -> Vec<Turn> {
    let (mut position, mut history) = (start(rules, limit), Vec::new());
    loop {
        let turn = Turn::played(choose(&position, &history), secret);
        history.push(turn);
        if turn.guess == secret || history.len() == usize::from(limit) {
            return history;
        }
        position = position.after(&[turn]).unwrap();
    }
}
