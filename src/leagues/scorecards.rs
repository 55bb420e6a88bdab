//! Reads a league's scorecards, and deletes them when the league goes.

use futures_util::future::try_join_all;

use super::Leagues;
use crate::clock::Moment;
use crate::ids::{LeagueCode, PlayerId};
use crate::rules::{League, Scorecard};
use crate::store::{StoreError, if_readable};

impl Leagues {
    /// In the roster's order. A member who has not played may have none stored.
    pub(super) async fn scorecards_of_members(
        &self,
        league: &League,
    ) -> Result<Vec<Scorecard>, StoreError> {
        let members = league.roster.members.iter();
        let stored =
            try_join_all(members.map(|member| self.store.get((league.code, member.player))));
        let blank = || Scorecard::new(self.store.now());
        Ok(stored.await?.into_iter().map(|stored| stored.unwrap_or_else(blank)).collect())
    }

    /// The league goes last, because only its roster says where its scorecards are.
    pub async fn delete_expired(&self, league: &League) -> Result<(), StoreError> {
        self.delete_scorecards(league).await?;
        self.store.delete_expired::<League>(league.code).await
    }

    /// Deletes a scorecard that its league no longer has, or else sets the time of the next check.
    pub async fn check_scorecard(
        &self,
        code: LeagueCode,
        player: PlayerId,
    ) -> Result<(), StoreError> {
        let is_left_over =
            |league: Option<League>| league.is_none_or(|it| !it.roster.remembers(player));
        if if_readable(self.store.get(code).await)?.is_some_and(is_left_over) {
            return self.delete_scorecard(code, player).await;
        }
        let postpone =
            |scorecard: &mut Scorecard, now: Moment| scorecard.check_at = now.plus(League::LIFE);
        self.store.amend((code, player), postpone).await.map(drop)
    }

    pub(super) async fn delete_scorecards(&self, league: &League) -> Result<(), StoreError> {
        let deletions =
            league.roster.everyone().map(|player| self.delete_scorecard(league.code, player));
        try_join_all(deletions).await.map(drop)
    }

    /// One that cannot be read stays, and must not keep its player or league from going.
    pub(super) async fn delete_scorecard(
        &self,
        code: LeagueCode,
        player: PlayerId,
    ) -> Result<(), StoreError> {
        if_readable(self.store.delete_if((code, player), |_: &Scorecard| true).await).map(drop)
    }
}
