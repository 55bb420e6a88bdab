use unicode_width::UnicodeWidthStr;

use super::console::printable;
use super::words::{Phrase, Words};
use crate::api::{ReviewView, ReviewedTurnView};

/// From this many extra guesses on average, a guess is called wasteful.
const WASTEFUL: f64 = 0.25;

/// `1B1S`, `2S`, `3B`, and `0B0S` for nothing.
pub fn score_halves(ball: u8, strike: u8) -> (String, String) {
    let half = |count: u8, letter: char| match count {
        0 if ball != strike => String::new(),
        _ => format!("{count}{letter}"),
    };
    (half(ball, 'B'), half(strike, 'S'))
}

/// Columns are padded by width on screen, where a Hangul syllable takes two cells.
pub fn review(review: &ReviewView, words: &dyn Words) -> String {
    let mut rows = vec![words.review_headings().map(String::from)];
    rows.extend(review.turns.iter().map(|turn| row(turn, words)));
    let widths: [usize; 6] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].width()).fold(0, usize::max)
    });
    let line = |row: &[String; 6]| {
        let padded =
            |(cell, width): (&String, usize)| cell.clone() + &" ".repeat(width - cell.width() + 2);
        row.iter().zip(widths).map(padded).collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect::<String>() + words.phrase(Phrase::ReviewLegend)
}

fn row(reviewed: &ReviewedTurnView, words: &dyn Words) -> [String; 6] {
    let (balls, strikes) = score_halves(reviewed.turn.ball, reviewed.turn.strike);
    let verdict = match reviewed.extra_guesses {
        None => words.phrase(Phrase::NotProven).to_owned(),
        Some(0.0) => words.phrase(Phrase::Best).to_owned(),
        Some(extra) => {
            let grade = if extra < WASTEFUL { Phrase::SlightlyWorse } else { Phrase::Wasteful };
            format!("{} (+{extra:.3})", words.phrase(grade))
        }
    };
    let as_good = reviewed.extra_guesses == Some(0.0);
    let better = reviewed.best_guess.as_deref().filter(|_| !as_good).unwrap_or("-");
    [
        reviewed.turn.attempt.to_string(),
        printable(&reviewed.turn.guess),
        balls + &strikes,
        format!("{} -> {}", reviewed.secrets_before, reviewed.secrets_after),
        verdict,
        printable(better),
    ]
}
