//! The body of `POST /me/imports`. Figures that no play could have led to are refused.

use std::num::Saturating;

use crate::api::Problem;
use crate::http::request::{self, Fields, FromFields};
use crate::rules::{Date, Day, Import, MAX_GUESSES, Puzzle, Rules, SoloStatistics};

const MAX_PLAYED: u64 = 1_000_000;
/// This many fit in one body with room to spare.
const MAX_DAYS: usize = 300;

impl FromFields for Import {
    const FIELDS: &[&str] = &["source", "solo", "daily"];
    const EXAMPLE: &str = r#"{"source":"old-phone","daily":[{"date":"2026-12-24","attempts":5}]}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        let source: String = fields.required("source", fields.plain("source", "a string")?)?;
        let most = Self::MAX_SOURCE_LENGTH;
        if !(1..=most).contains(&source.len())
            || !source.bytes().all(|byte| byte.is_ascii_graphic())
        {
            let fault = format!("must be 1 to {most} visible ASCII characters, such as a UUID");
            return Err(fields.invalid("source", &fault));
        }
        let solo: Vec<(Rules, SoloStatistics)> = fields.list("solo", Rules::all().count())?;
        if let Some(index) = first_repeat(&solo, |&(rules, _)| rules) {
            return Err(fields.invalid(&format!("solo[{index}]"), "has an earlier entry's rules"));
        }
        let daily: Vec<Day> = fields.list("daily", MAX_DAYS)?;
        if let Some(index) = first_repeat(&daily, |day| day.date) {
            return Err(fields.invalid(&format!("daily[{index}].date"), "is given twice"));
        }
        Ok(Self { source, solo, daily })
    }
}

impl FromFields for Day {
    const FIELDS: &[&str] = &["date", "attempts"];
    const EXAMPLE: &str = r#"{"date":"2026-12-24","attempts":5}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        let a_date = r#"a date, such as "2026-12-24""#;
        let text: String = fields.required("date", fields.plain("date", a_date)?)?;
        let date = Date::parse(&text)
            .ok_or_else(|| fields.invalid("date", &format!("must be {a_date}")))?;
        let attempts = fields.integer("attempts", 0..=Puzzle::MAX_ATTEMPTS.into())?;
        Ok(Self { date, attempts: fields.required("attempts", attempts)? as u16 })
    }
}

impl FromFields for (Rules, SoloStatistics) {
    const FIELDS: &[&str] =
        &["length", "zero", "repeats", "hard", "played", "won", "attempts", "best", "histogram"];
    const EXAMPLE: &str = r#"{"played":3,"attempts":9,"best":4,"histogram":[0,0,0,1,1]}"#;

    fn from_fields(fields: &Fields) -> Result<Self, Problem> {
        let rules = request::rules_in(fields)?;
        let played = fields.required("played", fields.integer("played", 0..=MAX_PLAYED)?)?;
        let attempts = fields.required("attempts", fields.integer("attempts", 0..=u64::MAX)?)?;
        let tally = SoloStatistics {
            played: Saturating(played as u32),
            attempts: Saturating(attempts),
            best: fields.integer("best", 1..=MAX_GUESSES.into())?.map(|best| best as u16),
            histogram: histogram_in(fields)?,
        };
        let won = fields.integer("won", 0..=u64::MAX)?;
        match contradiction_in(&tally, won) {
            Some((name, fault)) => Err(fields.invalid(name, fault)),
            None => Ok((rules, tally)),
        }
    }
}

/// Bars that are left off the end are 0.
fn histogram_in(fields: &Fields) -> Result<[Saturating<u32>; SoloStatistics::BARS], Problem> {
    let bars = fields.required("histogram", fields.counts("histogram", SoloStatistics::BARS)?)?;
    Ok(std::array::from_fn(|bar| Saturating(bars.get(bar).copied().unwrap_or(0))))
}

/// Returns the field that disagrees with the others, and how.
fn contradiction_in(
    tally: &SoloStatistics,
    won: Option<u64>,
) -> Option<(&'static str, &'static str)> {
    let wins = tally.histogram.map(|wins| u64::from(wins.0));
    let least_attempts: u64 = (1..).zip(wins).map(|(attempts, wins)| attempts * wins).sum();
    let longer_wins = wins[SoloStatistics::BARS - 1];
    let most_attempts =
        least_attempts + longer_wins * (u64::from(MAX_GUESSES) - SoloStatistics::BARS as u64);

    if won.is_some_and(|won| won != tally.won()) {
        Some(("won", "must be the sum of the histogram"))
    } else if tally.won() > tally.played.0.into() {
        Some(("played", "must be at least the number of wins"))
    } else if !(least_attempts..=most_attempts).contains(&tally.attempts.0) {
        Some(("attempts", "must be the sum of the attempts of the histogram's wins"))
    } else if tally.best.is_some_and(|best| {
        wins[SoloStatistics::bar_for(best)] == 0 || u64::from(best) > tally.attempts.0
    }) {
        Some(("best", "must be the attempts of one of the histogram's wins"))
    } else {
        None
    }
}

fn first_repeat<T, K: PartialEq>(entries: &[T], key: impl Fn(&T) -> K) -> Option<usize> {
    (0..entries.len())
        .find(|&index| entries[..index].iter().any(|other| key(other) == key(&entries[index])))
}
