//! English messages for `login`, `me` and `logout`.

use super::code_shape;
use super::room::level_name;
use crate::api::{DailyView, OutcomesView, RacesView, RulesView, SoloView};
use crate::rules::{self, KindName};
use crate::terminal::words::AccountLine;
use crate::terminal::words::figures::average;

pub fn line(line: AccountLine) -> String {
    use AccountLine::*;
    match line {
        AskLink => "Paste the link from \"Add a device\": ".into(),
        NotAPlayersLink => "Give the whole link from \"Add a device\", which has #device= or #player= in it. Or make a new player with --name NAME --server URL.".into(),
        LinkOrName => "The link is a player already, so leave out --name.".into(),
        DeadLink => "The server does not know this link's key. It is cut short, has been replaced, or its player is gone.".into(),
        UsedLink => "This link has been used, has expired or is cut short. Make a new one on the other device.".into(),
        AlreadyLoggedIn(name) => format!("You are logged in there as {name}. Run number-baseball logout first."),
        LoggedIn { name, server } => format!("You are {name}. Whatever you play on {server} now counts for you."),
        PlayingOn(server) => format!("Your games count on {server}."),
        PasswordIsNotSaved => "The user:password@ in the address is not saved, so give each command --server with it.".into(),
        NotDurable => "This server keeps players in memory, so a restart forgets this one.".into(),
        HowToAddDevice => "To add a device, run number-baseball me --add-device. Keep the link from me --link as your way back.".into(),
        LinkIsYou => "Open this in a browser, or give it to login. Whoever has it is you, so keep it to yourself.".into(),
        LinkIsGoodOnce => "Open this in a browser, or give it to login. It works once, within ten minutes.".into(),
        NotLoggedIn => "You are not logged in. Run number-baseball login LINK, or login --name NAME --server URL.".into(),
        WhichServer(servers) => format!("Add --server with one of these: {servers}"),
        AskLogOut => "Unless another device has this player, or you have kept the link from me --link, the record will be out of reach. Log out? (y/N) ".into(),
        LoggedOut(server) => format!("You are logged out of {server}."),
        CannotUseFile(path) => format!("Cannot use {path}, where your key is kept."),
        CannotWrite(cause) => format!("The output could not be written whole: {cause}"),

        Daily { totals: DailyView { played, won, best_streak, .. }, streak } => {
            format!("Daily puzzle: {played} played, {won} solved, streak {streak}, longest {best_streak}")
        }
        Solo(totals) => solo(totals),
        Duels(duels) => format!("Duels: {}", outcomes(duels)),
        Computer(level, duels) => format!("Computer, {}: {}", level_name(level), outcomes(duels)),
        Races(RacesView { played, won }) => format!("Races: {played} played, {won} won"),
        OpenGames => "Open games:".into(),
        HostedRooms => "Rooms that you host:".into(),
        Leagues => "Leagues:".into(),
        NoResults => "No results yet.".into(),
        Results => "Latest results:".into(),
        Rules(rules) => rule_set(rules),
        Kind(KindName::Solo) => "solo game".into(),
        Kind(KindName::Daily) => "daily puzzle".into(),
        Kind(KindName::Practice) => "practice".into(),
        Kind(KindName::Race) => "race".into(),
        Kind(KindName::Duel) => "duel".into(),
        Kind(KindName::Computer) => "duel with the computer".into(),
        Kind(KindName::League) => "league round".into(),
        Kind(KindName::Unknown) => "game".into(),
        Outcome(rules::Outcome::Won) => "won".into(),
        Outcome(rules::Outcome::Drawn) => "drawn".into(),
        Outcome(rules::Outcome::Lost) => "lost".into(),
    }
}

fn rule_set(rules: RulesView) -> String {
    code_shape(rules.into()) + if rules.hard { ", hard mode" } else { "" }
}

fn solo(SoloView { rules, played, won, attempts, best, .. }: &SoloView) -> String {
    let rules = rule_set(*rules);
    let mut text = format!("Solo, {rules}: {played} played, {won} won");
    text.extend(average(*attempts, *won).map(|average| format!(", average {average}")));
    text.extend(best.map(|best| format!(", best {best}")));
    text
}

fn outcomes(OutcomesView { won, drawn, lost }: OutcomesView) -> String {
    format!("{won} won, {drawn} drawn, {lost} lost")
}
