//! The `copy` command, which copies every record from one store to another.

use std::io::{self, IsTerminal, Write};

use clap::Args;

use super::Failure;
use super::signals::{stop_signal, survive_file_size_limit};
use crate::clock::Clock;
use crate::store::{self, Location};

#[derive(Args)]
pub struct CopyOptions {
    /// A store as --store names it: sqlite:PATH or the URL of a Redis. A server may be using it
    from: String,

    /// Another such store, which must be new or empty
    to: String,
}

pub fn run(CopyOptions { from, to }: &CopyOptions) -> Result<(), Failure> {
    let from = Location::parse(from).map_err(|takes| format!("FROM {takes}"))?;
    let to = Location::parse(to).map_err(|takes| format!("TO {takes}"))?;
    survive_file_size_limit()?;
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(async {
        // Catch the stop signal, so that an interrupted copy removes its partial file.
        let signalled = stop_signal()?;
        let progress = |records| show_progress(&format!("{records} records copied"));
        tokio::select! {
            counts = store::copy(from, to, Clock::default().now(), progress) => Ok(counts?),
            () = signalled => Err(Failure::from("the copy was interrupted, and is not whole")),
        }
    });
    show_progress("");
    let counts = outcome?;
    let total = ("in all".to_owned(), counts.values().sum());
    for (kind, count) in counts.into_iter().chain([total]) {
        // Escape `kind`, which comes from a stored key. A closed stdout must not fail the copy.
        let _ = writeln!(io::stdout(), "{count:>9} {}", kind.escape_debug());
    }
    Ok(())
}

/// Overwrites the previous progress line.
fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{text:<40}\r");
    }
}
