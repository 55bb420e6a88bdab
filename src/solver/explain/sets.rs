//! Turns and facts as the sets of codes that they allow, so that reasoning is work on bitsets.

use std::collections::HashMap;

use fixedbitset::{Block, FixedBitSet};

use crate::rules::{Claim, Code, Fact, Rules, Turn};
use crate::solver::columns::{Columns, slot_of};

/// A bit for each code of the rules, in ascending order.
pub type Set = FixedBitSet;

pub struct Sets {
    columns: Columns,
    /// Strongest first.
    facts: Vec<Fact>,
    by_fact: HashMap<Fact, Set>,
}

impl Sets {
    pub fn new(rules: Rules) -> Self {
        let codes: Vec<Code> = rules.codes().collect();
        let none = Set::with_capacity(codes.len());
        let mut having = vec![vec![none.clone(); rules.length.get()]; 10];
        for (index, code) in codes.iter().enumerate() {
            for (place, digit) in code.digits().enumerate() {
                having[usize::from(digit)][place].insert(index);
            }
        }
        let set_of = |Fact { digit, is }: Fact| {
            let by_place = &having[usize::from(digit)];
            let mut set = match is {
                Claim::At { place } | Claim::NotAt { place } => by_place[place - 1].clone(),
                Claim::Present | Claim::Absent => {
                    by_place.iter().fold(none.clone(), |anywhere, here| &anywhere | here)
                }
            };
            if matches!(is, Claim::NotAt { .. } | Claim::Absent) {
                set.toggle_range(..);
            }
            set
        };
        let facts = Fact::all(rules.length);
        let by_fact = facts.iter().map(|&fact| (fact, set_of(fact))).collect();
        Self { columns: Columns::new(codes), facts, by_fact }
    }

    pub fn everything(&self) -> Set {
        let mut set = Set::with_capacity(self.columns.codes().len());
        set.insert_range(..);
        set
    }

    pub fn of_fact(&self, fact: Fact) -> &Set {
        &self.by_fact[&fact]
    }

    /// The codes of which all these facts are true.
    pub fn of_facts(&self, facts: &[Fact]) -> Set {
        let mut set = self.everything();
        facts.iter().for_each(|&fact| set &= self.of_fact(fact));
        set
    }

    /// The secrets against which the turn's guess gets its score.
    pub fn of_turn(&self, turn: Turn) -> Set {
        let (slots, wanted) = (self.columns.scores(turn.guess), slot_of(turn));
        let block = |slots: &[u8]| {
            slots.iter().rev().fold(0, |bits, &slot| bits << 1 | Block::from(slot == wanted))
        };
        Set::with_capacity_and_blocks(slots.len(), slots.chunks(Block::BITS as usize).map(block))
    }

    /// Whether the fact is true of every code in the set.
    pub fn holds(&self, fact: Fact, set: &Set) -> bool {
        set.is_subset(self.of_fact(fact))
    }

    /// The facts that hold in `after` and not in `before`, strongest first.
    pub fn gained(&self, before: &Set, after: &Set) -> Vec<Fact> {
        let is_gained = |&fact: &Fact| self.holds(fact, after) && !self.holds(fact, before);
        self.facts.iter().copied().filter(is_gained).collect()
    }

    /// As [`Sets::gained`], without the facts that follow from those listed before them.
    pub fn gained_without_implied(&self, before: &Set, after: &Set) -> Vec<Fact> {
        let (mut facts, mut known) = (self.gained(before, after), before.clone());
        facts.retain(|&fact| {
            let is_new = !self.holds(fact, &known);
            known &= self.of_fact(fact);
            is_new
        });
        facts
    }
}
