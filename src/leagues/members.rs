//! Joining a league, and taking a deleted player out of theirs.

use futures_util::future::try_join_all;

use super::{Leagues, TableQuery};
use crate::allowance::ClientAddress;
use crate::api::{LeagueView, Problem};
use crate::http::{Caller, Obtained};
use crate::ids::{LeagueCode, PlayerId};
use crate::rules::{League, Name, Player, Scorecard};
use crate::store::{Quota, StoreError};

impl Leagues {
    /// The join is judged twice. The first time is on a copy of the league, so that a refusal costs
    /// neither the client's allowance nor one of the player's leagues.
    ///
    /// Each step is safe to repeat, so joining again completes a join that failed halfway.
    pub(super) async fn join(
        &self,
        code: LeagueCode,
        caller: &Caller,
        name: Name,
        client: ClientAddress,
    ) -> Result<Obtained<LeagueView>, Problem> {
        let id = caller.id;
        let join = move |league: &mut League, now| {
            let is_new = league.roster.member_with(id).is_none();
            league.join(id, &name, now).map(|number| (number, is_new))
        };
        let (_, seems_new) = join(&mut self.read(code).await?, self.store.now())?;
        let charge =
            seems_new.then(|| self.allowances.charge(client, Quota::OtherGames)).transpose()?;
        let joined = async {
            self.link(caller, code, None, None).await?;
            self.update(code, join).await
        };
        let (league, (number, is_new)) =
            joined.await.inspect_err(|_| charge.iter().for_each(|charge| charge.refund()))?;

        let linked = self.link(caller, code, None, Some(number)).await;
        // The player was deleted just now, perhaps before this row was there to be deleted.
        if linked.is_err() && self.store.get::<Player>(id).await?.is_none() {
            self.forget_member(code, id).await?;
        }
        self.bring_in_daily_games(&league, id, &linked?).await?;
        let view = self.with_table(&league, TableQuery::default(), Some(id)).await?;
        Ok(if is_new { Obtained::New(view) } else { Obtained::Existing(view) })
    }

    /// Takes a player who is being deleted out of all their leagues.
    pub async fn forget(&self, id: PlayerId, player: &Player) -> Result<(), StoreError> {
        let removals = player.leagues.iter().map(|link| self.forget_member(link.code, id));
        try_join_all(removals).await.map(drop)
    }

    async fn forget_member(&self, code: LeagueCode, id: PlayerId) -> Result<(), StoreError> {
        let forget = move |league: &mut League, _| league.roster.forget(id);
        match self.store.update(code, forget).await {
            Ok(Some(updated)) => {
                self.results.sync_scorecards(&updated.before, &updated.after).await
            }
            Ok(None) => Ok(()),
            // Nobody can read a damaged league's rows, and it must not make a player undeletable.
            Err(StoreError::Damaged) => self.results.delete_scorecard(code, id).await,
            Err(error) => Err(error),
        }
    }

    /// Somebody who plays today's puzzle first and joins afterwards does not lose that result.
    async fn bring_in_daily_games(
        &self,
        league: &League,
        id: PlayerId,
        player: &Player,
    ) -> Result<(), StoreError> {
        let first_date = League::first_date_for_joining_at(self.store.now());
        let Some(first_date) = first_date.filter(|_| league.counts_daily_games_of(id)) else {
            return Ok(());
        };
        let games = player.daily_games_from(first_date);
        let bring_in = move |scorecard: &mut Scorecard| {
            for (date, game, end) in &games {
                scorecard.open_date(*date, *game);
                end.iter().for_each(|end| scorecard.settle(*game, end));
            }
        };
        self.results.update_scorecard(league.code, id, bring_in).await
    }
}
