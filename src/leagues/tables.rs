//! Reads a league's table, or a player's place in the tables of all their leagues.

use futures_util::future::try_join_all;
use tokio::sync::{AcquireError, SemaphorePermit};

use super::Leagues;
use super::csv::TableCsv;
use super::views::{TableQuery, own_league_view};
use crate::api::{LeagueView, OwnLeagueView, Problem};
use crate::http::Caller;
use crate::ids::PlayerId;
use crate::rules::{League, LeagueKind, LeagueRefusal, Month, Period, Row};
use crate::store::{StoreError, if_readable};

/// A profile reads this many tables in one turn, so that they share their round trips.
const TABLES_IN_A_TURN: usize = 10;

pub(super) struct Table<'a> {
    pub period: Period,
    /// Only a closed daily league has one.
    pub last_month: Option<Month>,
    pub rows: Vec<Row<'a>>,
}

impl Leagues {
    /// The row of the `reader` is marked.
    pub(super) async fn with_table(
        &self,
        league: &League,
        query: TableQuery,
        reader: Option<PlayerId>,
    ) -> Result<LeagueView, Problem> {
        let view = |table: Table| self.view_of(league, table, query.all_results, reader);
        let _turn = self.take_turn().await;
        Ok(self.read_table(league, query.month, view).await??)
    }

    pub(super) async fn table_csv(
        &self,
        league: &League,
        month: Option<Month>,
    ) -> Result<TableCsv, Problem> {
        let csv = |table: Table| TableCsv::new(league, table.period, &table.rows);
        let _turn = self.take_turn().await;
        Ok(self.read_table(league, month, csv).await??)
    }

    /// The leagues that the caller is in or has made.
    pub async fn own_leagues(&self, caller: &Caller) -> Result<Vec<OwnLeagueView>, StoreError> {
        let view = |league| self.with_own_row(league, caller);
        let mut views = Vec::new();
        for leagues in self.check_links(caller).await?.current.chunks(TABLES_IN_A_TURN) {
            let _turn = self.take_turn().await;
            views.extend(try_join_all(leagues.iter().map(view)).await?);
        }
        Ok(views)
    }

    /// This goes by the table that is shown if no month is asked for.
    async fn with_own_row(
        &self,
        league: &League,
        caller: &Caller,
    ) -> Result<OwnLeagueView, StoreError> {
        let view = |row: Option<&Row>| own_league_view(league, caller, row, self.store.now());
        if league.roster.member_with(caller.id).is_none() {
            return Ok(view(None));
        }
        let with_rank =
            |table: Table| view(table.rows.iter().find(|row| row.member.player == caller.id));
        // Somebody else's damaged scorecard must not make a profile unreadable.
        let ranked = if_readable(self.read_table(league, None, with_rank).await)?;
        Ok(ranked.and_then(Result::ok).unwrap_or_else(|| view(None)))
    }

    /// Hands the table to `show`, unless the league has none for that month. The caller holds a turn.
    async fn read_table<T>(
        &self,
        league: &League,
        month: Option<Month>,
        show: impl FnOnce(Table) -> T,
    ) -> Result<Result<T, LeagueRefusal>, StoreError> {
        let last_month = self.last_month(league).await?;
        let period = match league.period(month.or(last_month), self.store.now()) {
            Ok(period) => period,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let members =
            self.with_scorecards(league.code, league.members_in(period).collect()).await?;
        Ok(Ok(show(Table { period, last_month, rows: league.table(&members, period) })))
    }

    async fn take_turn(&self) -> Result<SemaphorePermit<'_>, AcquireError> {
        let turn = self.turns_at_tables.acquire().await;
        // The memory store never waits, so without this the turn would never be in anyone's way.
        tokio::task::yield_now().await;
        turn
    }

    async fn last_month(&self, league: &League) -> Result<Option<Month>, StoreError> {
        if league.kind != LeagueKind::Daily || !league.is_closed(self.store.now()) {
            return Ok(None);
        }
        let members = league.roster.place_holders().collect();
        Ok(league.last_month(&self.with_scorecards(league.code, members).await?))
    }
}
