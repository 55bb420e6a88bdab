//! Points and ranks.

use std::cmp::Reverse;

use super::{League, LeagueKind, Member, Scorecard};
use crate::clock::Moment;
use crate::rules::{Date, LeagueRefusal, Month};

/// What a table covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Month(Month),
    Rounds(u16),
}

pub struct Row<'a> {
    pub member: &'a Member,
    scorecard: &'a Scorecard,
    pub rank: usize,
    pub points: u32,
    pub played: u32,
    pub solved: u32,
    /// The sum over the solved games.
    attempts: u32,
}

impl League {
    /// A daily league's table is for the month that is `asked` for, or else for the one in UTC.
    pub fn period(&self, asked: Option<Month>, now: Moment) -> Result<Period, LeagueRefusal> {
        match (self.kind, asked) {
            (LeagueKind::Series(_), Some(_)) => Err(LeagueRefusal::MonthOfSeries),
            (LeagueKind::Series(series), None) => Ok(Period::Rounds(series.rounds)),
            (LeagueKind::Daily, _) => {
                let month = asked.or(Date::in_utc_at(now).map(Month::of));
                let kept = month.filter(|&month| Some(month) >= Self::oldest_month_kept(now));
                kept.map(Period::Month).ok_or(LeagueRefusal::MonthNotKept)
            }
        }
    }

    /// `scorecards` has one for each member, in the roster's order. The rows are in the order of
    /// rank, and those that share a rank in the order of joining.
    pub fn table<'a>(&'a self, scorecards: &'a [Scorecard], period: Period) -> Vec<Row<'a>> {
        let max_attempts = self.kind.max_attempts().get().into();
        let mut rows: Vec<_> = (self.roster.members.iter().zip(scorecards))
            .map(|(member, scorecard)| Row::unranked(member, scorecard, period, max_attempts))
            .collect();
        rows.sort_by_key(|row| Reverse(row.points));
        for index in 0..rows.len() {
            rows[index].rank = 1 + rows.partition_point(|row| row.points > rows[index].points);
        }
        rows
    }
}

impl<'a> Row<'a> {
    fn unranked(
        member: &'a Member,
        scorecard: &'a Scorecard,
        period: Period,
        max_attempts: u32,
    ) -> Self {
        let (mut played, mut solved, mut attempts) = (0, 0, 0);
        for result in scorecard.results_in(period).into_iter().flatten() {
            played += 1;
            solved += u32::from(result > 0);
            attempts += u32::from(result);
        }
        // Each solved game earns `max_attempts` + 1, less its attempts.
        let points = (solved * (max_attempts + 1)).saturating_sub(attempts);
        Self { member, scorecard, rank: 0, points, played, solved, attempts }
    }

    pub fn average(&self) -> Option<f64> {
        (self.solved > 0).then(|| f64::from(self.attempts) / f64::from(self.solved))
    }

    pub fn results(&self, period: Period) -> Vec<Option<u8>> {
        self.scorecard.results_in(period)
    }
}

impl Scorecard {
    /// One for each date or round, which is `None` if that has not been played.
    fn results_in(&self, period: Period) -> Vec<Option<u8>> {
        match period {
            Period::Month(month) => {
                self.months.get(&month).unwrap_or(&[None; 31])[..month.days()].to_vec()
            }
            Period::Rounds(rounds) => {
                (0..rounds.into()).map(|index: usize| self.rounds.get(index).copied()).collect()
            }
        }
    }
}
