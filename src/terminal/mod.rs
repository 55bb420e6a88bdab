//! `play`, `login`, `me`, `league` and `logout`: a client of the public API. It never scores a guess.

mod account;
mod client;
mod console;
mod cue;
mod daily;
mod input;
mod key_file;
mod league;
mod options;
mod plan;
mod riddle;
mod room;
mod session;
mod solo;
mod table;
mod typed;
mod words;

pub use account::{
    AccountOptions, LeagueOptions, LoginOptions, MeOptions, log_in, log_out, run_league,
    show_profile,
};
pub use options::PlayOptions;
pub use plan::Plan;

use client::Client;
use console::Console;
use plan::Destination;
use session::{Interruption, Session};
use url::Url;

/// Plays until the user stops.
/// An error is a message in the user's language.
pub fn play(server: &Url, plan: &Plan, options: &PlayOptions) -> Result<(), String> {
    let words = options.language().words();
    let mut client = Client::new(server);
    let can_come_back = plan.server.is_some();
    if can_come_back {
        client.player_key =
            key_file::read(client.server_url()).map_err(|fault| fault.in_words(words))?;
    }
    let mut session = Session { client, console: Console::open(), words, options, can_come_back };
    if plan.destination == Destination::NewGame || options.computer.is_some() {
        // If the output has closed, the game's first line finds that out too.
        let _ = session.say_whether_games_count();
    }
    let outcome = match plan.destination.clone() {
        Destination::NewGame => session.play_new_game(),
        Destination::Game(id) => session.resume(id),
        Destination::Daily(date) => session.play_daily(date),
        Destination::NewRiddle(level) => session.play_new_riddles(level),
        Destination::Riddle(link) => session.open_riddle(link),
        Destination::NewRoom => session.host_room(),
        Destination::Match => session.find_stranger(),
        Destination::Room(code) => session.open_room(code),
        Destination::League(code) => session.open_league(code),
        Destination::Row(code, member, token) => session.open_row(code, member, token),
        Destination::RoomOrLeague(code) => session.open_room_or_league(code),
    };
    match outcome {
        Ok(()) | Err(Interruption::PlayerLeft) => Ok(()),
        Err(Interruption::Stopped(reason)) => Err(reason),
        Err(Interruption::Failed(failure)) => Err(session.explain_stop(&failure)),
    }
}
