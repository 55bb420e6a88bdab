//! Who is in a league, and who has been.

use serde::{Deserialize, Serialize};

use crate::ids::PlayerId;
use crate::rules::{LeagueRefusal, Name};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// In the order of their numbers.
    pub members: Vec<Member>,
    /// Those who left last, oldest first. Their scorecards are kept, so that they replay nothing
    /// if they come back.
    pub former: Vec<PlayerId>,
    /// The highest number that was ever given out.
    pub last_number: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub number: u32,
    pub player: PlayerId,
    pub name: Name,
}

impl Roster {
    pub const MAX_MEMBERS: usize = 100;
    pub const MAX_FORMER: usize = 100;

    pub fn member_with(&self, player: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.player == player)
    }

    /// Everyone who has a scorecard in this league.
    pub fn everyone(&self) -> impl Iterator<Item = PlayerId> {
        self.members.iter().map(|member| member.player).chain(self.former.iter().copied())
    }

    /// Leaves no trace of a player who is being deleted.
    pub fn forget(&mut self, player: PlayerId) {
        self.members.retain(|member| member.player != player);
        self.former.retain(|&other| other != player);
    }

    /// Returns the new member's number.
    pub(super) fn add(&mut self, player: PlayerId, name: &Name) -> Result<u32, LeagueRefusal> {
        if self.members.len() >= Self::MAX_MEMBERS {
            return Err(LeagueRefusal::LeagueFull);
        }
        let appearance = name.appearance();
        if self.members.iter().any(|member| member.name.appearance() == appearance) {
            return Err(LeagueRefusal::NameTaken);
        }
        self.former.retain(|&other| other != player);
        self.last_number = self.last_number.saturating_add(1);
        self.members.push(Member { number: self.last_number, player, name: name.clone() });
        Ok(self.last_number)
    }

    pub(super) fn remove(&mut self, number: u32) {
        let Some(index) = self.members.iter().position(|member| member.number == number) else {
            return;
        };
        self.former.push(self.members.remove(index).player);
        if self.former.len() > Self::MAX_FORMER {
            self.former.remove(0);
        }
    }
}
