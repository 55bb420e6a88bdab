//! The kinds of room, and what differs between them.

use Kind::{ComputerDuel, Match, OpenRace, Race};

use super::duel::{self, Duel};
use super::{Level, Mode, Phase, QuickMatch, Room, Seat, Starter, race};
use crate::clock::Moment;
use crate::rules::{Code, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Everyone looks for one secret, from a common start.
    Race { secret: RoomSecret, starter: Starter },
    /// A race that people drop in on, each in their own time.
    OpenRace { secret: RoomSecret },
    /// Two people look for each other's secret. They have `grace` seconds to turn up for it.
    Duel { duel: Duel, grace: u32 },
    /// A duel between two who have asked for a quick match, or its rematch.
    Match { duel: Duel, quick_match: QuickMatch },
    /// `guesses` is the computer's whole game, worked out when its opponent joins.
    ComputerDuel { duel: Duel, level: Level, guesses: Vec<Code> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomSecret {
    pub code: Code,
    /// The host chose it, and so knows it.
    pub chosen: bool,
}

impl Kind {
    /// `secret` becomes a race's secret, or the computer's own. A duel of two people has no use for it.
    pub fn new(mode: Mode, secret: RoomSecret) -> Self {
        match mode {
            Mode::Race { starter } => Race { secret, starter },
            Mode::OpenRace => OpenRace { secret },
            Mode::Duel { grace } => Self::Duel { duel: Duel::default(), grace },
            Mode::Match => Match { duel: Duel::default(), quick_match: QuickMatch::default() },
            Mode::ComputerDuel { level } => ComputerDuel {
                duel: Duel::against_computer(secret.code),
                level,
                guesses: Vec::new(),
            },
        }
    }

    pub fn mode(&self) -> Mode {
        match *self {
            Race { starter, .. } => Mode::Race { starter },
            OpenRace { .. } => Mode::OpenRace,
            Self::Duel { grace, .. } => Mode::Duel { grace },
            Match { .. } => Mode::Match,
            ComputerDuel { level, .. } => Mode::ComputerDuel { level },
        }
    }

    pub fn is_duel(&self) -> bool {
        self.duel().is_some()
    }

    /// The two sides' secrets and invitations, where players bring their own.
    pub fn duel(&self) -> Option<&Duel> {
        match self {
            Race { .. } | OpenRace { .. } => None,
            Self::Duel { duel, .. } | Match { duel, .. } | ComputerDuel { duel, .. } => Some(duel),
        }
    }

    pub(super) fn duel_mut(&mut self) -> Option<&mut Duel> {
        match self {
            Race { .. } | OpenRace { .. } => None,
            Self::Duel { duel, .. } | Match { duel, .. } | ComputerDuel { duel, .. } => Some(duel),
        }
    }

    pub fn quick_match(&self) -> Option<&QuickMatch> {
        if let Match { quick_match, .. } = self { Some(quick_match) } else { None }
    }

    /// The seconds for which a room that has begun waits for its players to turn up.
    pub fn grace(&self) -> u32 {
        match *self {
            Race { .. } | OpenRace { .. } | ComputerDuel { .. } => 0,
            Self::Duel { grace, .. } => grace,
            Match { .. } => QuickMatch::TIME_LIMIT,
        }
    }

    pub(super) fn starter(&self) -> Starter {
        if let Race { starter, .. } = *self { starter } else { Starter::HostOrPlayer }
    }

    /// Whether a player who loses or gives up is told the secret at once. Elsewhere they wait for
    /// the finish, or giving up would be a way to get the secret for a friend.
    pub(super) fn tells_losers_at_once(&self) -> bool {
        matches!(self, OpenRace { .. })
    }
}

impl Room {
    /// Sets a new room up.
    pub(super) fn open(&mut self, now: Moment) {
        match self.kind {
            Race { .. } | Kind::Duel { .. } | Match { .. } => {}
            OpenRace { .. } => self.begin(now),
            ComputerDuel { .. } => self.seat_computer(now),
        }
    }

    /// Plays the computer's next guess, if the room has a computer.
    pub(super) fn move_computer(&mut self, now: Moment) {
        if let ComputerDuel { guesses, .. } = &self.kind
            && let Some(guess) = duel::next_of_computer(guesses, &self.seats)
        {
            self.count_guess(duel::COMPUTER_INDEX, guess, now);
        }
    }

    pub fn is_computer(&self, seat: &Seat) -> bool {
        matches!(self.kind, ComputerDuel { .. }) && seat.number == duel::COMPUTER_SEAT
    }

    /// Whether the player has moved, and has to wait for their opponent.
    pub fn is_ahead(&self, seat: &Seat) -> bool {
        self.kind.is_duel() && duel::is_ahead(seat, &self.seats)
    }

    /// A seat is freed only where that takes no result out of the standings.
    pub(super) fn leaving_frees_seat_of(&self, seat: &Seat) -> bool {
        match self.kind {
            Race { .. } | Kind::Duel { .. } | ComputerDuel { .. } => self.phase == Phase::Waiting,
            Match { .. } => self.phase == Phase::Waiting && !self.is_offer(),
            // A player with a key keeps the seat, so they cannot see the secret, leave and rejoin.
            OpenRace { .. } if seat.owner.is_some() => self.can_guess(seat) && seat.attempts() == 0,
            OpenRace { .. } => !self.is_finished() && self.status_of(seat) != Status::Solved,
        }
    }

    /// Whether a player may finish the room in the host's place, because no clock will end it.
    pub(super) fn players_may_finish(&self) -> bool {
        matches!(self.kind, Race { starter: Starter::HostOrPlayer, .. })
            && self.options.time_limit == 0
    }

    /// The host cannot delete such a room, because that would be a way to escape a defeat.
    pub(super) fn is_running_duel_of_people(&self) -> bool {
        matches!(
            (&self.kind, self.phase),
            (Kind::Duel { .. } | Match { .. }, Phase::Playing { .. })
        )
    }

    /// Whether the players' games have settled the room's result.
    pub(super) fn is_decided(&self) -> bool {
        match self.kind {
            Race { .. } => race::is_decided(self),
            // Someone else may still come.
            OpenRace { .. } => false,
            Kind::Duel { .. } | Match { .. } | ComputerDuel { .. } => duel::is_decided(&self.seats),
        }
    }

    pub fn rank_of(&self, seat: &Seat) -> Option<usize> {
        if self.kind.is_duel() {
            duel::rank_of(seat, self)
        } else {
            race::rank_of(seat, &self.seats)
        }
    }
}
