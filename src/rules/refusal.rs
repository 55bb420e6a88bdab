//! Why the rules do not allow a move. A refusal changes nothing.

use std::time::Duration;

use super::{Code, CodeError, Rules, Status, Turn};
use crate::clock::Moment;

/// A refusal that any game can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    BadGuess(CodeError, Rules),
    BadSecret(CodeError, Rules),
    NoSuchGame,
    GameOver(Status),
    GameInProgress,
    AttemptMismatch { next: u16 },
    TooManyGuesses,
    RuledOut { guess: Code, attempt: u16, earlier: Turn },
    HintsOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum RoomRefusal {
    #[from]
    Game(Refusal),

    // Joining a room.
    NameMissing,
    JoinKeyReused,
    SecretOfOtherMode,
    AlreadyPlayed,
    NotInvited,
    RoomOver,
    RoomLocked,
    RoomFull {
        seats: usize,
    },
    TooManyRemoved,
    NameTaken,
    NameKept,

    // Playing in a room, and running it.
    NotStarted,
    WaitingForOpponent,
    RoomInProgress,
    TooFewPlayers {
        needed: usize,
    },
    HostOnly,
    HostOrPlayerOnly,
    StillActive {
        quiet_for: Duration,
    },
    DuelHasBegun,
    ComputerStays,

    // In a quick match.
    MatchKeyReused,
    TooManyMatchKeys,
    ForStrangers,
    NobodyCame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LeagueRefusal {
    LeagueClosed,
    LeagueLocked,
    LeagueFull,
    TooManyFormerMembers,
    NameTaken,
    TooManyLeagues,
    TooManyPastLeagues,
    HostOnly,
    HostOrThatMemberOnly,
    MemberOnly,
    NoSuchMember,
    BadHandover,
    HasResults,
    NotASeries,
    NoRoundLeft,
    MonthNotKept,
    MonthOfSeries,
    NotOpenYet { opens_at: Moment },
    ScheduleOfDailyLeague { field: &'static str },
    DeadlineBeforeStart,
    StartAfterDeadline,
    DeadlineHasPassed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportRefusal {
    DateInFuture { index: usize },
    TooManyImports,
}
