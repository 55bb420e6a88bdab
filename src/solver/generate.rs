//! Generates the opening book. Its chapters are independent, so each runs on its own thread.

use std::collections::BTreeMap;
use std::num::NonZeroU16;
use std::sync::atomic::AtomicBool;

use super::budget::{Budget, Stopped};
use super::exact::Search;
use super::plan::Plan;
use super::{Position, book, symmetry};
use crate::rules::{Code, Rules, Zero};

/// The book omits third turns with fewer secrets, because a hint's search can usually prove them.
const MIN_SECRETS_OF_A_THIRD_TURN: usize = 120;

#[derive(Clone, Copy)]
enum Chapter {
    /// The first move with three digits.
    Opening,
    /// The best strategy that begins with this guess, the other second guesses, and the best third.
    SecondTurns(Code),
    /// The best strategy under this attempt limit.
    Limit(NonZeroU16),
}

struct Writer<'a> {
    search: Search<'a>,
    entries: Vec<(String, Plan)>,
}

/// The text of `book.txt`.
pub fn generate_book() -> Option<String> {
    let chapters: Option<Vec<_>> = std::thread::scope(|scope| {
        let threads: Vec<_> = Rules::all()
            .flat_map(|rules| chapters(rules).into_iter().map(move |chapter| (rules, chapter)))
            .map(|(rules, chapter)| scope.spawn(move || write_chapter(rules, chapter)))
            .collect();
        threads.into_iter().map(|thread| thread.join().ok()?.ok()).collect()
    });
    let mut positions: BTreeMap<String, Vec<Plan>> = BTreeMap::new();
    for (key, plan) in chapters?.into_iter().flatten() {
        let plans = positions.entry(key).or_default();
        if !plans.contains(&plan) {
            plans.push(plan);
            plans.sort_by_key(|plan| plan.cost);
        }
    }
    let lines = positions.iter().map(|(key, plans)| book::line(key, plans));
    Some([book::HEADING.to_owned()].into_iter().chain(lines).collect())
}

/// The book omits tighter limits: they are quick to search with three digits, and too slow to prove
/// with four. Hard mode allows far fewer guesses, so its tighter limits can be proven.
fn chapters(rules: Rules) -> Vec<Chapter> {
    let limits = |limits: &'static [u16]| {
        limits.iter().filter_map(|&limit| NonZeroU16::new(limit)).map(Chapter::Limit)
    };
    match (rules.length.get(), rules.repeats) {
        (3, _) => limits(&[5, 6]).chain([Chapter::Opening]).collect(),
        (4, false) => {
            let openings = symmetry::one_guess_of_each_kind(&Position::start(rules, None));
            let limits = limits(match (rules.hard, rules.zero) {
                (true, _) => &[4, 5, 6],
                (false, Zero::NotFirst) => &[],
                (false, _) => &[6],
            });
            openings.into_iter().map(Chapter::SecondTurns).chain(limits).collect()
        }
        _ => Vec::new(),
    }
}

fn write_chapter(rules: Rules, chapter: Chapter) -> Result<Vec<(String, Plan)>, Stopped> {
    let never = AtomicBool::new(false);
    let search = Search::new(rules, Budget::new(u64::MAX, &never));
    let mut writer = Writer { search, entries: Vec::new() };
    let start = Position::start(rules, None);
    match chapter {
        Chapter::Opening => {
            let plan = writer.search.best(&start)?;
            writer.write(&start, plan);
        }
        Chapter::SecondTurns(opening) => {
            writer.write_guess(&start, opening)?;
            for position in start.outcomes(opening) {
                writer.write_strategy(&position)?;
                writer.write_second_guesses(&position)?;
            }
        }
        Chapter::Limit(attempts) => {
            writer.write_strategy(&Position::start(rules, Some(attempts)))?
        }
    }
    Ok(writer.entries)
}

impl Writer<'_> {
    fn write_strategy(&mut self, position: &Position) -> Result<(), Stopped> {
        if !book::may_hold(position) {
            return Ok(());
        }
        // Where the limit makes no difference, hints come from the plan for no limit.
        let unlimited = position.without_limit();
        let mut plan = self.search.best(&unlimited)?;
        let position = if plan.fits(position.attempts()) {
            &unlimited
        } else {
            plan = self.search.best(position)?;
            position
        };
        self.write(position, plan);
        position.outcomes(plan.guess).iter().try_for_each(|outcome| self.write_strategy(outcome))
    }

    /// Writes a plan for each kind of second guess. If a code may not begin with 0 there are ten
    /// times as many kinds, so only those that fit the first score are written.
    fn write_second_guesses(&mut self, position: &Position) -> Result<(), Stopped> {
        if !book::may_hold(position) {
            return Ok(());
        }
        for guess in symmetry::one_guess_of_each_kind(position) {
            let has_few_kinds = position.rules().zero != Zero::NotFirst;
            if position.could_be(guess) || (has_few_kinds && position.outcomes(guess).len() > 1) {
                self.write_guess(position, guess)?;
            }
        }
        Ok(())
    }

    fn write_guess(&mut self, position: &Position, guess: Code) -> Result<(), Stopped> {
        let mut then = Vec::new();
        for outcome in position.outcomes(guess) {
            let plan = self.search.best(&outcome)?;
            if outcome.secrets().len() >= MIN_SECRETS_OF_A_THIRD_TURN {
                self.write(&outcome, plan);
            }
            then.push(plan);
        }
        self.write(position, Plan::starting_with(guess, position.secrets().len(), &then));
        Ok(())
    }

    fn write(&mut self, position: &Position, plan: Plan) {
        self.entries.push(book::entry(position, plan));
    }
}
