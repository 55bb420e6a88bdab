//! A profile's links to its leagues: making them, and finding out which still hold.

use futures_util::future::try_join_all;

use super::views::own_league_view;
use crate::api::OwnLeagueView;
use crate::ids::{HostKey, LeagueCode};
use crate::rules::{League, LeagueLink, Player};
use crate::service::{Error, Identity, Result, Service};

/// How the leagues that a profile lists stand. One that could not be read is left out.
#[derive(Clone, Default)]
pub struct LeagueSurvey {
    /// The leagues that the player is in or has made.
    pub current: Vec<OwnLeagueView>,
    stale: Vec<LeagueLink>,
}

impl LeagueSurvey {
    pub fn apply_to(&self, profile: &mut Player) {
        self.stale.iter().for_each(|&link| profile.unlink_league(link));
    }
}

impl Service {
    pub(in crate::service) async fn survey_leagues(
        &self,
        player: &Identity,
    ) -> Result<LeagueSurvey> {
        let read = async |link: LeagueLink| match self.stored_league(link.code).await {
            Err(Error::NoSuchLeague) => Ok(Some((link, None))),
            Err(Error::Store(error)) if error.is_unreadable() => Ok(None),
            league => Ok::<_, Error>(Some((link, Some(league?)))),
        };
        let found = try_join_all(player.profile.leagues.iter().map(|&link| read(link))).await?;
        let mut survey = LeagueSurvey::default();
        for (link, league) in found.into_iter().flatten() {
            let Some(league) = league else {
                survey.stale.push(link);
                continue;
            };
            let member = league.roster.member_with(player.id).map(|member| member.number);
            if member.is_some() || link.host_key.is_some() {
                survey.current.push(own_league_view(&league, member, link.host_key));
            } else if !link.may_be_joining(self.clock.now()) {
                survey.stale.push(link);
            }
        }
        Ok(survey)
    }

    /// One unreadable league must not keep its members from the daily puzzle.
    pub(super) async fn league_if_readable(&self, code: LeagueCode) -> Result<Option<League>> {
        match self.store.get(code, self.clock.now()).await {
            Err(error) if error.is_unreadable() => Ok(None),
            league => Ok(league?),
        }
    }

    pub(super) async fn link_as_host(&self, player: &Identity, league: &League) -> Result<()> {
        self.link(player, league.code, Some(league.host_key), None).await.map(drop)
    }

    /// Without a `member`'s number, the player is about to join.
    pub(super) async fn link_as_member(
        &self,
        player: &Identity,
        code: LeagueCode,
        member: Option<u32>,
    ) -> Result<Player> {
        self.link(player, code, None, member).await
    }

    async fn link(
        &self,
        player: &Identity,
        code: LeagueCode,
        host_key: Option<HostKey>,
        member: Option<u32>,
    ) -> Result<Player> {
        // A league that the player has left has to give up its place first.
        let is_full = player.profile.leagues.len() >= Player::MAX_LEAGUES;
        let survey =
            if is_full { self.survey_leagues(player).await? } else { LeagueSurvey::default() };
        let link = move |profile: &mut Player, linked_at| {
            survey.apply_to(profile);
            profile.link_league(LeagueLink { code, host_key, member, linked_at })
        };
        Ok(self.update_profile(player, link).await?.stored)
    }
}
