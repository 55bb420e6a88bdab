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

mod api;
mod clock;
mod command;
mod config;
mod http;
mod ids;
mod metrics;
mod ordinal;
mod path_prefix;
mod rules;
mod server;
mod service;
mod solver;
mod store;
mod terminal;
mod throttle;
mod tls;
mod web;

pub use config::Config;
pub use server::{Error, Server};

/// For this package's binary, tests, benchmarks and fuzzers. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::api::ErrorCode;
    pub use crate::command::run;
    pub use crate::http::{GuessRequest, JoinRequest, PastGame, SolverRequest, api_routes, parse};
    pub use crate::ids::{AdminKey, JoinKey, Key, PlayerKey, RoomCode};
    pub use crate::rules::{
        Code, Date, Import, League, Level, MAX_NAME_LENGTH, Name, Player, Puzzle, Rules, Score,
        Scorecard, Turn, Zero,
    };
    pub use crate::service::{MatchRequest, NewGame, NewLeague, NewRoom, room_view};
    pub use crate::solver::{Computer, Position, Solver, generate_book};
    pub use crate::store::Location;
    pub use crate::store::records::{MatchOffer, Record, StoredGame, StoredRoom};
}
