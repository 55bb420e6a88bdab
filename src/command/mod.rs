//! The command line: its subcommands, and the process-wide setup that a library must not do.

mod copy;
mod data_folder;
mod healthcheck;
mod logging;
mod serve;
mod signals;
mod variables;

use std::io::Write;
use std::process::ExitCode;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};

use crate::config::{Address, Config};
use crate::server::Server;
use crate::terminal::{
    self, AccountOptions, LeagueOptions, LoginOptions, MeOptions, Plan, PlayOptions,
};
use copy::CopyOptions;
use serve::ServeOptions;

type Failure = Box<dyn std::error::Error>;

/// A game server for number baseball (Bulls and Cows). With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: ServeOptions,
}

#[derive(Parser)]
enum Command {
    /// Serve the API and the game's page (the default)
    Serve(ServeOptions),
    /// Play in the terminal
    Play(PlayOptions),
    /// Keep a player's key for a server, so that `play` uses that server and counts for that player
    Login(LoginOptions),
    /// Show your player's profile
    Me(MeOptions),
    /// Show a league's table without joining, or make, leave or close a league
    League(LeagueOptions),
    /// Forget your player's key for a server
    Logout(AccountOptions),
    /// Copy every record from one store to another: a backup, a restore or a move
    Copy(CopyOptions),
    /// Exit with 0 if the local server is ready, else with 1
    Healthcheck(Address),
}

pub fn run() -> ExitCode {
    let outcome = match parse() {
        Command::Serve(options) => serve::run(options).map_err(name_the_variables),
        Command::Play(options) => play(&options),
        Command::Login(options) => terminal::log_in(&options).map_err(Failure::from),
        Command::Me(options) => terminal::show_profile(&options).map_err(Failure::from),
        Command::League(options) => terminal::run_league(&options).map_err(Failure::from),
        Command::Logout(options) => terminal::log_out(&options).map_err(Failure::from),
        Command::Copy(options) => copy::run(&options),
        Command::Healthcheck(address) => healthcheck::run(&address),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            let _ = writeln!(std::io::stderr(), "number-baseball: {failure}");
            ExitCode::FAILURE
        }
    }
}

/// Parses a named subcommand without `Cli`. `Cli` always reads the server's variables, so an
/// invalid `PORT` would otherwise stop `play`.
fn parse() -> Command {
    let first = std::env::args_os().nth(1).unwrap_or_default();
    if first.to_str().is_some_and(Command::has_subcommand) {
        return parse_or_exit();
    }
    let Cli { command, serve } = parse_or_exit();
    command.unwrap_or(Command::Serve(serve))
}

fn parse_or_exit<P: Parser>() -> P {
    let matches = variables::ignore_blank(P::command()).try_get_matches();
    matches.and_then(|matches| P::from_arg_matches(&matches)).unwrap_or_else(|mut error| {
        if matches!(error.kind(), ErrorKind::InvalidValue | ErrorKind::ValueValidation) {
            let tips = variables_behind(&error.to_string()).into_iter().map(Into::into).collect();
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(tips));
        }
        // A URL in the wrong place may hold a password.
        for kind in [ContextKind::InvalidArg, ContextKind::InvalidValue] {
            if error.get(kind).is_some_and(|word| word.to_string().contains("://")) {
                error.insert(kind, ContextValue::String("…".into()));
            }
        }
        // So may a server's address that lacks its scheme.
        if error
            .get(ContextKind::InvalidArg)
            .is_some_and(|flag| flag.to_string().starts_with("--server"))
        {
            error.insert(ContextKind::InvalidValue, ContextValue::String("…".into()));
        }
        error.exit()
    })
}

fn name_the_variables(failure: Failure) -> Failure {
    let message = failure.to_string();
    let sources = variables_behind(&message);
    [vec![message], sources].concat().join("\n  ").into()
}

/// Checks only the server's variables: they include `healthcheck`'s, and other commands have none.
fn variables_behind(message: &str) -> Vec<String> {
    variables::sources_of_flags(message, &variables::ignore_blank(Cli::command()))
}

fn play(options: &PlayOptions) -> Result<(), Failure> {
    let plan = Plan::of(options)?;
    if let Some(url) = &plan.server {
        return Ok(terminal::play(url, &plan, options)?);
    }
    let runtime = tokio::runtime::Runtime::new()?;
    let server = runtime.block_on(Server::start(Config::default()))?;
    Ok(terminal::play(&server.url().parse()?, &plan, options)?)
}
