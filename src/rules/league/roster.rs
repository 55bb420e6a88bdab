//! Who is in a league, and who has been.

use serde::{Deserialize, Serialize};

use super::{Handover, Transfer};
use crate::clock::Moment;
use crate::ids::PlayerId;
use crate::rules::{LeagueRefusal, Month, Name};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// Everyone with a row in any table, in the order of their numbers. Some may have left.
    pub members: Vec<Member>,
    /// These have no row. Their scorecards are kept, so that they replay nothing if they come back.
    pub former: Vec<FormerMember>,
    pub transfers: Vec<Transfer>,
    /// The highest number that was ever given out.
    pub last_number: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub number: u32,
    pub player: PlayerId,
    pub name: Name,
    /// When they last joined or came back.
    #[serde(rename = "joined_at_ms")]
    pub joined_at: Moment,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left: Option<Departure>,
    /// The final tables in which they stand from before they last came back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier_months: Vec<Month>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handover: Option<Handover>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Departure {
    #[serde(rename = "at_ms")]
    pub at: Moment,
    /// The league was locked or closed, so the row stays, with its name and its place among the 100.
    pub keeps_place: bool,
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

impl Member {
    pub fn new(number: u32, player: PlayerId, name: Name, joined_at: Moment) -> Self {
        Self {
            number,
            player,
            name,
            joined_at,
            left: None,
            earlier_months: Vec::new(),
            handover: None,
        }
    }

    pub fn holds_place(&self) -> bool {
        self.left.is_none_or(|left| left.keeps_place)
    }

    /// A month's table has those who held a place when it became final, or hold one until then.
    pub fn stands_in(&self, month: Month) -> bool {
        let final_at = month.final_at();
        let has_stayed = self.left.is_none_or(|left| left.keeps_place || final_at <= left.at);
        (self.joined_at < final_at && has_stayed) || self.earlier_months.contains(&month)
    }

    /// Of the months that are kept, those that have a final table with this member in it.
    fn final_months(&self, now: Moment) -> Vec<Month> {
        let is_final = |month: &Month| month.final_at() <= now;
        Month::kept_at(now).filter(is_final).filter(|&month| self.stands_in(month)).collect()
    }
}

impl Roster {
    pub const MAX_MEMBERS: usize = 100;
    /// Members and former members together.
    pub const MAX_REMEMBERED: usize = 1_000;

    /// The player's row, unless they have left.
    pub fn member_with(&self, player: PlayerId) -> Option<&Member> {
        self.row_of(player).filter(|member| member.left.is_none())
    }

    pub fn row_of(&self, player: PlayerId) -> Option<&Member> {
        self.members.iter().find(|member| member.player == player)
    }

    pub fn numbered(&self, number: u32) -> Option<&Member> {
        self.members.iter().find(|member| member.number == number)
    }

    pub fn place_holders(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.holds_place())
    }

    /// Everyone who has a scorecard in this league.
    pub fn everyone(&self) -> impl Iterator<Item = PlayerId> {
        let former = self.former.iter().map(|former| former.player);
        let replaced = self.transfers.iter().map(|transfer| transfer.from);
        self.members.iter().map(|member| member.player).chain(former).chain(replaced)
    }

    pub fn remembers(&self, player: PlayerId) -> bool {
        self.everyone().any(|other| other == player)
    }

    /// When the player joined, unless they had left by `moment`.
    pub fn joining_of(&self, player: PlayerId, moment: Moment) -> Option<Moment> {
        if let Some(member) = self.row_of(player) {
            return member.left.is_none_or(|left| moment < left.at).then_some(member.joined_at);
        }
        let former = self.former.iter().find(|former| former.player == player)?;
        (moment < former.left_at).then_some(former.joined_at)
    }

    /// Returns the member's number. One who comes back to a row keeps its number, and if it has kept
    /// its place, its name too.
    pub(super) fn add(
        &mut self,
        player: PlayerId,
        name: &Name,
        now: Moment,
    ) -> Result<u32, LeagueRefusal> {
        let has_place = self.row_of(player).is_some_and(Member::holds_place);
        if !has_place {
            self.check_room_for(player)?;
            self.check_name(player, name)?;
        }
        if let Some(member) = self.row_mut(player) {
            member.earlier_months = member.final_months(now);
            (member.joined_at, member.left) = (now, None);
            if !has_place {
                member.name = name.clone();
            }
            return Ok(member.number);
        }
        self.former.retain(|former| former.player != player);
        self.last_number = self.last_number.saturating_add(1);
        self.members.push(Member::new(self.last_number, player, name.clone(), now));
        Ok(self.last_number)
    }

    pub(super) fn rename(&mut self, player: PlayerId, name: &Name) -> Result<(), LeagueRefusal> {
        self.check_name(player, name)?;
        if let Some(member) = self.row_mut(player) {
            member.name = name.clone();
        }
        Ok(())
    }

    pub(super) fn row_mut(&mut self, player: PlayerId) -> Option<&mut Member> {
        self.members.iter_mut().find(|member| member.player == player)
    }

    fn check_room_for(&self, player: PlayerId) -> Result<(), LeagueRefusal> {
        if self.place_holders().count() >= Self::MAX_MEMBERS {
            return Err(LeagueRefusal::LeagueFull);
        }
        if self.everyone().count() >= Self::MAX_REMEMBERED && !self.remembers(player) {
            return Err(LeagueRefusal::TooManyFormerMembers);
        }
        Ok(())
    }

    /// A row that exists may share a final table with one that has left, and a new row cannot.
    fn check_name(&self, player: PlayerId, name: &Name) -> Result<(), LeagueRefusal> {
        let (appearance, has_row) = (name.appearance(), self.row_of(player).is_some());
        let is_rival = |other: &&Member| other.player != player && (has_row || other.holds_place());
        let mut rivals = self.members.iter().filter(is_rival);
        let is_taken = rivals.any(|other| other.name.appearance() == appearance);
        if is_taken { Err(LeagueRefusal::NameTaken) } else { Ok(()) }
    }

    /// The member's row stays if it keeps its place, or stands in a month's final table.
    pub(super) fn leave(&mut self, player: PlayerId, departure: Departure, has_months: bool) {
        let Some(member) = self.row_mut(player).filter(|member| member.left.is_none()) else {
            return;
        };
        member.left = Some(departure);
        let has_final_row = has_months && !member.final_months(departure.at).is_empty();
        if !departure.keeps_place && !has_final_row {
            self.remove(player, departure.at);
        }
    }

    pub(super) fn remove(&mut self, player: PlayerId, now: Moment) {
        if let Some(index) = self.members.iter().position(|member| member.player == player) {
            let Member { joined_at, left, .. } = self.members.remove(index);
            let left_at = left.map_or(now, |left| left.at);
            self.former.push(FormerMember { player, joined_at, left_at });
        }
    }
}
