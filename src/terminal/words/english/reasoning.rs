//! English text for explanations and riddles.

use super::counted;
use crate::api::ClueView;
use crate::ordinal::ordinal;
use crate::rules::RiddleLevel;
use crate::terminal::words::reasoning::{Cited, Clause, Predicate, RiddleLine, Sentence, TurnName};

pub fn sentence(sentence: Sentence, name: TurnName) -> String {
    let (one, many) = match name {
        TurnName::Guess => ("guess", "guesses"),
        TurnName::Clue => ("clue", "clues"),
    };
    match sentence {
        Sentence::ScoredSo(turn, facts) => format!("{}, so {}.", scored(turn, name), that(&facts)),
        Sentence::Scored(turn) => format!("{}.", scored(turn, name)),
        Sentence::Together(turns) => {
            let turns = turns.iter().map(|(number, turn)| format!("{number} ({})", turn.guess));
            format!("Look at {many} {} together.", listed(turns, "and"))
        }
        Sentence::Given(facts) => format!("We know that {}.", that(&facts)),
        Sentence::Suppose(facts) => format!("Suppose that {}.", that(&facts)),
        Sentence::Then(turn, facts) => format!("Then {one} {turn} shows that {}.", that(&facts)),
        Sentence::Breaks(turn) => format!("But then {one} {turn} does not fit."),
        Sentence::So(facts) => format!("So {}.", that(&facts)),
        Sentence::Also(facts) => format!("These {many} also show that {}.", that(&facts)),
        Sentence::InEveryCase(facts) => {
            format!("Try each way to fit them. You always find that {}.", that(&facts))
        }
        Sentence::OneChoiceLeft(facts) => format!("That leaves only one choice: {}.", that(&facts)),
        Sentence::AllShow(facts) => format!("All the {many} together show that {}.", that(&facts)),
    }
}

pub fn riddle_line(line: RiddleLine) -> String {
    match line {
        RiddleLine::Title(RiddleLevel::Easy) => "An easy riddle.".into(),
        RiddleLine::Title(RiddleLevel::Normal) => "A normal riddle.".into(),
        RiddleLine::Title(RiddleLevel::Hard) => "A hard riddle.".into(),
        RiddleLine::Clue(clue) => wording(clue),
        RiddleLine::Link(link) => format!("Its link: {link}"),
        RiddleLine::StepOf(step, steps) => format!("Step {step} of {steps}."),
        RiddleLine::Breaks(clue) => format!("That does not fit clue {clue}."),
        RiddleLine::SoSecretIs(secret) => format!("So the secret is {secret}."),
        RiddleLine::SeveralAnswers(count) => format!("This riddle has {count} answers, not one."),
        RiddleLine::NoAnswer(clue) => {
            format!("This riddle has no answer: nothing fits the clues up to clue {clue}.")
        }
    }
}

fn scored((number, turn): Cited, name: TurnName) -> String {
    let ClueView { guess, ball, strike } = turn;
    let some = |count: u8, one, many| match count {
        0 => format!("no {many}"),
        _ => counted(count.into(), one, many),
    };
    match (name, ball, strike) {
        (TurnName::Clue, ..) => format!("Clue {number} ({guess}) says that {}", wording(turn)),
        (_, 0, 0) => format!("Guess {number} scored nothing"),
        _ => format!(
            "Guess {number} ({guess}) scored {} and {}",
            some(*ball, "ball", "balls"),
            some(*strike, "strike", "strikes")
        ),
    }
}

/// A score in the words of a lock puzzle.
fn wording(&ClueView { ball, strike, .. }: &ClueView) -> String {
    let number =
        |count: u8| ["one", "two", "three", "four", "five"][usize::from(count.clamp(1, 5)) - 1];
    let places = |count| if count == 1 { "place" } else { "places" };
    let right = match ball.saturating_add(strike) {
        0 => return "no digit is right".into(),
        1 => "one digit is right".into(),
        count => format!("{} digits are right", number(count)),
    };
    match (ball, strike) {
        (_, 0) => format!("{right} but in the wrong {}", places(ball)),
        (0, _) => format!("{right} and in the right {}", places(strike)),
        (_, 1) => format!("{right}, but only one is in the right place"),
        _ => format!("{right}, but only {} are in the right places", number(strike)),
    }
}

/// Semicolons keep a list of digits apart from the clause before it.
fn that(clauses: &[Clause]) -> String {
    let mut parts: Vec<_> = clauses.iter().map(clause).collect();
    let separator = if parts.iter().any(|part| part.contains(',')) { "; " } else { ", " };
    if let [_, .., last] = &mut parts[..] {
        last.insert_str(0, "and ");
    }
    parts.join(separator)
}

fn clause(Clause { digits, are }: &Clause) -> String {
    let nth = |&place: &usize| ordinal(place).unwrap_or_default().to_owned();
    let subject = listed(digits.iter().map(u8::to_string), "and");
    let is = if digits.len() == 1 { "is" } else { "are" };
    match are {
        Predicate::At(place) => format!("{subject} {is} {}", nth(place)),
        Predicate::Absent => format!("{subject} {is} out"),
        Predicate::Present => format!("{subject} {is} in the secret"),
        Predicate::OnlyAt(place) => format!("{subject} {is} either {} or out", nth(place)),
        Predicate::NotAt(places) => {
            format!("{subject} {is} not {}", listed(places.iter().map(nth), "or"))
        }
    }
}

fn listed(items: impl Iterator<Item = String>, conjunction: &str) -> String {
    match &items.collect::<Vec<_>>()[..] {
        [others @ .., last] if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        one => one.concat(),
    }
}
