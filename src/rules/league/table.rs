//! Points and ranks. A table is *final* once its league has closed, or its month's last puzzle has.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{League, LeagueKind, Member, Scorecard, SkillPoints};
use crate::clock::Moment;
use crate::ids::PlayerId;
use crate::rules::{LeagueRefusal, Month};

/// What a table covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Month(Month),
    Rounds(u16),
}

pub struct Row<'a> {
    pub member: &'a Member,
    pub scorecard: &'a Scorecard,
    pub rank: usize,
    /// What the rank goes by: the points, or the skill points in hundredths.
    score: u32,
    pub points: u32,
    pub skill_points: Option<SkillPoints>,
    pub played: u32,
    pub solved: u32,
    /// The sum over the solved games.
    attempts: u32,
}

/// The score of a row that has gone from a final table. It keeps the rows below it in their ranks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gap {
    /// A series has none.
    month: Option<Month>,
    #[serde(rename = "points")]
    score: u32,
}

impl League {
    /// A daily league's table is for the month that is `asked` for, or else for the one in UTC.
    pub fn period(&self, asked: Option<Month>, now: Moment) -> Result<Period, LeagueRefusal> {
        match (self.kind, asked) {
            (LeagueKind::Series(_), Some(_)) => Err(LeagueRefusal::MonthOfSeries),
            (LeagueKind::Series(series), None) => Ok(Period::Rounds(series.rounds)),
            (LeagueKind::Daily, _) => {
                let month = asked.or(Month::in_utc_at(now));
                let kept = month.filter(|&month| Some(month) >= self.oldest_month_kept(now));
                kept.map(Period::Month).ok_or(LeagueRefusal::MonthNotKept)
            }
        }
    }

    /// For a closed daily league: the latest month with a result, or else the month of its closing.
    pub fn last_month(&self, rows: &[(&Member, Scorecard)]) -> Option<Month> {
        let closed_at = self.closed_at?;
        let played = rows.iter().flat_map(|(_, scorecard)| scorecard.months.keys().copied());
        let kept = played.filter(|&month| Some(month) >= self.oldest_month_kept(closed_at));
        kept.max().or(Month::in_utc_at(closed_at))
    }

    fn is_final(&self, period: Period, now: Moment) -> bool {
        self.is_closed(now) || period.month().is_some_and(|month| month.final_at() <= now)
    }

    /// Whether the ranks stand for good. Those that go by skill wait for the last review.
    pub fn has_final_ranks(&self, rows: &[Row], period: Period, now: Moment) -> bool {
        let awaits_review = |row: &Row| row.scorecard.totals.unreviewed > 0;
        self.is_final(period, now)
            && !(self.kind.ranks_by_skill() && rows.iter().any(awaits_review))
    }

    /// Those who have a row in the period's table.
    pub fn members_in(&self, period: Period) -> impl Iterator<Item = &Member> {
        self.roster.members.iter().filter(move |member| period.lists(member))
    }

    /// The rows are in the order of rank, and those that share a rank in the order of joining.
    pub fn table<'a>(&self, members: &'a [(&Member, Scorecard)], period: Period) -> Vec<Row<'a>> {
        let row = |(member, scorecard): &'a (&Member, _)| self.unranked(member, scorecard, period);
        let mut rows: Vec<_> = members.iter().map(row).collect();
        rows.sort_by_key(|row| Reverse(row.score));
        let gaps: Vec<_> = self.gaps.iter().filter(|gap| gap.month == period.month()).collect();
        for index in 0..rows.len() {
            let score = rows[index].score;
            let gaps_above = gaps.iter().filter(|gap| gap.score > score).count();
            rows[index].rank = 1 + rows.partition_point(|row| row.score > score) + gaps_above;
        }
        rows
    }

    /// Call this before the player's row goes.
    pub(super) fn leave_gaps_for(&mut self, player: PlayerId, scorecard: &Scorecard, now: Moment) {
        let Some(member) = self.roster.row_of(player) else { return };
        let periods = match self.kind {
            LeagueKind::Daily => scorecard.months.keys().copied().map(Period::Month).collect(),
            LeagueKind::Series(series) => vec![Period::Rounds(series.rounds)],
        };
        let gap = |period: Period| {
            let score = self.unranked(member, scorecard, period).score;
            let is_needed = score > 0 && self.is_final(period, now) && period.lists(member);
            is_needed.then_some(Gap { month: period.month(), score })
        };
        let gaps: Vec<_> = periods.into_iter().filter_map(gap).collect();
        self.gaps.extend(gaps);
        let oldest_kept = self.oldest_month_kept(now);
        self.gaps.retain(|gap| gap.month.is_none() || gap.month >= oldest_kept);
    }

    fn unranked<'a>(
        &self,
        member: &'a Member,
        scorecard: &'a Scorecard,
        period: Period,
    ) -> Row<'a> {
        let (mut played, mut solved, mut attempts, mut points) = (0, 0, 0, 0);
        for result in scorecard.results_in(period).into_iter().flatten() {
            played += 1;
            solved += u32::from(result > 0);
            attempts += u32::from(result);
            points += self.kind.points_for(result);
        }
        let skill = scorecard.totals.skill_points;
        let score = if self.kind.ranks_by_skill() { skill.hundredths() } else { points };
        let skill_points = self.kind.has_skill_points().then_some(skill);
        Row { member, scorecard, rank: 0, score, points, skill_points, played, solved, attempts }
    }
}

impl Period {
    pub fn month(self) -> Option<Month> {
        match self {
            Self::Month(month) => Some(month),
            Self::Rounds(_) => None,
        }
    }

    fn lists(self, member: &Member) -> bool {
        self.month().map_or(member.holds_place(), |month| member.stands_in(month))
    }
}

impl Row<'_> {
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
