//! Giving a row to another player, for a member who has lost their key.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{League, Member};
use crate::clock::Moment;
use crate::ids::{KeyHash, PlayerId, Token};
use crate::rules::LeagueRefusal;

/// A token that the host has made for a row, and that nobody has used yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Handover {
    token_hash: KeyHash,
    #[serde(rename = "expires_at_ms")]
    expires_at: Moment,
}

/// A row has changed hands, and its scorecard has yet to follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Transfer {
    pub from: PlayerId,
    pub to: PlayerId,
    pub token_hash: KeyHash,
}

const LIFE_OF_A_TOKEN: Duration = Duration::from_hours(7 * 24);

impl League {
    /// The token takes the place of any that the row had. Returns when it expires.
    pub fn offer_row(
        &mut self,
        number: u32,
        token: Token,
        now: Moment,
    ) -> Result<Moment, LeagueRefusal> {
        let member = self.roster.members.iter_mut().find(|member| member.number == number);
        let handover = Handover { token_hash: token.hash(), expires_at: now.plus(LIFE_OF_A_TOKEN) };
        member.ok_or(LeagueRefusal::NoSuchMember)?.handover = Some(handover);
        Ok(handover.expires_at)
    }

    pub fn row_offered_by(&self, token: Token, now: Moment) -> Result<&Member, LeagueRefusal> {
        let token_hash = token.hash();
        let is_good = |offer: Handover| offer.token_hash == token_hash && now < offer.expires_at;
        let member = self.roster.members.iter().find(|member| member.handover.is_some_and(is_good));
        member.ok_or(LeagueRefusal::BadHandover)
    }

    /// Returns the row's number. Any other row of the player's goes, so it must have no results.
    pub fn take_row(
        &mut self,
        token: Token,
        to: PlayerId,
        now: Moment,
    ) -> Result<u32, LeagueRefusal> {
        let Member { number, player: from, name, .. } = self.row_offered_by(token, now)?.clone();
        if from != to {
            self.roster.members.retain(|member| member.player != to);
            self.roster.former.retain(|former| former.player != to);
            self.roster.transfers.push(Transfer { from, to, token_hash: token.hash() });
            self.newcomers.retain(|&newcomer| newcomer != from && newcomer != to);
        }
        if let Some(member) = self.roster.row_mut(from) {
            (member.player, member.handover) = (to, None);
        }
        // The player joins as of now, so their earlier games reach no final table. A row that has
        // left stays so if its name or its place has been taken.
        if !self.is_closed(now) {
            let _ = self.admit(to, &name, now);
        }
        Ok(number)
    }
}
