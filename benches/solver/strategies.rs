//! Follows the hints against every secret. The count uses the rules' scorer, not the solver's.

use number_baseball::internal::{Position, Rules, Solver};

use crate::{NEVER, name, rule_sets, start};

#[derive(Default)]
struct Tally {
    wins: usize,
    guesses: usize,
    longest: u16,
    unproven_hints: usize,
}

impl Tally {
    fn of(rules: Rules, limit: u16, solver: &Solver) -> Self {
        let mut tally = Self::default();
        tally.follow(solver, &start(rules, limit), 1, limit);
        tally
    }

    fn follow(&mut self, solver: &Solver, position: &Position, attempt: u16, limit: u16) {
        let hint = solver.hint(position, &NEVER);
        self.wins += usize::from(position.secrets().contains(&hint.guess));
        self.guesses += position.secrets().len();
        self.longest = self.longest.max(attempt);
        self.unproven_hints += usize::from(hint.cost.is_none());
        if attempt != limit {
            for next in position.outcomes(hint.guess) {
                self.follow(solver, &next, attempt + 1, limit);
            }
        }
    }
}

pub fn totals() {
    for rules in rule_sets() {
        let Tally { wins, guesses, longest, unproven_hints } =
            Tally::of(rules, 0, &Solver::default());
        println!(
            "{} {wins:6} secrets, {guesses:6} guesses, {:.3} a game, longest {longest}, \
             {unproven_hints} hints not proven",
            name(rules),
            guesses as f64 / wins as f64
        );
    }
}

pub fn wins() {
    let is_listed =
        |rules: &Rules| matches!((rules.length.get(), rules.repeats), (3, _) | (4, false));
    for rules in rule_sets().filter(is_listed) {
        let solver = Solver::default();
        println!("{}", name(rules));
        for limit in 2..=7 {
            let Tally { wins, guesses, unproven_hints, .. } = Tally::of(rules, limit, &solver);
            println!(
                "    in {limit}: {wins:4} wins, {guesses:5} guesses, {unproven_hints} hints not proven"
            );
        }
    }
}
