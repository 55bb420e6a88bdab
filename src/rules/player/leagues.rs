//! The leagues that a player is in or has made.
//!
//! A league's roster alone says who is a member. The player has a link to the league. It is made
//! before they join, and it stays for as long as the league remembers them. So deleting the player
//! finds every league that has their id.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Player;
use crate::clock::Moment;
use crate::ids::LeagueCode;
use crate::rules::LeagueRefusal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LeagueLink {
    pub code: LeagueCode,
    /// The number that the player's latest join gave them, once it has succeeded.
    pub member: Option<u32>,
    #[serde(rename = "linked_at_ms")]
    pub linked_at: Moment,
}

impl LeagueLink {
    /// Whether the player's join may still be on its way to the roster.
    pub fn may_be_joining(self, now: Moment) -> bool {
        self.member.is_none() && now.since(self.linked_at) < Duration::from_secs(60)
    }
}

impl Player {
    pub const MAX_LEAGUES: usize = 20;
    /// With those that have closed, and those that the player has left.
    pub const MAX_LEAGUES_REMEMBERED: usize = 200;

    /// Fails unless the player may be in this league beside their others. Those of the links that
    /// are `past` take no place.
    pub fn check_place_for(
        &self,
        code: LeagueCode,
        past: &[LeagueLink],
    ) -> Result<(), LeagueRefusal> {
        let current: Vec<_> = self.leagues.iter().filter(|link| !past.contains(link)).collect();
        let has_place =
            current.len() < Self::MAX_LEAGUES || current.iter().any(|link| link.code == code);
        if has_place { Ok(()) } else { Err(LeagueRefusal::TooManyLeagues) }
    }

    /// Makes or updates the link to a league.
    pub fn link_league(&mut self, link: LeagueLink) -> Result<(), LeagueRefusal> {
        if let Some(known) = self.leagues.iter_mut().find(|known| known.code == link.code) {
            *known = link;
        } else if self.leagues.len() < Self::MAX_LEAGUES_REMEMBERED {
            self.leagues.push(link);
        } else {
            return Err(LeagueRefusal::TooManyPastLeagues);
        }
        Ok(())
    }

    /// A link that has changed since it was found to be stale belongs to a new join, and stays.
    pub fn unlink_league(&mut self, stale: LeagueLink) {
        self.leagues.retain(|&link| link != stale);
    }
}
