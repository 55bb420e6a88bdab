//! Korean text for hints, grades and a review's summary.

use crate::api::{HintView, SummaryView};
use crate::rules::Grade;
use crate::terminal::words::figures::{percent, points, tenths};

pub fn hint(hint: &HintView) -> String {
    let to_go = hint.expected_guesses.map(|guesses| format!("앞으로 평균 {guesses:.2}번"));
    let strength = match (to_go, hint.win_chance.flatten()) {
        (None, _) => "최선인지는 증명되지 않음".into(),
        (Some(to_go), None) => format!("최선의 수, {to_go}"),
        (Some(to_go), Some(1.0)) => format!("최선의 수, 승률 100%, {to_go}"),
        (Some(_), Some(chance)) => format!("최선의 수, {}", chance_to_win(&percent(chance))),
    };
    let probe = if hint.could_win {
        ""
    } else {
        " 정답일 수는 없지만 후보를 잘 좁혀 줍니다."
    };
    format!("남은 후보는 {}개입니다. 추천: {} ({strength}).{probe}", hint.secrets_left, hint.guess)
}

pub fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "최선",
        Grade::Good => "좋은 수",
        Grade::Inaccuracy => "아쉬운 수",
        Grade::Mistake => "실수",
    }
}

pub fn chance_to_win(chance: &str) -> String {
    format!("승률 {chance}")
}

pub fn skill_and_luck(summary: &SummaryView) -> String {
    let cost = match (tenths(summary.extra_guesses), points(summary.chance_lost)) {
        (None, None) if summary.is_flawless() => "수 선택에서는 손해가 없었습니다".into(),
        (None, None) => "수 선택에서는 손해가 거의 없었습니다".into(),
        (Some(guesses), None) => format!("수 선택에서 {guesses}번을 손해 봤습니다"),
        (None, Some(points)) => format!("수 선택에서 승률 {points}%p를 잃었습니다"),
        (Some(guesses), Some(points)) => {
            format!("수 선택에서 {guesses}번을 손해 보고 승률 {points}%p를 잃었습니다")
        }
    };
    let luck = match (points(summary.chance_from_luck), tenths(summary.luck)) {
        (Some(points), _) if summary.chance_from_luck > Some(0.0) => {
            format!("운이 좋아 승률이 {points}%p 올랐습니다")
        }
        (Some(points), _) => format!("운이 나빠 승률이 {points}%p 떨어졌습니다"),
        (None, Some(guesses)) if summary.luck > 0.0 => {
            format!("운이 좋아 {guesses}번을 아꼈습니다")
        }
        (None, Some(guesses)) => format!("운이 나빠 {guesses}번이 더 들었습니다"),
        (None, None) => "운은 보통이었습니다".into(),
    };
    let mark = if summary.proven { "" } else { "(추정)" };
    format!("{cost}. {luck}{mark}.")
}
