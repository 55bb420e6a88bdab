//! English text for hints, grades and a review's summary.

use super::counted;
use crate::api::{HintView, SummaryView};
use crate::rules::Grade;
use crate::terminal::words::figures::{percent, points, tenths};

pub fn hint(hint: &HintView) -> String {
    let left = counted(hint.secrets_left, "secret is", "secrets are");
    let to_go =
        hint.expected_guesses.map(|guesses| format!("{guesses:.2} guesses to go on average"));
    let strength = match (to_go, hint.win_chance.flatten()) {
        (None, _) => "not proven best".into(),
        (Some(to_go), None) => format!("proven best; {to_go}"),
        (Some(to_go), Some(1.0)) => format!("proven best; 100% to win, {to_go}"),
        // Omit the average: lost games are cut short, so it would look too good.
        (Some(_), Some(chance)) => format!("proven best; {}", chance_to_win(&percent(chance))),
    };
    let probe = if hint.could_win { "" } else { " It cannot win, but it narrows the field." };
    format!("{left} still possible. Try {} ({strength}).{probe}", hint.guess)
}

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "best",
        Grade::Good => "good",
        Grade::Inaccuracy => "inaccuracy",
        Grade::Mistake => "mistake",
    }
}

pub fn chance_to_win(chance: &str) -> String {
    format!("{chance} to win")
}

/// Reports luck as a chance to win if the limit made a difference. A win on the last attempt may
/// save no guesses and still be very lucky.
pub fn skill_and_luck(summary: &SummaryView) -> String {
    let of_chance = |points| format!("{} of winning chance", counted(points, "point", "points"));
    let cost = match (tenths(summary.extra_guesses), points(summary.chance_lost).map(of_chance)) {
        (None, None) if summary.is_flawless() => "nothing".into(),
        (None, None) => "next to nothing".into(),
        (Some(guesses), None) => format!("{guesses} guesses"),
        (None, Some(chance)) => chance,
        (Some(guesses), Some(chance)) => format!("{guesses} guesses and {chance}"),
    };
    let luck = match (points(summary.chance_from_luck).map(of_chance), tenths(summary.luck)) {
        (Some(chance), _) if summary.chance_from_luck > Some(0.0) => {
            format!("A kind secret gave you {chance}")
        }
        (Some(chance), _) => format!("An unkind secret cost you {chance}"),
        (None, Some(guesses)) if summary.luck > 0.0 => {
            format!("A kind secret saved you {guesses} guesses")
        }
        (None, Some(guesses)) => format!("An unkind secret cost you {guesses} guesses"),
        (None, None) => "The secret was neither kind nor unkind".into(),
    };
    let mark = if summary.proven { "" } else { " (estimate)" };
    format!("Your choices cost {cost}. {luck}{mark}.")
}
