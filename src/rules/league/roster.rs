//! Who is in a league, and who has been.

use crate::ids::ProfileId;
use crate::rules::{Name, Refusal};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// In the order of their numbers.
    pub members: Vec<Member>,
    /// Those who left last, oldest first. Their scorecards are kept, so that they replay nothing
    /// if they come back.
    pub former: Vec<ProfileId>,
    /// The highest number that was ever given out.
    pub last_number: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub number: u32,
    pub profile: ProfileId,
    pub name: Name,
}

impl Roster {
    pub const MAX_MEMBERS: usize = 100;
    pub const MAX_FORMER: usize = 100;

    pub fn member_with(&self, profile: ProfileId) -> Option<&Member> {
        self.members.iter().find(|member| member.profile == profile)
    }

    /// Everyone who has a scorecard in this league.
    pub fn everyone(&self) -> impl Iterator<Item = ProfileId> {
        self.members.iter().map(|member| member.profile).chain(self.former.iter().copied())
    }

    /// Leaves no trace of a player who is being deleted.
    pub fn forget(&mut self, profile: ProfileId) {
        self.members.retain(|member| member.profile != profile);
        self.former.retain(|&other| other != profile);
    }

    /// Returns the new member's number.
    ///
    /// # Errors
    /// If the league is full, or the name is taken.
    pub(super) fn add(&mut self, profile: ProfileId, name: &Name) -> Result<u32, Refusal> {
        if self.members.len() >= Self::MAX_MEMBERS {
            return Err(Refusal::LeagueFull);
        }
        let appearance = name.appearance();
        if self.members.iter().any(|member| member.name.appearance() == appearance) {
            return Err(Refusal::NameTaken);
        }
        self.former.retain(|&other| other != profile);
        self.last_number = self.last_number.saturating_add(1);
        self.members.push(Member { number: self.last_number, profile, name: name.clone() });
        Ok(self.last_number)
    }

    pub(super) fn remove(&mut self, number: u32) {
        let Some(index) = self.members.iter().position(|member| member.number == number) else {
            return;
        };
        self.former.push(self.members.remove(index).profile);
        if self.former.len() > Self::MAX_FORMER {
            self.former.remove(0);
        }
    }
}
