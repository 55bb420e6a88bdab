//! Joining a league and leaving it.

use futures_util::future::try_join_all;

use super::TableQuery;
use crate::api::LeagueView;
use crate::ids::{Key, LeagueCode, PlayerId};
use crate::rules::{League, Name, Player, Scorecard};
use crate::service::moves::Moved;
use crate::service::{ClientAddress, Error, Identity, Obtained, Result, Service};
use crate::store::StoreError;
use crate::store::records::Quota;

impl Service {
    /// The join is judged twice. The first time is on a copy of the league, so that a refusal costs
    /// neither the client's allowance nor one of the player's leagues.
    ///
    /// Each step is safe to repeat, so joining again completes a join that failed halfway.
    ///
    /// # Errors
    /// As [`League::join`], if the player has too many leagues, or if the client's allowance is
    /// used up.
    pub async fn join_league(
        &self,
        code: LeagueCode,
        player: &Identity,
        name: Option<Name>,
        client: ClientAddress,
    ) -> Result<Obtained<LeagueView>> {
        let (id, name) = (player.id, name.unwrap_or_else(|| player.name().clone()));
        let join = move |league: &mut League| {
            let is_new = league.roster.member_with(id).is_none();
            Ok((league.join(id, &name)?, is_new))
        };
        let (_, seems_new) = join(&mut self.stored_league(code).await?)?;
        let charge =
            seems_new.then(|| self.allowances.charge(client, Quota::OtherGames)).transpose()?;
        let joined = async {
            self.link_as_member(player, code, None).await?;
            self.update_league(code, join).await
        };
        let Moved { stored: league, outcome: (number, is_new) } =
            joined.await.inspect_err(|_| charge.iter().for_each(|charge| charge.refund()))?;

        let profile = match self.link_as_member(player, code, Some(number)).await {
            // The player was deleted just now, perhaps before this row was there to be deleted.
            Err(Error::UnknownPlayerKey) => {
                self.forget_member(code, id).await?;
                return Err(Error::UnknownPlayerKey);
            }
            profile => profile?,
        };
        self.bring_in_daily_games(&league, id, &profile).await?;
        let view = self.table_of(&league, TableQuery::default(), Some(id)).await?;
        Ok(if is_new { Obtained::New(view) } else { Obtained::Existing(view) })
    }

    /// # Errors
    /// As [`League::remove`].
    pub async fn remove_member(
        &self,
        code: LeagueCode,
        number: u32,
        key: Option<Key>,
        caller: Option<PlayerId>,
    ) -> Result<()> {
        self.update_league(code, move |league| league.remove(number, key, caller)).await.map(drop)
    }

    /// Takes a player who is being deleted out of all their leagues.
    pub(in crate::service) async fn forget_in_leagues(
        &self,
        player: PlayerId,
        profile: &Player,
    ) -> Result<()> {
        let removals = profile.leagues.iter().map(|link| self.forget_member(link.code, player));
        try_join_all(removals).await.map(drop)
    }

    async fn forget_member(&self, code: LeagueCode, player: PlayerId) -> Result<()> {
        let forget = move |league: &mut League| {
            league.roster.forget(player);
            Ok(())
        };
        match self.update_league(code, forget).await {
            Ok(_) | Err(Error::NoSuchLeague) => Ok(()),
            // Nobody can read a damaged league's rows, and it must not make a player undeletable.
            Err(Error::Store(StoreError::Damaged)) => self.delete_scorecard(code, player).await,
            Err(error) => Err(error),
        }
    }

    /// Somebody who plays today's puzzle first and joins afterwards does not lose that result.
    async fn bring_in_daily_games(
        &self,
        league: &League,
        player: PlayerId,
        profile: &Player,
    ) -> Result<()> {
        let first_date = League::first_date_for_joining_at(self.clock.now());
        let Some(first_date) = first_date.filter(|_| league.counts_daily_games_of(player)) else {
            return Ok(());
        };
        let games = profile.daily_games_from(first_date);
        let bring_in = move |scorecard: &mut Scorecard| {
            for (date, id, end) in &games {
                scorecard.open_date(*date, *id);
                end.iter().for_each(|end| scorecard.settle(*id, end));
            }
        };
        self.update_scorecard(league, player, bring_in).await
    }
}
