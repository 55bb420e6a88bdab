//! Judges each turn of a game, within one budget of work.

use std::sync::atomic::AtomicBool;

use super::budget::{self, Stopped};
use super::choice::{Choice, rough_plan};
use super::cost::Cost;
use super::grade::Judgement;
use super::plan::Plan;
use super::planner::Planner;
use super::summary::{Outlook, Summary};
use super::{Contradiction, Effort, Position, Solver, heuristic};
use crate::rules::{Grade, KnownDigit, Rules, Turn};

/// A review starts no new search after this much work. A search that is running is not cut short.
const REVIEW_WORK: u64 = 950_000_000;
/// This many opening turns are graded even if the budget has run out.
const TURNS_ALWAYS_GRADED: usize = 12;
/// A hint for at most this many secrets takes almost no work.
const FEW_SECRETS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub turns: Vec<ReviewedTurn>,
    /// `None` unless there are turns, and every one has a judgement.
    pub summary: Option<Summary>,
    pub is_under_limit: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedTurn {
    pub turn: Turn,
    pub secrets_before: usize,
    pub secrets_after: usize,
    pub could_win: bool,
    /// The hint before this turn.
    pub best: Option<Plan>,
    pub judgement: Option<Judgement>,
    /// What is known after this turn, if that is more than before it.
    pub digits: Option<Vec<KnownDigit>>,
}

struct Reviewer<'a> {
    planner: Planner<'a>,
    cancelled: &'a AtomicBool,
    turns_always_graded: usize,
    work_on_estimates: u64,
}

impl Solver {
    pub fn review(
        &self,
        start: Position,
        history: &[Turn],
        cancelled: &AtomicBool,
    ) -> Result<Review, Contradiction> {
        self.review_grading(TURNS_ALWAYS_GRADED, start, history, cancelled)
    }

    /// The guesses that a game's choices take on average: `par` + `extra_guesses` of its review with no
    /// limit on attempts. Every turn is graded, so the history must be short. An empty one gives `None`.
    pub fn expected_guesses(
        &self,
        rules: Rules,
        history: &[Turn],
        cancelled: &AtomicBool,
    ) -> Option<f64> {
        let review =
            self.review_grading(history.len(), Position::start(rules, None), history, cancelled);
        review.ok()?.summary.map(|summary| summary.par + summary.extra_guesses)
    }

    fn review_grading(
        &self,
        turns_always_graded: usize,
        start: Position,
        history: &[Turn],
        cancelled: &AtomicBool,
    ) -> Result<Review, Contradiction> {
        let after = start.after_each(history)?;
        let before = [&start].into_iter().chain(&after);
        let choices: Vec<_> = (history.iter().zip(before).zip(&after))
            .map(|((&turn, before), after)| Choice { turn, before, after })
            .collect();
        let mut turns: Vec<_> = choices.iter().map(ReviewedTurn::unjudged).collect();
        let planner = Planner::new(&self.cache, Effort::Slow, cancelled);
        let mut reviewer =
            Reviewer { planner, cancelled, turns_always_graded, work_on_estimates: 0 };
        let summary = reviewer.judge(&choices, &mut turns).ok().flatten();
        Ok(Review { turns, summary, is_under_limit: start.attempts().limit().is_some() })
    }

    /// The grade that a turn would get without proofs. The benchmark compares it to the proven one.
    pub fn estimated_grade(&self, before: &Position, turn: Turn) -> Option<Grade> {
        let after = &before.clone().after(&[turn]).ok()?;
        let (choice, hint) = (Choice { turn, before, after }, heuristic::good_plan(before).0);
        let at_a_glance = choice.judge_at_a_glance(Some(hint));
        Some(at_a_glance.unwrap_or_else(|| choice.estimate(Some(hint)).0).grade)
    }
}

impl ReviewedTurn {
    fn unjudged(choice: &Choice) -> Self {
        Self {
            turn: choice.turn,
            secrets_before: choice.before.secrets().len(),
            secrets_after: choice.after.secrets().len(),
            could_win: choice.before.could_be(choice.turn.guess),
            best: None,
            judgement: None,
            digits: digits_learned(choice),
        }
    }
}

