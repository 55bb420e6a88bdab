use std::time::Duration;

use super::{Code, CodeError, NameError, Rules, Status, Turn};

/// Why the rules do not allow a move. A refusal changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    // In any game.
    BadGuess(CodeError, Rules),
    BadSecret(CodeError, Rules),
    NoSuchGame,
    GameOver(Status),
    GameInProgress,
    AttemptMismatch { next: u16 },
    TooManyGuesses,
    RuledOut { guess: Code, attempt: u16, earlier: Turn },
    HintsOff,

    // Joining a room.
    BadName(NameError),
    NameMissing,
    JoinKeyReused,
    SecretOfOtherMode,
    NotInvited,
    RoomOver,
    RoomLocked,
    RoomFull { seats: usize },
    NameTaken,
    NameKept,

    // Playing in a room, and running it.
    NotStarted,
    WaitingForOpponent,
    RoomInProgress,
    TooFewPlayers { needed: usize },
    HostOnly,
    HostOrPlayerOnly,
    StillActive { quiet_for: Duration },
    DuelHasBegun,
    ComputerStays,

    // In a quick match.
    MatchKeyReused,
    TooManyMatchKeys,
    ForStrangers,
    NobodyCame,

    // With a player's key.
    AlreadyPlayed,
    DateInFuture { index: usize },
    TooManyImports,

    // In a league.
    LeagueClosed,
    LeagueLocked,
    LeagueFull,
    TooManyLeagues,
    HostOrThatMemberOnly,
    MemberOnly,
    NotASeries,
    NoRoundLeft,
    MonthNotKept,
    MonthOfSeries,
}
