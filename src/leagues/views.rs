//! What clients see of a league. A scorecard holds no guess or secret, so neither does a table.

use super::Leagues;
use super::tables::Table;
use crate::api::{LeagueKindName, LeagueView, OwnLeagueView, RowView, SeriesRowView};
use crate::clock::Moment;
use crate::http::Caller;
use crate::ids::{HostKey, PlayerId};
use crate::rules::{League, LeagueKind, Month, Period, Row, SkillPoints};
use crate::store::records::{Hosted, Record};

/// A longer series lists its results only if asked, so that a table which is polled stays small.
const MAX_ROUNDS_LISTED: u16 = 50;

/// What `?month=` and `?results=all` ask for.
#[derive(Clone, Copy, Default)]
pub struct TableQuery {
    pub month: Option<Month>,
    pub all_results: bool,
}

impl Leagues {
    pub(super) fn view_of(
        &self,
        league: &League,
        Table { period, last_month, rows }: Table,
        all_results: bool,
        reader: Option<PlayerId>,
    ) -> LeagueView {
        let series = league.kind.series();
        let (month, now) = (period.month(), self.store.now());
        let first_month = month.and(league.first_month(now));
        let code = league.code.expose();
        LeagueView {
            link: self.public_url.as_ref().map(|page| format!("{page}#league={code}")),
            code,
            name: league.name.as_str().to_owned(),
            kind: name_of(league.kind),
            rules: league.kind.rules().into(),
            max_attempts: league.kind.max_attempts(),
            rounds: series.map(|series| series.rounds),
            same_secrets: series.map(|series| series.seed.is_some()),
            rank_by: series.map(|series| series.rank_by),
            opens_at: series.map(|_| league.schedule.opens_at.map(|time| time.to_string())),
            closes_at: series.map(|_| league.schedule.closes_at.map(|time| time.to_string())),
            month: month.map(|month| month.to_string()),
            first_month: first_month.map(|month| month.to_string()),
            last_month: last_month.map(|month| month.to_string()),
            locked: league.locked,
            closed: league.is_closed(now),
            is_final: league.has_final_ranks(&rows, period, now),
            member: reader.and_then(|id| league.roster.member_with(id)).map(|own| own.number),
            durable: self.store.is_durable(),
            created_at: league.created_at.to_string(),
            expires_at: league.expires_at().to_string(),
            table: rows.iter().map(|row| row_view(row, period, all_results, reader)).collect(),
        }
    }
}

fn row_view(row: &Row, period: Period, all_results: bool, reader: Option<PlayerId>) -> RowView {
    let is_long = matches!(period, Period::Rounds(rounds) if rounds > MAX_ROUNDS_LISTED);
    RowView {
        member: row.member.number,
        name: row.member.name.as_str().to_owned(),
        rank: row.rank,
        points: row.points,
        series: matches!(period, Period::Rounds(_)).then(|| SeriesRowView {
            skill_points: row.skill_points.map(SkillPoints::to_two_decimals),
            unreviewed: Some(row.scorecard.totals.unreviewed).filter(|&rounds| rounds > 0),
            retakes: row.scorecard.totals.retakes,
        }),
        played: row.played,
        solved: row.solved,
        average: row.average(),
        results: (!is_long || all_results).then(|| row.results(period)),
        left: row.member.left.is_some(),
        you: Some(row.member.player) == reader,
    }
}

pub fn own_league_view(
    league: &League,
    caller: &Caller,
    row: Option<&Row>,
    now: Moment,
) -> OwnLeagueView {
    let skill_points =
        row.and_then(|row| row.skill_points).filter(|_| league.kind.ranks_by_skill());
    OwnLeagueView {
        code: league.code.expose(),
        name: league.name.as_str().to_owned(),
        kind: name_of(league.kind),
        closed: league.is_closed(now),
        member: league.roster.member_with(caller.id).map(|member| member.number),
        rank: row.map(|row| row.rank),
        points: row.map(|row| row.points),
        skill_points: skill_points.map(SkillPoints::to_two_decimals),
        host_key: league.host_key_of(caller.id, &caller.player).map(HostKey::expose),
    }
}

fn name_of(kind: LeagueKind) -> LeagueKindName {
    match kind {
        LeagueKind::Daily => LeagueKindName::Daily,
        LeagueKind::Series(_) => LeagueKindName::Series,
    }
}
