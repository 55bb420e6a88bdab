//! The leagues that a player is in or has made.
//!
//! A league's roster alone says who is a member. The player has a link to the league. It is made
//! before they join, and it stays after they have left, until its place is needed.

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

    /// Makes or updates the link to a league.
    pub fn link_league(&mut self, link: LeagueLink) -> Result<(), LeagueRefusal> {
        if let Some(known) = self.leagues.iter_mut().find(|known| known.code == link.code) {
            *known = link;
        } else if self.leagues.len() < Self::MAX_LEAGUES {
            self.leagues.push(link);
        } else {
            return Err(LeagueRefusal::TooManyLeagues);
        }
        Ok(())
    }

    /// A link that has changed since it was found to be stale belongs to a new join, and stays.
    pub fn unlink_league(&mut self, stale: LeagueLink) {
        self.leagues.retain(|&link| link != stale);
    }
}
