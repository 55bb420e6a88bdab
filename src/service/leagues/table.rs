//! Reading a league with its table.

use futures_util::future::{OptionFuture, try_join_all};

use super::views::{self, Detail};
use crate::api::LeagueView;
use crate::ids::{LeagueCode, PlayerId, PlayerKey};
use crate::rules::{League, Month};
use crate::service::{Identity, Result, Service};

#[derive(Clone, Copy, Default)]
pub struct TableQuery {
    pub month: Option<Month>,
    pub detail: Detail,
}

impl Service {
    /// The key is checked while the league is read, which saves a round trip to Redis.
    ///
    /// # Errors
    /// As [`Service::identify`] and [`League::period`].
    pub async fn league(
        &self,
        code: LeagueCode,
        query: TableQuery,
        key: Option<PlayerKey>,
    ) -> Result<LeagueView> {
        let reader = OptionFuture::from(key.map(|key| self.identify(key)));
        let (reader, league) = tokio::join!(reader, self.stored_league(code));
        let reader = reader.transpose()?.as_ref().map(Identity::id);
        self.table_of(&league?, query, reader).await
    }

    pub(super) async fn table_of(
        &self,
        league: &League,
        query: TableQuery,
        reader: Option<PlayerId>,
    ) -> Result<LeagueView> {
        let period = league.period(query.month, self.clock.now())?;
        let members = league.roster.members.iter();
        let scorecards =
            try_join_all(members.map(|member| self.current_scorecard(league, member.player)));
        let scorecards = scorecards.await?;
        let rows = league.table(&scorecards, period);
        let table = rows.iter().map(|row| views::row_view(row, period, query.detail, reader));
        Ok(self.view_of_league(league, period, table.collect()))
    }
}
