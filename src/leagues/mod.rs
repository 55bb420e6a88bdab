//! Daily leagues and series. This file makes a league, changes it, and reads its table.

mod bodies;
mod errors;
mod links;
mod members;
mod rounds;
mod routes;
mod scorecards;
mod views;

use std::sync::Arc;

pub use bodies::NewLeague;
use rand::RngExt;
pub use routes::routes;
use tokio::sync::Semaphore;
use views::TableQuery;

use crate::allowance::{Allowances, ClientAddress};
use crate::api::{CreatedLeagueView, LeagueView, Problem};
use crate::clock::Moment;
use crate::games::Games;
use crate::http::Caller;
use crate::ids::{HostKey, Key, LeagueCode, PlayerId};
use crate::metrics::Counter;
use crate::randomness::Randomness;
use crate::results::Results;
use crate::rules::{League, LeagueKind, LeagueRefusal, Month, SeriesOptions};
use crate::store::{Quota, Store, StoreError, Updated};
use crate::task::to_completion;

pub struct Leagues {
    pub store: Arc<Store>,
    pub allowances: Arc<Allowances>,
    pub randomness: Arc<Randomness>,
    pub results: Arc<Results>,
    pub games: Arc<Games>,
    pub public_url: Option<String>,
    pub created: Counter,
    /// A table is a hundred reads. Tables take turns, so that a guess does not wait behind them all.
    pub turns_at_tables: Semaphore,
}

impl Leagues {
    async fn create(
        &self,
        new: NewLeague,
        caller: Option<Caller>,
        client: ClientAddress,
    ) -> Result<CreatedLeagueView, Problem> {
        let kind = match new.kind {
            LeagueKind::Series(series) if new.same_secrets => {
                let seed = Some(self.randomness.generator().random());
                LeagueKind::Series(SeriesOptions { seed, ..series })
            }
            kind => kind,
        };
        let host_key = HostKey::random(&mut rand::rng());
        // A code is short enough that, very rarely, it is taken.
        let (league, charge) = loop {
            let charge = self.allowances.charge(client, Quota::Leagues)?;
            let code = LeagueCode::random(&mut rand::rng());
            let league = League::new(code, host_key, new.name.clone(), kind, self.store.now());
            let league = League { maker: caller.as_ref().map(Caller::as_maker), ..league };
            if charge.insert(&self.store, code, league.clone()).await? {
                break (league, charge);
            }
        };
        if let Some(caller) = &caller
            && let Err(problem) = self.link(caller, &league, None).await
        {
            // Nobody will be told of this league, so it must not hold a place for 400 days.
            self.store.delete_if(league.code, |_: &League| true).await?;
            charge.refund();
            return Err(problem);
        }
        self.created.inc();
        let league = self.with_table(&league, TableQuery::default(), None).await?;
        Ok(CreatedLeagueView { league, host_key: host_key.expose() })
    }

    /// The league's running games go on, and are entered nowhere.
    async fn delete(self: Arc<Self>, code: LeagueCode, key: Option<Key>) -> Result<(), Problem> {
        to_completion(async move {
            let may_go = move |league: &League| league.require_host(key).is_ok();
            let league = self.store.delete_if(code, may_go).await?.ok_or_else(errors::not_found)?;
            league.require_host(key)?;
            Ok(self.delete_scorecards(&league).await?)
        })
        .await
    }

    async fn read(&self, code: LeagueCode) -> Result<League, Problem> {
        self.store.get(code).await?.ok_or_else(errors::not_found)
    }

    /// Makes one change, and returns the league as it then stands with the change's outcome.
    async fn update<T: Send + 'static>(
        &self,
        code: LeagueCode,
        change: impl Fn(&mut League, Moment) -> Result<T, LeagueRefusal> + Send + Sync + 'static,
    ) -> Result<(League, T), Problem> {
        let updated = self.store.update(code, change).await?;
        let Updated { after, outcome, .. } = updated.ok_or_else(errors::not_found)?;
        Ok((after, outcome?))
    }

    /// The row of the `reader` is marked.
    async fn with_table(
        &self,
        league: &League,
        query: TableQuery,
        reader: Option<PlayerId>,
    ) -> Result<LeagueView, Problem> {
        let _turn = self.turns_at_tables.acquire().await;
        // The memory store never waits, so without this the turn would never be in anyone's way.
        tokio::task::yield_now().await;
        let last_month = self.last_month(league).await?;
        let period = league.period(query.month.or(last_month), self.store.now())?;
        let members =
            self.with_scorecards(league.code, league.members_in(period).collect()).await?;
        let rows = league.table(&members, period);
        let table = rows.iter().map(|row| views::row_view(row, period, query.all_results, reader));
        Ok(self.view_of(league, period, last_month, reader, table.collect()))
    }

    /// Only a closed daily league has one.
    async fn last_month(&self, league: &League) -> Result<Option<Month>, StoreError> {
        if league.kind != LeagueKind::Daily || !league.is_closed() {
            return Ok(None);
        }
        let members = league.roster.place_holders().collect();
        Ok(league.last_month(&self.with_scorecards(league.code, members).await?))
    }
}
