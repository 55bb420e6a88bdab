//! The month of a daily league's table.

use std::fmt;

use chrono::{Datelike, Months, NaiveDate};

use super::Date;
use crate::as_text::serde_as_text;

/// A month of the calendar, kept as its first day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}", self.0.year(), self.0.month())
    }
}
