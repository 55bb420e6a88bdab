//! Daily leagues and series. This file makes a league, changes it and deletes it.

mod bodies;
mod csv;
mod errors;
mod handover;
mod links;
mod members;
mod played_rounds;
mod reviews;
mod rounds;
mod routes;
mod scorecards;
mod tables;
mod views;

use std::sync::Arc;

pub use bodies::NewLeague;
use rand::RngExt;
use rand::rngs::StdRng;
pub use routes::routes;
use tokio::sync::Semaphore;
use views::TableQuery;

use crate::allowance::{Allowances, ClientAddress};
use crate::api::{CreatedLeagueView, Problem};
use crate::clock::Moment;
use crate::creation::Creation;
use crate::games::Games;
use crate::http::{Caller, Created, Repeatable};
use crate::ids::{HostKey, JoinKey, Key, LeagueCode};
use crate::metrics::Counter;
use crate::randomness::Randomness;
use crate::results::Results;
use crate::rules::{League, LeagueKind, LeagueRefusal, Schedule, SeriesOptions};
use crate::store::{Quota, Store, Updated};
use crate::task::to_completion;
use crate::workers::Workers;

pub struct Leagues {
    pub store: Arc<Store>,
    pub allowances: Arc<Allowances>,
    pub randomness: Arc<Randomness>,
    pub results: Arc<Results>,
    pub games: Arc<Games>,
    pub workers: Arc<Workers>,
    pub public_url: Option<String>,
    pub created: Counter,
    /// A table is a hundred reads. Tables take turns, so that a guess does not wait behind them all.
    pub turns_at_tables: Semaphore,
}

impl Leagues {
    async fn create(
        &self,
        new: NewLeague,
        caller: Option<&Caller>,
        key: Option<JoinKey>,
        client: ClientAddress,
    ) -> Result<Repeatable<Created<CreatedLeagueView>>, Problem> {
        let (store, allowances, maker) =
            (&*self.store, &*self.allowances, caller.map(Caller::as_maker));
        new.schedule.check_change(Schedule::default(), store.now())?;
        let draw = |rng: &mut StdRng| (LeagueCode::random(rng), HostKey::random(rng));
        let make = |code, host_key| League {
            maker,
            schedule: new.schedule,
            ..League::new(code, host_key, new.name.clone(), self.seeded_kind(&new), store.now())
        };
        let creation = Creation { store, allowances, client, quota: Quota::Leagues, key };
        let made = creation.make((&new, maker.map(|maker| maker.player)), draw, make).await?;
        let league = &made.record;
        if let Some(caller) = caller
            && let Err(problem) = self.link(caller, league, None).await
        {
            // Unless a repeat can find it, nobody will be told of this league, and it must not hold
            // a place for 400 days.
            let may_be_repeated = creation.key.is_some() && problem.code.status().is_server_error();
            if let Some(charge) = made.charge.filter(|_| !may_be_repeated) {
                store.delete_if(league.code, |_: &League| true).await?;
                charge.refund();
            }
            return Err(problem);
        }
        let replayed = made.charge.is_none();
        self.created.inc_by((!replayed).into());
        let host_key = made.host_key(store, caller).await?.expose();
        let league = self.with_table(league, TableQuery::default(), None).await?;
        Ok(Repeatable { reply: Created(CreatedLeagueView { league, host_key }), replayed })
    }

    fn seeded_kind(&self, new: &NewLeague) -> LeagueKind {
        match new.kind {
            LeagueKind::Series(series) if new.same_secrets => {
                let seed = Some(self.randomness.generator().random());
                LeagueKind::Series(SeriesOptions { seed, ..series })
            }
            kind => kind,
        }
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
}
