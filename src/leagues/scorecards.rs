//! Reads a league's scorecards, and deletes them with their scoresheets when the league goes.

use futures_util::future::try_join_all;

use super::Leagues;
use crate::clock::Moment;
use crate::ids::{LeagueCode, PlayerId};
use crate::rules::{League, Member, Scorecard, Scoresheet, ScoresheetKey};
use crate::store::records::StoredGame;
use crate::store::{StoreError, if_readable};

impl Leagues {
    pub(super) async fn with_scorecards<'a>(
        &self,
        code: LeagueCode,
        members: Vec<&'a Member>,
    ) -> Result<Vec<(&'a Member, Scorecard)>, StoreError> {
        let readings = members.iter().map(|member| self.scorecard(code, member.player));
        let scorecards = try_join_all(readings).await?;
        Ok(members.into_iter().zip(scorecards).collect())
    }

    /// A member who has not played may have none stored.
    pub(super) async fn scorecard(
        &self,
        code: LeagueCode,
        player: PlayerId,
    ) -> Result<Scorecard, StoreError> {
        let stored = self.store.get((code, player)).await?;
        Ok(stored.unwrap_or_else(|| Scorecard::new(self.store.now())))
    }

    /// For a row that is about to go, which a damaged scorecard must not prevent.
    pub(super) async fn scorecard_or_blank(
        &self,
        code: LeagueCode,
        player: PlayerId,
    ) -> Result<Scorecard, StoreError> {
        let readable = if_readable(self.scorecard(code, player).await)?;
        Ok(readable.unwrap_or_else(|| Scorecard::new(self.store.now())))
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
        self.store.amend((code, player), Scorecard::postpone_check).await.map(drop)
    }

    /// Deletes a scoresheet whose league is gone, or else sets the time of the next check.
    pub async fn check_scoresheet(&self, key: ScoresheetKey) -> Result<(), StoreError> {
        if let Some(None) = if_readable(self.store.get::<League>(key.league).await)? {
            return self.delete_scoresheet(key).await;
        }
        let postpone =
            |sheet: &mut Scoresheet, now: Moment| sheet.check_at = now.plus(League::LIFE);
        self.store.amend(key, postpone).await.map(drop)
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
        // The sheets go first, because only the scorecard says where they are.
        if let Some(Some(scorecard)) = if_readable(self.store.get((code, player)).await)? {
            self.delete_scoresheets(code, &scorecard).await?;
        }
        if_readable(self.store.delete_if((code, player), |_: &Scorecard| true).await).map(drop)
    }

    /// Deletes the running round and the scoresheets of a scorecard that has been replaced.
    pub(super) async fn discard_rounds(
        &self,
        code: LeagueCode,
        old: &Scorecard,
    ) -> Result<(), StoreError> {
        if let Some(id) = old.next_game {
            if_readable(self.store.delete_if(id, |_: &StoredGame| true).await)?;
        }
        self.delete_scoresheets(code, old).await
    }

    async fn delete_scoresheets(
        &self,
        code: LeagueCode,
        scorecard: &Scorecard,
    ) -> Result<(), StoreError> {
        try_join_all(scorecard.sheets(code).map(|key| self.delete_scoresheet(key))).await.map(drop)
    }

    async fn delete_scoresheet(&self, key: ScoresheetKey) -> Result<(), StoreError> {
        if_readable(self.store.delete_if(key, |_: &Scoresheet| true).await).map(drop)
    }
}
