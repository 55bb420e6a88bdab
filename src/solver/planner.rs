//! Finds plans for one request: in the book, in the cache, by a search or by an estimate.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;

use super::budget::{self, Budget, Stopped};
use super::cache::{Cache, CacheKey, Finding, Method};
use super::exact::Search;
use super::plan::Plan;
use super::relabel::Relabelling;
use super::{Effort, Position, book, heuristic};

/// The work budget for proving one position. Three-digit games without a limit are exempt.
const SEARCH_WORK: u64 = 260_000_000;
/// The work budget of a quick hint: about five milliseconds.
const QUICK_WORK: u64 = 5_000_000;
/// A deep search of four or five digits is skipped above this many possible secrets, because it
/// never finishes within `SEARCH_WORK`.
const MAX_SECRETS_SEARCHED: usize = 600;

/// The solver's state for one request. Its methods fail with `Stopped` if the request is cancelled,
/// or if the effort is `Quick` and the answer needs a long search.
pub struct Planner<'a> {
    cache: &'a Cache,
    effort: Effort,
    cancelled: &'a AtomicBool,
    /// This request's findings, so that a position repeated in a long game is charged only once.
    answered: HashMap<CacheKey, Finding>,
    spent: u64,
}

impl<'a> Planner<'a> {
    pub fn new(cache: &'a Cache, effort: Effort, cancelled: &'a AtomicBool) -> Self {
        Self { cache, effort, cancelled, answered: HashMap::new(), spent: 0 }
    }

    pub fn work_done(&self) -> u64 {
        self.spent
    }

    /// The best plan if it can be proven, and otherwise a good one.
    pub fn best(&mut self, position: &Position) -> Result<Plan, Stopped> {
        match self.proven(position)? {
            Some(plan) => Ok(plan),
            None => self.plan_by(Method::Estimate, position)?.ok_or(Stopped),
        }
    }

    pub fn proven(&mut self, position: &Position) -> Result<Option<Plan>, Stopped> {
        self.plan_by(Method::Proof, position)
    }

    /// Most limits are too generous to matter, so the plan for no limit is tried first.
    fn plan_by(&mut self, method: Method, position: &Position) -> Result<Option<Plan>, Stopped> {
        let attempts = position.attempts();
        if let Some(plan) = Plan::obvious(position.secrets(), attempts) {
            return Ok(Some(plan));
        }
        let mut work_left = SEARCH_WORK;
        if attempts.limit().is_some() && !attempts.are_few() && book::best(position).is_none() {
            let Finding { plan, work } = self.find(method, &position.without_limit(), work_left)?;
            if plan.is_none_or(|plan| plan.fits(attempts)) {
                return Ok(plan);
            }
            work_left = work_left.saturating_sub(work);
        }
        Ok(self.find(method, position, work_left)?.plan)
    }

    fn find(&mut self, method: Method, position: &Position, work: u64) -> Result<Finding, Stopped> {
        let question = CacheKey::new(method, position);
        if let Some(&finding) = self.answered.get(&question) {
            return Ok(finding);
        }
        let finding = match book::best(position) {
            Some(plan) => Finding { plan: Some(plan), work: 0 },
            None => {
                let relabelling = Relabelling::for_opening_of(position);
                let Finding { plan, work } =
                    self.recall_or_work_out(method, &position.relabelled(&relabelling), work)?;
                Finding { plan: plan.map(|plan| plan.relabelled(&relabelling.inverse())), work }
            }
        };
        self.spent += finding.work;
        self.answered.insert(question, finding);
        Ok(finding)
    }

    fn recall_or_work_out(
        &self,
        method: Method,
        position: &Position,
        work: u64,
    ) -> Result<Finding, Stopped> {
        let question = CacheKey::new(method, position);
        if let Some(finding) = self.cache.get(&question) {
            return Ok(finding);
        }
        let finding = match (method, self.effort) {
            (Method::Proof, _) => self.search(position, work)?,
            (Method::Estimate, Effort::Quick) => return Err(Stopped),
            (Method::Estimate, Effort::Slow) => {
                let (plan, work) = heuristic::good_plan(position);
                Finding { plan: Some(plan), work }
            }
        };
        self.cache.keep(question, finding);
        Ok(finding)
    }

    /// Each search starts with an empty memo, so the same position always gets the same answer.
    fn search(&self, position: &Position, work: u64) -> Result<Finding, Stopped> {
        let (rules, attempts) = (position.rules(), position.attempts());
        let is_short = rules.length.get() == 3;
        if !is_short && !attempts.are_few() && position.secrets().len() > MAX_SECRETS_SEARCHED {
            return Ok(Finding { plan: None, work: 0 });
        }
        let limit = match self.effort {
            _ if is_short && attempts.limit().is_none() => u64::MAX,
            Effort::Quick => work.min(QUICK_WORK),
            Effort::Slow => work,
        };
        let mut search = Search::new(rules, Budget::new(limit, self.cancelled));
        let plan = search.best(position).ok();
        if plan.is_none() && (self.effort == Effort::Quick || budget::is_set(self.cancelled)) {
            return Err(Stopped);
        }
        Ok(Finding { plan, work: search.work_done().min(limit) })
    }
}