fn digits_learned(Choice { before, after, .. }: &Choice) -> Option<Vec<KnownDigit>> {
    if after.secrets().len() == before.secrets().len() {
        return None;
    }
    let digits = KnownDigit::among(after.secrets());
    (digits != KnownDigit::among(before.secrets())).then_some(digits)
}

impl Reviewer<'_> {
    /// Finds the hints, then proves what it can, and estimates the rest.
    fn judge(
        &mut self,
        choices: &[Choice],
        turns: &mut [ReviewedTurn],
    ) -> Result<Option<Summary>, Stopped> {
        for index in order_of_hints(turns) {
            let position = choices[index].before;
            turns[index].best = Plan::obvious(position.secrets(), position.attempts());
            if self.has_work_left()? {
                turns[index].best = Some(self.planner.best(position)?);
            }
        }
        // Late positions are the cheapest to prove.
        for (choice, turn) in choices.iter().zip(turns.iter_mut()).rev() {
            turn.judgement = choice.judge_at_a_glance(turn.best);
            if turn.judgement.is_none()
                && let Some(best) = turn.best.filter(|best| best.proven)
                && let Some(played) = self.prove(choice)?
            {
                let secrets = turn.secrets_before;
                turn.judgement = Some(Judgement::comparing(played, best.cost, secrets, true));
            }
        }
        for (index, (choice, turn)) in choices.iter().zip(turns.iter_mut()).enumerate() {
            if turn.judgement.is_none()
                && (self.has_work_left()? || index < self.turns_always_graded)
            {
                let (judgement, work) = choice.estimate(turn.best);
                turn.judgement = Some(judgement);
                self.work_on_estimates += work;
            }
        }
        self.sum_up(choices, turns)
    }

    /// The cost of the guess played, with the best play after it.
    fn prove(&mut self, choice: &Choice) -> Result<Option<Cost>, Stopped> {
        if let Some(plan) = choice.in_the_book() {
            return Ok(Some(plan.cost));
        }
        let mut then = Vec::new();
        for outcome in choice.outcomes_largest_first() {
            let mut plan = Plan::obvious(outcome.secrets(), outcome.attempts());
            if plan.is_none() && self.has_work_left()? {
                plan = self.planner.proven(&outcome)?;
            }
            let Some(plan) = plan else { return Ok(None) };
            then.push(plan);
        }
        Ok(Some(Plan::starting_with(choice.turn.guess, choice.before.secrets().len(), &then).cost))
    }

    fn sum_up(
        &mut self,
        choices: &[Choice],
        turns: &[ReviewedTurn],
    ) -> Result<Option<Summary>, Stopped> {
        let judgements: Option<Vec<_>> = turns.iter().map(|turn| turn.judgement).collect();
        let (Some(judgements), Some(first), Some(last)) =
            (judgements, choices.first(), choices.last())
        else {
            return Ok(None);
        };
        let start = self.outlook(first.before, turns[0].best)?;
        // A game that was given up is valued by the best play from its last position.
        let end = if last.turn.wins() { Outlook::WON } else { self.outlook(last.after, None)? };
        Ok(Some(Summary::new(start, &judgements, end)))
    }

    fn outlook(&mut self, position: &Position, hint: Option<Plan>) -> Result<Outlook, Stopped> {
        let best = match hint {
            Some(hint) => hint,
            None if self.has_work_left()? => self.planner.best(position)?,
            None => rough_plan(position),
        };
        Ok(Outlook::new(position, best))
    }

    fn has_work_left(&self) -> Result<bool, Stopped> {
        if budget::is_set(self.cancelled) {
            return Err(Stopped);
        }
        Ok(self.planner.work_done() + self.work_on_estimates < REVIEW_WORK)
    }
}

/// Orders the turns for finding hints, since the budget may run out. Recognising a best guess needs
/// its turn's hint. Best guesses rule out many secrets, so turns that did so come earlier.
fn order_of_hints(turns: &[ReviewedTurn]) -> Vec<usize> {
    let mut order: Vec<_> = (0..turns.len()).collect();
    order.sort_by_key(|&index| {
        let ReviewedTurn { secrets_before, secrets_after, .. } = turns[index];
        let percent_left = 100 * secrets_after / secrets_before;
        (index >= TURNS_ALWAYS_GRADED, secrets_before > FEW_SECRETS, percent_left)
    });
    order
}
