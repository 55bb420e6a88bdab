//! Who is in a league, and who has been.

use serde::{Deserialize, Serialize};

use crate::clock::Moment;
use crate::ids::PlayerId;
use crate::rules::{LeagueRefusal, Name};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// In the order of their numbers.
    pub members: Vec<Member>,
    /// Their scorecards are kept, so that they replay nothing if they come back.
    pub former: Vec<FormerMember>,
    /// The highest number that was ever given out.
    pub last_number: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub number: u32,
    pub player: PlayerId,
    pub name: Name,
    #[serde(rename = "joined_at_ms")]
    pub joined_at: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FormerMember {
    pub player: PlayerId,
    #[serde(rename = "joined_at_ms")]
    pub joined_at: Moment,
    #[serde(rename = "left_at_ms")]
    pub left_at: Moment,
}

impl Roster {
    pub const MAX_MEMBERS: usize = 100;
    /// Members and former members together.
    pub const MAX_REMEMBERED: usize = 1_000;

    pub fn member_with(&self, player: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.player == player)
    }

    /// Everyone who has a scorecard in this league.
    pub fn everyone(&self) -> impl Iterator<Item = PlayerId> {
        let former = self.former.iter().map(|former| former.player);
        self.members.iter().map(|member| member.player).chain(former)
    }

    pub fn remembers(&self, player: PlayerId) -> bool {
        self.everyone().any(|other| other == player)
    }

    /// When the player joined, unless they had left by `moment`.
    pub fn joining_of(&self, player: PlayerId, moment: Moment) -> Option<Moment> {
        let left_later =
            |former: &&FormerMember| former.player == player && moment < former.left_at;
        let as_member = self.member_with(player).map(|member| member.joined_at);
        as_member.or_else(|| self.former.iter().find(left_later).map(|former| former.joined_at))
    }

    /// Returns the new member's number.
    pub(super) fn add(
        &mut self,
        player: PlayerId,
        name: &Name,
        now: Moment,
    ) -> Result<u32, LeagueRefusal> {
        if self.members.len() >= Self::MAX_MEMBERS {
            return Err(LeagueRefusal::LeagueFull);
        }
        if self.everyone().count() >= Self::MAX_REMEMBERED && !self.remembers(player) {
            return Err(LeagueRefusal::TooManyFormerMembers);
        }
        let appearance = name.appearance();
        if self.members.iter().any(|member| member.name.appearance() == appearance) {
            return Err(LeagueRefusal::NameTaken);
        }
        self.former.retain(|former| former.player != player);
        self.last_number = self.last_number.saturating_add(1);
        let (number, name) = (self.last_number, name.clone());
        self.members.push(Member { number, player, name, joined_at: now });
        Ok(number)
    }

    pub(super) fn remove(&mut self, number: u32, now: Moment) {
        if let Some(index) = self.members.iter().position(|member| member.number == number) {
            let Member { player, joined_at, .. } = self.members.remove(index);
            self.former.push(FormerMember { player, joined_at, left_at: now });
        }
    }
}
