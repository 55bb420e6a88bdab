//! Lists the sentences of an explanation and of a riddle, which each language translates.
//! `web/src/text/reasoning/sentences.ts` puts the page's together in the same way.

use std::collections::BTreeMap;

use super::Words;
use crate::api::ClueView;
use crate::rules::{Claim, Fact, OtherCase, RiddleLevel, Step};

/// What the turns are called: a game has guesses, and a riddle has clues.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TurnName {
    Guess,
    Clue,
}

/// A turn with its number.
pub type Cited<'a> = (usize, &'a ClueView);

pub enum Sentence<'a> {
    ScoredSo(Cited<'a>, Vec<Clause>),
    Scored(Cited<'a>),
    Together(Vec<Cited<'a>>),
    Given(Vec<Clause>),
    Suppose(Vec<Clause>),
    Then(usize, Vec<Clause>),
    Breaks(usize),
    So(Vec<Clause>),
    Also(Vec<Clause>),
    InEveryCase(Vec<Clause>),
    AllShow(Vec<Clause>),
    OneChoiceLeft(Vec<Clause>),
}

/// Some digits, and what is true of each of them.
pub struct Clause {
    pub digits: Vec<u8>,
    pub are: Predicate,
}

/// Clauses are said in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Predicate {
    At(usize),
    Absent,
    Present,
    OnlyAt(usize),
    NotAt(Vec<usize>),
}

#[derive(Clone, Copy)]
pub enum RiddleLine<'a> {
    Title(RiddleLevel),
    Clue(&'a ClueView),
    Link(&'a str),
    StepOf(usize, usize),
    Breaks(usize),
    SoSecretIs(&'a str),
    SeveralAnswers(usize),
    NoAnswer(usize),
}

/// The turns that an explanation is about.
pub struct Reasoning<'a> {
    pub history: &'a [ClueView],
    pub name: TurnName,
    pub length: usize,
}

impl Reasoning<'_> {
    pub fn tell(&self, step: &Step, words: &dyn Words) -> String {
        let worded = |sentence| words.sentence(sentence, self.name);
        self.sentences(step).into_iter().map(worded).collect::<Vec<_>>().join(" ")
    }

    /// The end of a riddle's solution. The steps leave out a place for which only one digit remains.
    pub fn conclude(&self, secret: &str, steps: &[Step], words: &dyn Words) -> String {
        let digits = secret.chars().filter_map(|digit| digit.to_digit(10));
        let untold: Vec<_> = (1..)
            .zip(digits)
            .map(|(place, digit)| Fact { digit: digit as u8, is: Claim::At { place } })
            .filter(|fact| steps.iter().all(|step| !step.facts.contains(fact)))
            .collect();
        let ending = words.riddle_line(RiddleLine::SoSecretIs(secret));
        if untold.is_empty() {
            return ending;
        }
        let last_choice = Sentence::OneChoiceLeft(self.clauses(&untold));
        format!("{} {ending}", words.sentence(last_choice, self.name))
    }

    fn sentences(&self, step: &Step) -> Vec<Sentence<'_>> {
        let cite = |&turn: &usize| Some((turn, self.history.get(turn.checked_sub(1)?)?));
        let turns: Vec<_> = step.turns.iter().filter_map(cite).collect();
        let facts = self.clauses(&step.facts);
        let (opening, ending) = match (&turns[..], &step.other_case) {
            ([turn], _) if step.given.is_empty() => return vec![Sentence::ScoredSo(*turn, facts)],
            ([turn], _) => (Sentence::Scored(*turn), vec![Sentence::So(facts)]),
            (many, _) if many.len() > Step::MAX_TURNS => return vec![Sentence::AllShow(facts)],
            (_, Some(case)) => (Sentence::Together(turns), self.other_case(case, &step.facts)),
            (_, None) => (Sentence::Together(turns), vec![Sentence::InEveryCase(facts)]),
        };
        let given = (!step.given.is_empty()).then(|| Sentence::Given(self.clauses(&step.given)));
        [opening].into_iter().chain(given).chain(ending).collect()
    }

    fn other_case(&self, case: &OtherCase, facts: &[Fact]) -> Vec<Sentence<'_>> {
        let proven = case.suppose.opposite();
        let others: Vec<_> = facts.iter().copied().filter(|&fact| fact != proven).collect();
        let mut sentences = vec![Sentence::Suppose(self.clauses(&[case.suppose]))];
        sentences.extend(
            case.then.iter().map(|link| Sentence::Then(link.turn, self.clauses(&link.facts))),
        );
        sentences.extend([Sentence::Breaks(case.breaks), Sentence::So(self.clauses(&[proven]))]);
        sentences.extend((!others.is_empty()).then(|| Sentence::Also(self.clauses(&others))));
        sentences
    }

    /// Digits of which the same is true share a clause.
    fn clauses(&self, facts: &[Fact]) -> Vec<Clause> {
        let mut clauses: BTreeMap<Predicate, Vec<u8>> = BTreeMap::new();
        for digit in 0..10 {
            let mut add = |predicate| clauses.entry(predicate).or_default().push(digit);
            let claims = || facts.iter().filter(|fact| fact.digit == digit).map(|fact| fact.is);
            for claim in claims() {
                match claim {
                    Claim::At { place } => add(Predicate::At(place)),
                    Claim::Absent => add(Predicate::Absent),
                    Claim::Present => add(Predicate::Present),
                    Claim::NotAt { .. } => {}
                }
            }
            let is_barred = |&place: &usize| claims().any(|claim| claim == Claim::NotAt { place });
            let (barred, free): (Vec<_>, Vec<_>) = (1..=self.length).partition(is_barred);
            match free[..] {
                [place] => add(Predicate::OnlyAt(place)),
                _ if barred.is_empty() => {}
                _ => add(Predicate::NotAt(barred)),
            }
        }
        clauses.into_iter().map(|(are, digits)| Clause { digits, are }).collect()
    }
}
