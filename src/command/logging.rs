//! Sets up logging to stderr, as text or JSON.

use clap::ValueEnum;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

use super::Failure;

#[derive(Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

/// Installs the logger. Dependencies' `log` output is dropped, because its URLs contain ids.
pub fn install(format: LogFormat) -> Result<(), Failure> {
    let levels = std::env::var("RUST_LOG").ok().filter(|levels| !levels.is_empty());
    let levels: Targets = (levels.as_deref().unwrap_or("info").parse()).map_err(|cause| {
        format!("RUST_LOG takes levels such as `warn` or `number_baseball=debug`: {cause}")
    })?;
    let lines =
        tracing_subscriber::fmt::layer().with_writer(std::io::stderr).log_internal_errors(false);
    let lines = match format {
        LogFormat::Text => lines.boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    let subscriber = tracing_subscriber::registry().with(lines).with(levels);
    Ok(tracing::subscriber::set_global_default(subscriber)?)
}
