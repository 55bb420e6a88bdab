//! A player's links to their leagues: making them, and finding out which still hold.

use futures_util::future::try_join_all;

use super::Leagues;
use crate::api::Problem;
use crate::http::{Caller, current_host_key};
use crate::ids::{HostKey, PlayerId};
use crate::rules::{League, LeagueLink, Player};
use crate::store::records::Hosted;
use crate::store::{StoreError, if_readable};

/// How the leagues that a player lists stand. One that could not be read is left out.
#[derive(Clone, Default)]
pub(super) struct Links {
    /// The leagues that the player is in or has made.
    pub current: Vec<League>,
    /// The league has closed, or the player has left it.
    past: Vec<LeagueLink>,
    /// The league is gone, or knows nothing of the player.
    stale: Vec<LeagueLink>,
}

impl Leagues {
    pub(super) async fn check_links(&self, caller: &Caller) -> Result<Links, StoreError> {
        let listed = &caller.player.leagues;
        let read = async |code| if_readable(self.store.get::<League>(code).await);
        let found = try_join_all(listed.iter().map(|link| read(link.code))).await?;
        let (mut links, now) = (Links::default(), self.store.now());
        for (&link, found) in listed.iter().zip(found) {
            let Some(found) = found else { continue };
            let Some(league) = found else {
                links.stale.push(link);
                continue;
            };
            let is_member = league.roster.member_with(caller.id).is_some();
            if is_member || league.host_key_of(caller.id, &caller.player).is_some() {
                links.past.extend(league.is_closed(now).then_some(link));
                links.current.push(league);
            } else if !link.may_be_joining(now) {
                let is_remembered = league.roster.remembers(caller.id);
                if is_remembered { &mut links.past } else { &mut links.stale }.push(link);
            }
        }
        Ok(links)
    }

    /// Makes the caller the maker of the league that `host_key` hosts.
    pub async fn adopt(
        &self,
        league: &League,
        host_key: HostKey,
        caller: &Caller,
    ) -> Result<(), Problem> {
        if current_host_key(&self.store, league).await? != host_key {
            return Err(Problem::wrong_host_key());
        }
        self.link(caller, league, None).await?;
        let maker = Some(caller.as_maker());
        let adopt = move |league: &mut League, _| league.set_host(host_key, maker);
        Ok(self.store.amend(league.code, adopt).await.map(drop)?)
    }

    /// For a player who is being deleted, or has expired.
    pub async fn part_from_maker(&self, id: PlayerId, player: &Player) -> Result<(), StoreError> {
        let part = async |code| {
            let player = player.clone();
            let part = move |league: &mut League, _| league.part_from(id, &player);
            if_readable(self.store.amend(code, part).await)
        };
        try_join_all(player.leagues.iter().map(|link| part(link.code))).await.map(drop)
    }

    /// Links the player to a league. Without a `member`'s number they only host it, or are about to join.
    pub(super) async fn link(
        &self,
        caller: &Caller,
        league: &League,
        member: Option<u32>,
    ) -> Result<(), Problem> {
        let (code, needs_place) = (league.code, !league.is_closed(self.store.now()));
        let may_be_full = caller.player.leagues.len() >= Player::MAX_LEAGUES;
        let links = if may_be_full { self.check_links(caller).await? } else { Links::default() };
        let link = move |player: &mut Player, linked_at| {
            links.stale.iter().for_each(|&link| player.unlink_league(link));
            if needs_place {
                player.check_place_for(code, &links.past)?;
            }
            Ok(player.link_league(LeagueLink { code, member, linked_at })?)
        };
        caller.update(&self.store, link).await.map(drop)
    }
}
