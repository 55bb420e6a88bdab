//! A number baseball (Bulls and Cows) server that a Rust test can hold.
//!
//! ```
//! use number_baseball::{Config, Server};
//!
//! # #[tokio::main]
//! # async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let server = Server::start(Config::default().fixed_secret("280")).await?;
//!
//! let created = ureq::post(format!("{}/games", server.url())).send_empty()?;
//! let game = created.headers()["location"].to_str()?;
//! let mut reply = ureq::post(format!("{}{game}/guesses", server.url())).send(r#"{"guess":"238"}"#)?;
//! assert_eq!(
//!     reply.body_mut().read_to_string()?.trim(),
//!     r#"{"ball":1,"strike":1,"attempt":1,"solved":false}"#,
//! );
//!
//! server.shutdown().await;
//! # Ok(())
//! # }
//! ```
//!
//! The server runs on the caller's Tokio runtime, so a blocking client such as this one needs
//! the multi-threaded runtime. The library reads no settings from the environment, and installs
//! no logger or signal handler. It writes no file unless it is given a data folder or a store.

mod allowance;
mod api;
mod as_text;
mod clock;
mod coach;
mod command;
mod config;
mod creation;
mod daily;
mod due;
mod games;
mod http;
mod ids;
mod leagues;
mod matches;
mod metrics;
mod ordinal;
mod path_prefix;
mod players;
mod randomness;
mod results;
mod rooms;
mod rules;
mod server;
mod solver;
mod spreadsheet;
mod store;
mod task;
mod terminal;
mod throttle;
mod tls;
mod web;
mod workers;

pub use config::Config;
pub use server::{Error, Server};

/// For this package's binary, and for the programs that measure the solver and write its book.
/// It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::command::run;
    pub use crate::rules::{Code, Level, RiddleLevel, Rules, Turn};
    pub use crate::solver::{Computer, Position, Solver, explain, generate_book, make_riddles};
}

/// The parsers that the targets in `.fuzz` feed. An ordinary build lacks this.
#[cfg(feature = "fuzzing")]
pub mod fuzzing {
    pub use crate::coach::{PastGame, Question};
    pub use crate::games::{GuessRequest, NewGame};
    pub use crate::http::body::parse;
    pub use crate::ids::*;
    pub use crate::leagues::NewLeague;
    pub use crate::matches::MatchRequest;
    pub use crate::rooms::{JoinRequest, NewRoom, room_view};
    pub use crate::rules::*;
    pub use crate::store::Location;
    pub use crate::store::records::*;
}
