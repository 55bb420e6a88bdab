//! What clients see of the solver's answers. A figure that is not proven is `null`.

use crate::api::{
    ClueView, HintView, ReviewView, ReviewedTurnView, RiddleView, SummaryView, TurnView,
};
use crate::rules::{Code, Turn};
use crate::solver::{Hint, Review, ReviewedTurn, Riddle, Summary};

pub fn hint_view(hint: Hint) -> HintView {
    let win_chance = hint.cost.map(|cost| cost.win_chance(hint.secrets_left));
    HintView {
        guess: hint.guess.to_string(),
        secrets_left: hint.secrets_left,
        could_win: hint.could_win,
        optimal: hint.cost.is_some(),
        expected_guesses: hint.cost.map(|cost| cost.guesses_a_game(hint.secrets_left)),
        win_chance: hint.is_under_limit.then_some(win_chance),
        candidates: None,
        digits: None,
        steps: None,
    }
}

pub fn riddle_view(Riddle { history, secret, steps }: Riddle) -> RiddleView {
    let clue = |Turn { guess, score }| ClueView {
        guess: guess.to_string(),
        ball: score.ball,
        strike: score.strike,
    };
    RiddleView {
        history: history.into_iter().map(clue).collect(),
        secret: secret.to_string(),
        steps,
    }
}

pub fn review_view(secret: Code, Review { turns, summary, is_under_limit }: Review) -> ReviewView {
    let view = |(attempt, turn)| turn_view(attempt, turn, is_under_limit);
    ReviewView {
        secret: secret.to_string(),
        attempts: turns.len(),
        turns: (1..).zip(&turns).map(view).collect(),
        summary: summary.map(|summary| summary_view(summary, is_under_limit)),
    }
}

fn turn_view(attempt: u16, reviewed: &ReviewedTurn, is_under_limit: bool) -> ReviewedTurnView {
    let proven = reviewed.judgement.filter(|judgement| judgement.proven);
    let least_cost = reviewed.best.filter(|best| best.proven).map(|best| best.cost);
    let win_chance = least_cost.map(|cost| cost.win_chance(reviewed.secrets_before));
    ReviewedTurnView {
        turn: TurnView::new(attempt, reviewed.turn),
        secrets_before: reviewed.secrets_before,
        secrets_after: reviewed.secrets_after,
        could_win: reviewed.could_win,
        best_guess: reviewed.best.map(|best| best.guess.to_string()),
        extra_guesses: proven.map(|judgement| judgement.extra_guesses),
        win_chance: is_under_limit.then_some(win_chance),
        chance_lost: is_under_limit.then_some(proven.map(|judgement| judgement.chance_lost)),
        grade: reviewed.judgement.map(|judgement| judgement.grade),
        proven: proven.is_some(),
        digits: reviewed.digits.clone(),
    }
}

fn summary_view(summary: Summary, is_under_limit: bool) -> SummaryView {
    SummaryView {
        par: summary.par,
        extra_guesses: summary.extra_guesses,
        luck: summary.luck,
        chance_lost: is_under_limit.then_some(summary.chance_lost),
        chance_from_luck: is_under_limit.then_some(summary.chance_from_luck),
        proven: summary.proven,
    }
}
