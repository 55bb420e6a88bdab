//! Lists the messages shown in a room, which each language translates.

use crate::rules::{CallOff, Level, Status};
use crate::terminal::cue::Cue;

/// A message in a room. Its strings are names, lists of names, codes or times.
#[derive(Clone, Copy)]
pub enum RoomLine<'a> {
    // Getting in.
    TooManyAttempts(u16),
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
    DuelCommands,
    RaceCommands,
    MovedOn,
    AlreadyFinished,
    Full,
    Locked,
    NotInvited,
    ForStrangers,
    HasLeft,
    Round(u32),

    // Cues and time left.
    Awaited(Cue, &'a str),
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
    RunningScore(&'a str),
    /// The status of a seat's game, and the attempts that it has used.
    Progress(Status, u16),
}
