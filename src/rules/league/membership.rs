//! Joining a league and going from it, and who may do that to whom.

use super::{Departure, League, LeagueKind, Member, Scorecard};
use crate::clock::Moment;
use crate::ids::{Key, PlayerId};
use crate::rules::{LeagueRefusal, Name};

impl League {
    /// Returns the member's number. One who is a member already stays as they are.
    pub fn join(
        &mut self,
        player: PlayerId,
        name: &Name,
        now: Moment,
    ) -> Result<u32, LeagueRefusal> {
        let has_place = self.roster.row_of(player).is_some_and(Member::holds_place);
        match self.roster.member_with(player) {
            Some(member) => Ok(member.number),
            None if self.is_closed(now) => Err(LeagueRefusal::LeagueClosed),
            None if self.locked && !has_place => Err(LeagueRefusal::LeagueLocked),
            None => self.admit(player, name, now),
        }
    }

    pub(super) fn admit(
        &mut self,
        player: PlayerId,
        name: &Name,
        now: Moment,
    ) -> Result<u32, LeagueRefusal> {
        let number = self.roster.add(player, name, now)?;
        if self.kind == LeagueKind::Daily && !self.newcomers.contains(&player) {
            self.newcomers.push(player);
        }
        Ok(number)
    }

    /// The member with this number and this `scorecard` leaves, or is removed by the host. Removing a
    /// number that nobody has succeeds and changes nothing.
    pub fn remove(
        &mut self,
        number: u32,
        scorecard: &Scorecard,
        key: Option<Key>,
        caller: Option<PlayerId>,
        now: Moment,
    ) -> Result<(), LeagueRefusal> {
        let player = self.roster.numbered(number).map(|member| member.player);
        let is_leaving = caller.is_some() && (player.is_none() || player == caller);
        if !is_leaving && self.require_host(key).is_err() {
            return Err(LeagueRefusal::HostOrThatMemberOnly);
        }
        match player {
            Some(player) if is_leaving => {
                let departure =
                    Departure { at: now, keeps_place: self.locked || self.is_closed(now) };
                self.roster.leave(player, departure, self.kind == LeagueKind::Daily);
            }
            Some(player) => self.remove_row(player, scorecard, now),
            None => {}
        }
        Ok(())
    }

    fn remove_row(&mut self, player: PlayerId, scorecard: &Scorecard, now: Moment) {
        self.leave_gaps_for(player, scorecard, now);
        self.roster.remove(player, now);
    }

    pub fn rename_member(
        &mut self,
        number: u32,
        name: &Name,
        key: Option<Key>,
        caller: Option<PlayerId>,
    ) -> Result<(), LeagueRefusal> {
        let player = self.row_for(number, key, caller)?.player;
        self.roster.rename(player, name)
    }

    /// Leaves no trace of a player who is being deleted.
    pub fn forget(&mut self, player: PlayerId, scorecard: &Scorecard, now: Moment) {
        self.remove_row(player, scorecard, now);
        self.roster.former.retain(|former| former.player != player);
        self.newcomers.retain(|&newcomer| newcomer != player);
    }
}
