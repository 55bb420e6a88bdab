//! Says why a step holds: which earlier facts it needs, and how the other case fails.

use super::search::{Clue, Deduction, fitting};
use super::sets::{Set, Sets};
use super::without_spares;
use crate::rules::{Consequence, Fact, OtherCase};

/// A longer chain is no easier to follow than the bare result.
const MAX_CONSEQUENCES: usize = 3;

/// The earlier facts without which the step would not follow. The weakest are left out first.
pub fn facts_needed(sets: &Sets, step: &Deduction, earlier: &[Fact]) -> Vec<Fact> {
    let mut earlier = earlier.to_vec();
    earlier.sort_by_key(|fact| (fact.is, fact.digit));
    let proven = sets.of_facts(&step.facts);
    without_spares(earlier, |given| {
        fitting(sets.of_facts(given), step.clues.iter().copied()).is_subset(&proven)
    })
}

/// Supposes that one of the step's facts is false, and follows that one clue at a time until a clue
/// can no longer be true. It takes the strongest fact for which that works, and the shortest chain.
pub fn other_case(sets: &Sets, step: &Deduction, given: &[Fact]) -> Option<OtherCase> {
    if step.clues.len() == 1 {
        return None;
    }
    step.facts.iter().find_map(|fact| {
        let suppose = fact.opposite();
        let start = &sets.of_facts(given) & sets.of_fact(suppose);
        let chain = |length| chain_from(sets, &step.clues, &start, length);
        let Chain { links, broken } = (1..=MAX_CONSEQUENCES).find_map(chain)?;
        let links = without_spares(links, |links| leads_to_break(sets, &start, links, broken));
        let consequence = |links: &[Link]| Consequence {
            turn: links[0].clue.turn,
            facts: links.iter().map(|link| link.fact).collect(),
        };
        let then = links.chunk_by(Link::shares_clue_with).map(consequence).collect();
        Some(OtherCase { suppose, then, breaks: broken.turn })
    })
}

struct Chain<'a> {
    links: Vec<Link<'a>>,
    /// No code fits both this clue and the links' facts.
    broken: &'a Clue,
}

/// A fact, and the one clue from which it follows.
#[derive(Clone, Copy)]
struct Link<'a> {
    clue: &'a Clue,
    fact: Fact,
}

impl Link<'_> {
    fn shares_clue_with(&self, other: &Self) -> bool {
        self.clue.turn == other.clue.turn
    }
}

/// A chain that draws facts from `length` clues in turn, and then breaks one.
fn chain_from<'a>(
    sets: &Sets,
    clues: &[&'a Clue],
    known: &Set,
    length: usize,
) -> Option<Chain<'a>> {
    if length == 0 {
        let broken = clues.iter().find(|clue| known.is_disjoint(&clue.fits))?;
        return Some(Chain { links: Vec::new(), broken });
    }
    clues.iter().find_map(|&clue| {
        let facts = sets.gained_without_implied(known, &(known & &clue.fits));
        if facts.is_empty() {
            return None;
        }
        let mut chain = chain_from(sets, clues, &(known & &sets.of_facts(&facts)), length - 1)?;
        chain.links.splice(..0, facts.into_iter().map(|fact| Link { clue, fact }));
        Some(chain)
    })
}

fn leads_to_break(sets: &Sets, start: &Set, links: &[Link], broken: &Clue) -> bool {
    let mut known = start.clone();
    for Link { clue, fact } in links {
        if !sets.holds(*fact, &(&known & &clue.fits)) {
            return false;
        }
        known &= sets.of_fact(*fact);
    }
    known.is_disjoint(&broken.fits)
}
