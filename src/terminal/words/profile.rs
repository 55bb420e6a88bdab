//! Lists the messages of `login`, `me` and `logout`, which each language translates.

use crate::api::{DailyView, OutcomesView, RacesView, RulesView, SoloView};
use crate::rules::{KindName, Level, Outcome};

/// A message about a player. Its strings are names, addresses or paths.
#[derive(Clone, Copy)]
pub enum AccountLine<'a> {
    // Logging in and out.
    AskLink,
    NotAPlayersLink,
    LinkOrName,
    DeadLink,
    UsedLink,
    AlreadyLoggedIn(&'a str),
    LoggedIn { name: &'a str, server: &'a str },
    PlayingOn(&'a str),
    NotDurable,
    PasswordIsNotSaved,
    HowToAddDevice,
    LinkIsYou,
    LinkIsGoodOnce,
    NotLoggedIn,
    WhichServer(&'a str),
    AskLogOut,
    LoggedOut(&'a str),
    CannotUseFile(&'a str),
    CannotWrite(&'a str),

    // The profile.
    Daily { totals: &'a DailyView, streak: u16 },
    Solo(&'a SoloView),
    Duels(OutcomesView),
    Computer(Level, OutcomesView),
    Races(&'a RacesView),
    OpenGames,
    HostedRooms,
    Leagues,
    Results,
    NoResults,
    Kind(KindName),
    Rules(RulesView),
    Outcome(Outcome),
}
