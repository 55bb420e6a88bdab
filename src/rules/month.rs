//! The month of a daily league's table, or of a player's progress.

use chrono::{Datelike, Months, NaiveDate};

use super::{Date, Puzzle};
use crate::as_text::serde_as_text;
use crate::clock::Moment;

/// A month of the calendar, kept as its first day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
#[display("{}-{:02}", _0.year(), _0.month())]
pub struct Month(NaiveDate);
serde_as_text!(Month, to_string, Month::parse);

impl Month {
    /// A daily league keeps the tables of this many months.
    pub const KEPT: u32 = 13;

    /// Reads `2026-12`.
    pub fn parse(text: &str) -> Option<Self> {
        Date::parse(&format!("{text}-01")).map(Self::of)
    }

    pub fn of(date: Date) -> Self {
        let day = date.on_calendar();
        Self(day.with_day(1).unwrap_or(day))
    }

    pub fn next(self) -> Self {
        Self(self.0 + Months::new(1))
    }

    pub fn days(self) -> usize {
        self.0.num_days_in_month().into()
    }

    pub fn in_utc_at(moment: Moment) -> Option<Self> {
        Date::in_utc_at(moment).map(Self::of)
    }

    /// The months that a daily league keeps at this time, the oldest first.
    pub fn kept_at(moment: Moment) -> impl Iterator<Item = Self> {
        let latest = Self::in_utc_at(moment);
        (0..Self::KEPT).rev().filter_map(move |back| Some(Self(latest?.0 - Months::new(back))))
    }

    /// When its last puzzle closes, after which its table cannot change.
    pub fn final_at(self) -> Moment {
        let last_date = Date::parse(&format!("{self}-{}", self.days()));
        last_date.map_or(Moment::LAST, Puzzle::closes_at)
    }
}
