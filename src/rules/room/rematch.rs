//! How one room leads to the next.

use super::{Kind, Room, RoomSecret, Seat};
use crate::clock::Moment;
use crate::ids::{Key, PlayerId, RoomCode};
use crate::rules::{Code, Draft, Name, RoomRefusal};

/// A room's place in a chain of rematches.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RematchChain {
    pub round: u32,
    /// The wins that are carried over from the room before. Names with none are left out.
    pub wins: Vec<(Name, u32)>,
    /// Wins follow a name. So a name that was used with a `Player-Key` is kept for that player.
    pub kept_names: Vec<(Name, PlayerId)>,
    /// This is drawn with the room, so that all who ask for a rematch make the same one.
    pub next_code: RoomCode,
    /// The next room exists, so its code may be shown.
    pub next_is_made: bool,
}

impl RematchChain {
    pub fn first(next_code: RoomCode) -> Self {
        Self { round: 1, wins: Vec::new(), kept_names: Vec::new(), next_code, next_is_made: false }
    }

    pub(super) fn wins_of(&self, name: &Name) -> u32 {
        entry_for(name, &self.wins).unwrap_or(0)
    }

    pub(super) fn keeper_of(&self, name: &Name) -> Option<PlayerId> {
        entry_for(name, &self.kept_names)
    }
}

fn entry_for<T: Copy>(name: &Name, entries: &[(Name, T)]) -> Option<T> {
    let appearance = name.appearance();
    entries.iter().find(|(other, _)| other.appearance() == appearance).map(|&(_, value)| value)
}

impl Room {
    /// The seat's outright wins in this chain, this room included.
    pub fn wins_of(&self, seat: &Seat) -> u32 {
        let has_won_alone = self.rank_of(seat) == Some(1) && self.winners().len() == 1;
        seat.wins_before.saturating_add(has_won_alone.into())
    }

    /// Returns the secret that the caller has chosen for a rematch.
    pub fn check_rematch(
        &self,
        key: Option<Key>,
        secret: Option<&Draft>,
    ) -> Result<Option<Code>, RoomRefusal> {
        // A player who has declined this rematch may ask for another, even without a seat.
        if !self.may_decline(key) {
            self.require_starter(key)?;
        }
        if secret.is_some() {
            if self.kind.is_duel() {
                return Err(RoomRefusal::SecretOfOtherMode);
            }
            self.require_host(key)?;
        }
        if !self.is_finished() {
            return Err(RoomRefusal::RoomInProgress);
        }
        if self.is_offer() && self.seats.len() < 2 {
            return Err(RoomRefusal::NobodyCame);
        }
        Ok(secret.map(|draft| self.options.rules.read_secret(draft)).transpose()?)
    }

    /// The room that follows this one. `code_after_next` is for that room's own rematch.
    pub fn rematch(&self, secret: RoomSecret, code_after_next: RoomCode, now: Moment) -> Self {
        let chain = RematchChain {
            round: self.chain.round.saturating_add(1),
            wins: self.wins_to_carry_over(),
            kept_names: self.names_to_keep(),
            ..RematchChain::first(code_after_next)
        };
        let mut kind = Kind::new(self.kind.mode(), secret);
        if let (Some(duel), Some(next)) = (self.kind.duel(), kind.duel_mut()) {
            next.invited = duel.invited_to_rematch(&self.seats);
        }
        if let Kind::Match { quick_match, .. } = &mut kind {
            quick_match.home = self.invitation_of_home();
        }
        Self::new(self.chain.next_code, self.host_key, kind, self.options, chain, now)
    }

    /// Shows the next room, which must exist by now. Doing so again changes nothing.
    pub fn announce_rematch(&mut self, now: Moment) {
        if !self.chain.next_is_made {
            self.chain.next_is_made = true;
            self.note_change(now);
        }
    }

    /// For the room under the `next_code` of the one `before`. A stranger's may have drawn that code.
    pub fn follows(&self, before: &Self) -> bool {
        before.chain.round.checked_add(1) == Some(self.chain.round)
    }

    pub fn next_room(&self) -> Option<RoomCode> {
        self.chain.next_is_made.then_some(self.chain.next_code)
    }

    /// If a round was called off, a player who never joined it keeps their wins too.
    fn wins_to_carry_over(&self) -> Vec<(Name, u32)> {
        if self.called_off().is_some() {
            return self.chain.wins.clone();
        }
        let wins = self.seats.iter().map(|seat| (seat.name.clone(), self.wins_of(seat)));
        wins.filter(|&(_, wins)| wins > 0).collect()
    }

    fn names_to_keep(&self) -> Vec<(Name, PlayerId)> {
        if self.called_off().is_some() {
            return self.chain.kept_names.clone();
        }
        let kept = |seat: &Seat| Some((seat.name.clone(), seat.owner?.player));
        self.seats.iter().filter_map(kept).collect()
    }
}
