//! A duel between strangers. Its first round is an *offer*: whoever asks first waits in it, and
//! the next to ask completes it. An offer that has closed never opens again.

use std::time::Duration;

use super::{
    Admission, Applicant, Duel, Kind, Mode, Phase, RematchChain, Room, RoomOptions, Seat, SeatDraw,
};
use crate::clock::Moment;
use crate::ids::{GameId, HostKey, JoinKey, Key, PlayerId, RoomCode};
use crate::rules::{Code, Name, Refusal, RoomRefusal, Rules};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct QuickMatch {
    /// In a rematch, the invitation of the player who is called Home.
    pub home: Option<GameId>,
    /// The `Idempotency-Key` of each further request by a player who had a seat here already.
    pub spare_keys: Vec<JoinKey>,
}

impl QuickMatch {
    /// Strangers choose no names, so there is nothing to moderate.
    pub const HOME: &str = "Home";
    pub const AWAY: &str = "Away";
}

/// Somebody who asks for a quick match.
#[derive(Clone)]
pub struct MatchSeeker {
    pub rules: Rules,
    /// The secret for the opponent to look for.
    pub secret: Code,
    pub key: JoinKey,
    pub player: Option<PlayerId>,
}

impl QuickMatch {
    /// The seconds for each inning, and for turning up.
    pub const TIME_LIMIT: u32 = 60;
    /// An offer closes once it has not changed for this long. Renewing it is a change.
    pub const OFFER_LASTS: Duration = Duration::from_secs(30);
    pub const MAX_SPARE_KEYS: usize = 10;
}

impl Room {
    pub fn new_offer(
        code: RoomCode,
        host_key: HostKey,
        rules: Rules,
        chain: RematchChain,
        now: Moment,
    ) -> Self {
        let max_attempts = RoomOptions::DEFAULT_ATTEMPTS;
        let options = RoomOptions { rules, max_attempts, time_limit: QuickMatch::TIME_LIMIT };
        let kind = Kind::Match { duel: Duel::default(), quick_match: QuickMatch::default() };
        Self::new(code, host_key, kind, options, chain, now)
    }

    pub fn is_offer(&self) -> bool {
        self.kind.mode() == Mode::Match && self.chain.round == 1
    }

    pub fn is_open_offer(&self) -> bool {
        self.phase == Phase::Waiting && self.is_offer()
    }

    /// How long the first player of an offer waited, once the second has come.
    pub fn time_waited(&self) -> Option<Duration> {
        let [home, away] = &self.seats[..] else { return None };
        self.is_offer().then(|| away.joined_at.since(home.joined_at))
    }

    /// Gives the seeker the seat that they have in this offer, or else a new one under `new_id`.
    /// `None` means that the offer has closed without them.
    pub fn seek(
        &mut self,
        seeker: &MatchSeeker,
        new_id: GameId,
        now: Moment,
    ) -> Result<Option<Admission>, RoomRefusal> {
        if seeker.rules != self.options.rules {
            return Err(RoomRefusal::MatchKeyReused);
        }
        if let Some(admission) = self.seat_of(seeker)? {
            if self.is_open_offer() {
                self.note_change(now);
            }
            return Ok(Some(admission));
        }
        if !self.is_open_offer() {
            return Ok(None);
        }
        let name =
            Name::trusted(if self.seats.is_empty() { QuickMatch::HOME } else { QuickMatch::AWAY });
        let (join_key, player) = (Some(seeker.key.clone()), seeker.player);
        let applicant = Applicant { join_key, player, ..Applicant::default() };
        self.admit(name, &applicant, new_id, &SeatDraw::Duel { secret: seeker.secret }, now)?;
        Ok(Some(Admission::New(new_id)))
    }

    /// The game of the player, if they are waiting in this offer.
    pub fn waiting_game_of(&self, player: PlayerId) -> Option<GameId> {
        let seat = self.seats.iter().find(|seat| seat.belongs_to(Some(player)))?;
        seat.game_id.filter(|_| self.is_open_offer())
    }

    /// This does nothing once a stranger has come.
    pub fn withdraw_offer_of(&mut self, player: PlayerId, now: Moment) -> Result<(), RoomRefusal> {
        self.waiting_game_of(player).map_or(Ok(()), |id| self.finish(Some(Key::Seat(id)), now))
    }

    /// Wins follow a name, so in a rematch each stranger keeps the one that they had.
    pub(super) fn name_of_stranger(&self, key: Option<Key>) -> Option<Name> {
        let is_home = self.kind.quick_match()?.home.is_some_and(|id| key == Some(Key::Seat(id)));
        Some(Name::trusted(if is_home { QuickMatch::HOME } else { QuickMatch::AWAY }))
    }

    /// Home's invitation to the rematch: their game's id, or else their unused invitation.
    pub(super) fn invitation_of_home(&self) -> Option<GameId> {
        match self.seats.iter().find(|seat| seat.name.as_str() == QuickMatch::HOME) {
            Some(home) => home.game_id,
            None => self.kind.quick_match()?.home,
        }
    }

    /// A player who asks again under a new key, as from a second device, gets the same seat. That
    /// key is noted, so that it still leads there once the duel has finished.
    fn seat_of(&mut self, seeker: &MatchSeeker) -> Result<Option<Admission>, RoomRefusal> {
        let game_of = |seat: &Seat| seat.game_id.ok_or(Refusal::NoSuchGame);
        let has_same_key = |seat: &&Seat| seat.join_key.as_ref() == Some(&seeker.key);
        if let Some(seat) = self.seats.iter().find(has_same_key) {
            return Ok(Some(Admission::Replayed(game_of(seat)?)));
        }
        let is_finished = self.is_finished();
        let seat = self.seats.iter().find(|seat| seat.belongs_to(seeker.player));
        let (Some(seat), Kind::Match { quick_match, .. }) = (seat, &mut self.kind) else {
            return Ok(None);
        };
        if !quick_match.spare_keys.contains(&seeker.key) {
            if is_finished {
                return Ok(None);
            }
            if quick_match.spare_keys.len() >= QuickMatch::MAX_SPARE_KEYS {
                return Err(RoomRefusal::TooManyMatchKeys);
            }
            quick_match.spare_keys.push(seeker.key.clone());
        }
        Ok(Some(Admission::Returning(game_of(seat)?)))
    }
}
