//! Formats scores, aligned columns and the review table.

use unicode_width::UnicodeWidthStr;

use super::words::{GameLine, Phrase, Words, percent};
use crate::api::{ReviewView, ReviewedTurnView};
use crate::rules::Grade;

const COLUMNS: usize = 6;
const COLUMNS_BEFORE_VERDICT: usize = 4;
const NO_BETTER_GUESS: &str = "-";

/// The two halves of a score such as `1B1S`, `2S` or `3B`. A complete miss is `0B0S`.
pub fn score_halves(ball: u8, strike: u8) -> (String, String) {
    let half = |count: u8, letter: char| match count {
        0 if ball != strike => String::new(),
        _ => format!("{count}{letter}"),
    };
    (half(ball, 'B'), half(strike, 'S'))
}

/// Formats the review table. On a screen too narrow for it, each verdict gets its own line.
pub fn review(review: &ReviewView, words: &dyn Words, screen_width: usize) -> String {
    let mut rows = vec![words.review_headings().map(String::from)];
    rows.extend(review.turns.iter().map(|turn| row(turn, words)));
    let mut lines = aligned(&rows, COLUMNS);
    if lines.iter().any(|line| line.width() > screen_width) {
        lines = aligned(&rows, COLUMNS_BEFORE_VERDICT);
        for (line, [.., verdict, better]) in lines.iter_mut().zip(&rows).skip(1) {
            *line += &format!("\n   {verdict}");
            if better != NO_BETTER_GUESS {
                *line += &format!(", {} {better}", words.phrase(Phrase::CoachPrefers));
            }
        }
    }
    lines.push(words.phrase(Phrase::ReviewLegend).into());
    lines
        .extend(review.summary.as_ref().map(|summary| words.line(GameLine::SkillAndLuck(summary))));
    lines.join("\n")
}

/// Aligns the first `columns` of each row by display width, because Hangul takes two cells.
pub fn aligned(rows: &[impl AsRef<[String]>], columns: usize) -> Vec<String> {
    let widest =
        |column: usize| rows.iter().map(|row| row.as_ref()[column].width()).fold(0, usize::max);
    let widths: Vec<_> = (0..columns).map(widest).collect();
    let padded =
        |(cell, width): (&String, &usize)| cell.clone() + &" ".repeat(width - cell.width() + 2);
    let line = |row: &[String]| row.iter().zip(&widths).map(padded).collect::<String>();
    rows.iter().map(|row| line(row.as_ref()).trim_end().to_owned()).collect()
}

fn row(reviewed: &ReviewedTurnView, words: &dyn Words) -> [String; COLUMNS] {
    let (balls, strikes) = score_halves(reviewed.turn.ball, reviewed.turn.strike);
    let as_good = reviewed.grade == Some(Grade::Best);
    let better = reviewed.best_guess.as_deref().filter(|_| !as_good).unwrap_or(NO_BETTER_GUESS);
    [
        reviewed.turn.attempt.to_string(),
        reviewed.turn.guess.clone(),
        balls + &strikes,
        format!("{} -> {}", reviewed.secrets_before, reviewed.secrets_after),
        verdict(reviewed, words),
        better.to_owned(),
    ]
}

/// Formats a verdict, such as `mistake (+0.400), 90.0% -> 70.0% to win`.
fn verdict(reviewed: &ReviewedTurnView, words: &dyn Words) -> String {
    let Some(grade) = reviewed.grade else { return words.phrase(Phrase::NotGraded).into() };
    let mut verdict = words.line(GameLine::Grade(grade));
    match reviewed.extra_guesses {
        None => verdict += &format!(" ({})", words.phrase(Phrase::Estimated)),
        Some(0.0) => {}
        Some(extra) => verdict += &format!(" (+{extra:.3})"),
    }
    let chance = match reviewed.win_chance.flatten().zip(reviewed.chance_lost.flatten()) {
        // Omit a 100% chance, which a generous limit would show on every turn.
        None | Some((1.0, 0.0)) => return verdict,
        Some((best, 0.0)) => percent(best),
        Some((best, lost)) => format!("{} -> {}", percent(best), percent(best - lost)),
    };
    format!("{verdict}, {}", words.line(GameLine::ChanceToWin(&chance)))
}
