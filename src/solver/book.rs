//! The opening book: plans too slow to prove during a request, precomputed by `generate`.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Position;
use super::cost::Cost;
use super::plan::Plan;
use super::relabel::Relabelling;
use super::symmetry::Symmetry;
use crate::rules::{Code, Rules};

pub const HEADING: &str = "\
# Written by the example `opening_book`.
# A line is a position, the plan for its best guess, and after each | the plan for another guess.
# Position: length, zero, repeats, hard if so, each guess=score, and the attempts left if they matter.
# Plan: guess, total, longest game, and games lost if any.
";

static BOOK: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    include_str!("book.txt").lines().filter_map(|line| line.split_once(" -> ")).collect()
});

pub fn best(position: &Position) -> Option<Plan> {
    plans(position).first().copied()
}

/// The plan for this guess, or for a mirror image of it.
pub fn starting_with(guess: Code, position: &Position) -> Option<Plan> {
    let symmetry = Symmetry::of(position);
    let mirrors = |plan: &Plan| symmetry.are_mirror_images(plan.guess, guess, position.secrets());
    plans(position).into_iter().find(mirrors)
}

/// Whether the book may list this position. Smaller ones are solved well within a hint's budget.
pub fn may_hold(position: &Position) -> bool {
    let (rules, secrets) = (position.rules(), position.secrets().len());
    matches!((rules.length.get(), rules.repeats, secrets), (3, _, 150..) | (4, false, 40..))
}

/// Returns the key that the position shares with its mirror images, and the plan relabelled for it.
pub fn entry(position: &Position, plan: Plan) -> (String, Plan) {
    let relabelling = Relabelling::to_lowest(position);
    (key(position, &relabelling), plan.relabelled(&relabelling))
}

/// Formats one line of the book. `plans` must have the best plan first.
pub fn line(key: &str, plans: &[Plan]) -> String {
    let plans: Vec<_> = plans.iter().map(write_plan).collect();
    format!("{key} -> {}\n", plans.join(" | "))
}

fn plans(position: &Position) -> Vec<Plan> {
    if !may_hold(position) {
        return Vec::new();
    }
    let relabelling = Relabelling::to_lowest(position);
    let Some(line) = BOOK.get(key(position, &relabelling).as_str()) else { return Vec::new() };
    let plans = line.split(" | ").filter_map(|plan| read_plan(plan, position.rules()));
    plans.map(|plan| plan.relabelled(&relabelling.inverse())).collect()
}

fn key(position: &Position, relabelling: &Relabelling) -> String {
    let rules = position.rules();
    let repeats = if rules.repeats { "repeats" } else { "distinct" };
    let hard = if rules.hard { " hard" } else { "" };
    let clues: String = (position.clues().iter())
        .map(|&turn| relabelling.apply_to_turn(turn))
        .map(|turn| format!(" {}={}", turn.guess, turn.score))
        .collect();
    let limit = position.attempts().limit().map(|left| format!(" in {left}")).unwrap_or_default();
    format!("{} {:?} {repeats}{hard}{clues}{limit}", rules.length, rules.zero)
}

fn write_plan(&Plan { guess, cost, longest, .. }: &Plan) -> String {
    let losses = if cost.losses() > 0 { format!(" {}", cost.losses()) } else { String::new() };
    format!("{guess} {} {longest}{losses}", cost.guesses())
}

fn read_plan(text: &str, rules: Rules) -> Option<Plan> {
    let mut words = text.split(' ');
    let guess = rules.read(&words.next()?.into()).ok()?;
    let mut numbers = words.map_while(|word| word.parse::<usize>().ok());
    let (total, longest, losses) = (numbers.next()?, numbers.next()?, numbers.next().unwrap_or(0));
    let cost = Cost::GUESS * total + Cost::LOSS * losses;
    Some(Plan { guess, cost, longest: longest as u16, proven: true })
}
