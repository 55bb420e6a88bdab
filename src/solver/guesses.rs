//! Lists the guesses that a search has to try, leaving out mirror images.

use std::collections::HashMap;
use std::rc::Rc;

use super::budget::{Budget, Stopped};
use super::columns::Columns;
use super::symmetry::{Interchangeable, Symmetry};
use crate::rules::{Code, Rules};

/// This many guesses take about 10 MB.
const MAX_GUESSES_KEPT: usize = 500_000;

/// Caches the lists of guesses worth trying, because a search needs only a few different ones.
pub struct Guesses {
    rules: Rules,
    /// Every code, filled lazily because many small positions are solved without it.
    all: Vec<Code>,
    lists: HashMap<Interchangeable, Rc<Columns>>,
    kept: usize,
}

impl Guesses {
    pub fn new(rules: Rules) -> Self {
        Self { rules, all: Vec::new(), lists: HashMap::new(), kept: 0 }
    }

    /// One allowed guess of each kind that `symmetry` tells apart, ascending.
    pub fn worth_trying(
        &mut self,
        secrets: &[Code],
        symmetry: &Symmetry,
        budget: &mut Budget,
    ) -> Result<Rc<Columns>, Stopped> {
        let work_to_mirror = 20 + 20 * symmetry.mirror_count().min(4);
        if self.rules.hard {
            budget.spend(secrets.len() * (30 + work_to_mirror))?;
            return Ok(Rc::new(Columns::new(symmetry.one_of_each_kind(secrets, secrets))));
        }
        let alike = symmetry.alike(secrets);
        let list = self.list_for(alike, budget)?;
        if symmetry.mirror_count() == 0 {
            return Ok(list);
        }
        budget.spend(list.codes().len() * work_to_mirror)?;
        let kept = list.codes().iter().copied().filter(|&guess| symmetry.is_lowest(guess, alike));
        Ok(Rc::new(Columns::new(kept.collect())))
    }

    fn list_for(
        &mut self,
        alike: Interchangeable,
        budget: &mut Budget,
    ) -> Result<Rc<Columns>, Stopped> {
        if let Some(list) = self.lists.get(&alike) {
            return Ok(Rc::clone(list));
        }
        if self.all.is_empty() {
            self.all = self.rules.codes().collect();
            budget.spend(work_to_list(self.rules))?;
        }
        budget.spend(self.all.len() * 30)?;
        if self.kept > MAX_GUESSES_KEPT {
            self.lists.clear();
            self.kept = 0;
        }
        let kept = self.all.iter().copied().filter(|&guess| alike.is_lowest(guess));
        let list = Rc::new(Columns::new(kept.collect()));
        self.kept += list.codes().len();
        self.lists.insert(alike, Rc::clone(&list));
        Ok(list)
    }
}

/// The work of going through every code that the rules allow.
pub fn work_to_list(rules: Rules) -> usize {
    50 * 10_usize.pow(rules.length.get() as u32)
}
