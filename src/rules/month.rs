//! The month of a daily league's table.

use chrono::{Datelike, Months, NaiveDate};

use super::Date;
use crate::as_text::serde_as_text;

/// A month of the calendar, kept as its first day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, derive_more::Display)]
#[display("{}-{:02}", _0.year(), _0.month())]
pub struct Month(NaiveDate);
serde_as_text!(Month, to_string, Month::parse);

impl Month {
    /// Reads `2026-12`.
    pub fn parse(text: &str) -> Option<Self> {
        Date::parse(&format!("{text}-01")).map(Self::of)
    }

    pub fn of(date: Date) -> Self {
        let day = date.on_calendar();
        Self(day.with_day(1).unwrap_or(day))
    }

    pub fn days(self) -> usize {
        self.0.num_days_in_month().into()
    }

    pub fn minus(self, months: u32) -> Self {
        Self(self.0 - Months::new(months))
    }
}
