//! Reads a league's table, or a player's place in the tables of all their leagues.

use futures_util::future::try_join_all;
use tokio::sync::{AcquireError, SemaphorePermit};

use super::Leagues;
use super::csv::TableCsv;
use super::views::{TableQuery, own_league_view};
use crate::api::{LeagueView, OwnLeagueView, Problem};
use crate::http::Caller;
use crate::ids::PlayerId;
use crate::rules::{League, LeagueKind, Month, Period, Row};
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

    /// The leagues that the caller is in or has made.
    pub async fn own_leagues(&self, caller: &Caller) -> Result<Vec<OwnLeagueView>, StoreError> {
        let view = async |league: &League| {
            // Somebody else's damaged scorecard must not make a profile unreadable.
            let ranked = if_readable(self.with_own_row(league, caller).await)?.flatten();
            Ok::<_, StoreError>(
                ranked.unwrap_or_else(|| own_league_view(league, caller, None, self.store.now())),
            )
        };
        let mut views = Vec::new();
        for leagues in self.check_links(caller).await?.current.chunks(TABLES_IN_A_TURN) {
            let _turn = self.take_turn().await;
            views.extend(try_join_all(leagues.iter().map(view)).await?);
        }
        Ok(views)
    }

    /// This goes by the table that is shown if no month is asked for. A mere host gets `None`.
    async fn with_own_row(
        &self,
        league: &League,
        caller: &Caller,
    ) -> Result<Option<OwnLeagueView>, StoreError> {
        let now = self.store.now();
        if league.roster.member_with(caller.id).is_none() {
            return Ok(None);
        }
        let Ok(period) = league.period(self.last_month(league).await?, now) else {
            return Ok(None);
        };
        let members =
            self.with_scorecards(league.code, league.members_in(period).collect()).await?;
        let rows = league.table(&members, period);
        let own = rows.iter().find(|row| row.member.player == caller.id);
        Ok(Some(own_league_view(league, caller, own, now)))
    }

    /// Hands the table to `show`.
    async fn read_table<T>(
        &self,
        league: &League,
        month: Option<Month>,
        show: impl FnOnce(Table) -> T,
    ) -> Result<T, Problem> {
        let _turn = self.take_turn().await;
        let last_month = self.last_month(league).await?;
        let period = league.period(month.or(last_month), self.store.now())?;
        let members =
            self.with_scorecards(league.code, league.members_in(period).collect()).await?;
        Ok(show(Table { period, last_month, rows: league.table(&members, period) }))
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
