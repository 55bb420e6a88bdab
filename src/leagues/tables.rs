//! Reads a league's table.

use super::Leagues;
use super::csv::TableCsv;
use super::views::TableQuery;
use crate::api::{LeagueView, Problem};
use crate::ids::PlayerId;
use crate::rules::{League, LeagueKind, Month, Period, Row};
use crate::store::StoreError;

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
        self.read_table(league, query.month, view).await
    }

    pub(super) async fn table_csv(
        &self,
        league: &League,
        month: Option<Month>,
    ) -> Result<TableCsv, Problem> {
        self.read_table(league, month, |table| TableCsv::new(league, table.period, &table.rows))
            .await
    }

    /// Hands the table to `show`.
    async fn read_table<T>(
        &self,
        league: &League,
        month: Option<Month>,
        show: impl FnOnce(Table) -> T,
    ) -> Result<T, Problem> {
        let _turn = self.turns_at_tables.acquire().await;
        // The memory store never waits, so without this the turn would never be in anyone's way.
        tokio::task::yield_now().await;
        let last_month = self.last_month(league).await?;
        let period = league.period(month.or(last_month), self.store.now())?;
        let members =
            self.with_scorecards(league.code, league.members_in(period).collect()).await?;
        Ok(show(Table { period, last_month, rows: league.table(&members, period) }))
    }

    async fn last_month(&self, league: &League) -> Result<Option<Month>, StoreError> {
        if league.kind != LeagueKind::Daily || !league.is_closed(self.store.now()) {
            return Ok(None);
        }
        let members = league.roster.place_holders().collect();
        Ok(league.last_month(&self.with_scorecards(league.code, members).await?))
    }
}
