//! The body of `POST /me/imports`. Figures that no play could have led to are refused.

use std::num::Saturating;

use serde::Deserialize;

use crate::api::Problem;
use crate::http::body::{self, Body, Choice, Counts, Flag, MaxAttempts, Object, Text, Whole};
use crate::rules::{
    Date, Day, Import, ImportRefusal, MAX_GUESSES, Puzzle, Rules, SoloStatistics, Zero,
};

/// This many fit in one body with room to spare.
const MAX_DAYS: usize = 300;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ImportFields {
    source: Text,
    solo: Option<Vec<Object<SoloFields>>>,
    daily: Option<Vec<Object<DayFields>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SoloFields {
    length: Option<Whole<3, 5>>,
    zero: Option<Choice<Zero>>,
    repeats: Option<Flag>,
    hard: Option<Flag>,
    played: Whole<0, 1_000_000>,
    won: Option<Whole<0>>,
    attempts: Whole<0>,
    best: Option<MaxAttempts>,
    /// Bars that are left off the end are 0.
    histogram: Counts<{ SoloStatistics::BARS }>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DayFields {
    date: Text,
    attempts: Whole<0, { Puzzle::MAX_ATTEMPTS as u64 }>,
}

impl Body for Import {
    type Fields = ImportFields;
    const EXAMPLE: &str = r#"{"source":"old-phone","solo":[{"played":3,"attempts":9,"histogram":[0,0,0,1,1]}],"daily":[{"date":"2026-12-24","attempts":5}]}"#;
}

impl TryFrom<ImportFields> for Import {
    type Error = Problem;

    fn try_from(fields: ImportFields) -> Result<Self, Problem> {
        let ImportFields { source: Text(source), solo, daily } = fields;
        let most = Self::MAX_SOURCE_LENGTH;
        if !(1..=most).contains(&source.len())
            || !source.bytes().all(|byte| byte.is_ascii_graphic())
        {
            let fault = format!("must be 1 to {most} visible ASCII characters, such as a UUID");
            return Err(Problem::invalid("source", &fault));
        }
        let mut import = Self { source, solo: Vec::new(), daily: Vec::new() };
        for fields in body::entries_of("solo", solo, Rules::all().count())? {
            import.add_solo(fields)?;
        }
        for fields in body::entries_of("daily", daily, MAX_DAYS)? {
            import.add_day(fields)?;
        }
        Ok(import)
    }
}

impl Import {
    fn add_solo(&mut self, fields: SoloFields) -> Result<(), Problem> {
        let entry = format!("solo[{}]", self.solo.len());
        let rules = body::rules_of(fields.length, fields.zero, fields.repeats, fields.hard);
        let bars = fields.histogram.0;
        let solo = SoloStatistics {
            played: Saturating(fields.played.0 as u32),
            attempts: Saturating(fields.attempts.0),
            best: fields.best.map(|best| best.0 as u16),
            histogram: std::array::from_fn(|bar| Saturating(bars.get(bar).copied().unwrap_or(0))),
        };
        if let Some((name, fault)) = contradiction_in(&solo, fields.won.map(|won| won.0)) {
            return Err(Problem::invalid(&format!("{entry}.{name}"), fault));
        }
        if self.solo.iter().any(|&(earlier, _)| earlier == rules) {
            return Err(Problem::invalid(&entry, "has an earlier entry's rules"));
        }
        self.solo.push((rules, solo));
        Ok(())
    }

    fn add_day(&mut self, DayFields { date, attempts }: DayFields) -> Result<(), Problem> {
        let field = format!("daily[{}].date", self.daily.len());
        let date = Date::parse(&date.0)
            .ok_or_else(|| Problem::invalid(&field, r#"must be a date, such as "2026-12-24""#))?;
        if self.daily.iter().any(|earlier| earlier.date == date) {
            return Err(Problem::invalid(&field, "is given twice"));
        }
        self.daily.push(Day { date, attempts: attempts.0 as u16 });
        Ok(())
    }
}

impl From<ImportRefusal> for Problem {
    fn from(refusal: ImportRefusal) -> Self {
        match refusal {
            ImportRefusal::DateInFuture { index } => {
                let fault = "has not begun anywhere yet, so nobody has played its puzzle";
                Self::invalid(&format!("daily[{index}].date"), fault)
            }
            ImportRefusal::TooManyImports => {
                let most = Import::MAX_SOURCES;
                Self::invalid("source", &format!("is one more than a player's {most} sources"))
            }
        }
    }
}

/// Returns the field that disagrees with the others, and how.
fn contradiction_in(
    solo: &SoloStatistics,
    won: Option<u64>,
) -> Option<(&'static str, &'static str)> {
    let wins = solo.histogram.map(|wins| u64::from(wins.0));
    let least_attempts: u64 = (1..).zip(wins).map(|(attempts, wins)| attempts * wins).sum();
    let longer_wins = wins[SoloStatistics::BARS - 1];
    let most_attempts =
        least_attempts + longer_wins * (u64::from(MAX_GUESSES) - SoloStatistics::BARS as u64);

    if won.is_some_and(|won| won != solo.won()) {
        Some(("won", "must be the sum of the histogram"))
    } else if solo.won() > solo.played.0.into() {
        Some(("played", "must be at least the number of wins"))
    } else if !(least_attempts..=most_attempts).contains(&solo.attempts.0) {
        Some(("attempts", "must be the sum of the attempts of the histogram's wins"))
    } else if solo.best.is_some_and(|best| {
        wins[SoloStatistics::bar_for(best)] == 0 || u64::from(best) > solo.attempts.0
    }) {
        Some(("best", "must be the attempts of one of the histogram's wins"))
    } else {
        None
    }
}
