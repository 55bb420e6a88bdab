//! The date of a daily puzzle.

use std::fmt;
use std::time::UNIX_EPOCH;

use chrono::{Datelike, Days, NaiveDate};

use crate::as_text::serde_as_text;
use crate::clock::Moment;

const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// A day of the calendar from 1970 to 2149, counted in days. It is small because every game has
/// room for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date(u16);
serde_as_text!(Date, to_string, Date::parse);

impl Date {
    /// Reads `2026-12-25`.
    pub fn parse(text: &str) -> Option<Self> {
        let midnight = humantime::parse_rfc3339(&format!("{text}T00:00:00Z")).ok()?;
        let days = midnight.duration_since(UNIX_EPOCH).ok()?.as_secs() / SECONDS_A_DAY;
        // The parser reads a whole time, so it would let one through in place of a date.
        Some(Self(days.try_into().ok()?)).filter(|date| date.to_string() == text)
    }

    pub fn in_utc_at(moment: Moment) -> Option<Self> {
        (moment.since(Moment::EPOCH).as_secs() / SECONDS_A_DAY).try_into().ok().map(Self)
    }

    pub fn is_day_after(self, other: Self) -> bool {
        self.0.checked_sub(1) == Some(other.0)
    }

    pub fn plus_days(self, days: usize) -> Option<Self> {
        self.0.checked_add(days.try_into().ok()?).map(Self)
    }

    /// This is 0 if `earlier` is not earlier.
    pub fn days_since(self, earlier: Self) -> usize {
        self.0.saturating_sub(earlier.0).into()
    }

    /// This is 0 on the 1st.
    pub fn days_into_month(self) -> usize {
        self.on_calendar().day0() as usize
    }

    pub(super) fn on_calendar(self) -> NaiveDate {
        // The default is the first day of 1970.
        NaiveDate::default() + Days::new(self.0.into())
    }

    /// When this date begins in UTC.
    pub fn midnight(self) -> Moment {
        Moment::EPOCH.plus(std::time::Duration::from_secs(u64::from(self.0) * SECONDS_A_DAY))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.midnight().to_string()[.."2026-12-25".len()])
    }
}
