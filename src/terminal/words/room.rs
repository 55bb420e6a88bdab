use crate::rules::{CallOff, Level, Status};
use crate::terminal::cue::Cue;

/// All that is said in a room. The text in a line is a name, a list of names, a code or a time.
#[derive(Clone, Copy)]
pub enum RoomLine<'a> {
    // Getting in.
    TooManyAttempts {
        most: u16,
    },
    AboutComputer(Level),
    AboutDuel,
    AboutMatch,
    AboutRace,
    AboutChallenge,
    AboutUnknown,
    InningLimit(&'a str),
    FirstInningLimit(&'a str),
    RaceLimit(&'a str),
    Players(&'a str),
    Invite,
    LinkIsLocal,
    AskName,
    AskSecret,
    OwnSecret(&'a str),
    OwnName(&'a str),
    OwnDefaultName,
    Home,
    Away,
    ComputerName,
    Commands,
    MovedOn,
    AlreadyFinished,
    Full,
    Locked,
    NotInvited,
    ForStrangers,
    HasLeft,
    Round(u32),

    // What is awaited.
    Awaited {
        cue: Cue,
        opponent: &'a str,
    },
    TimeLeft(&'a str),
    Hurry(&'a str),

    // News.
    Joined(&'a str),
    Left(&'a str),
    PlayBall,
    HasMoved(&'a str),
    CannotGuessNow,
    NotCounted,
    CannotFinish,
    Offline,
    Online,
    WentBack,
    Removed,
    SeatFreed,
    RematchDeclined,
    PressEnterToLeave,

    // The outcome.
    YouWin,
    Winner(&'a str),
    SharedWin(&'a str),
    Draw,
    NobodyWins,
    CalledOff(Option<CallOff>),
    SeriesScore(&'a str),
    /// How a player's game stands, after so many attempts.
    Progress(Status, u16),
}
