//! The `serve` command, which runs the server until a signal stops it.

use std::io::{self, Write};
use std::time::Duration;

use clap::Args;

use super::logging::{self, LogFormat};
use super::signals::{stop_signal, survive_file_size_limit};
use super::{Failure, data_folder};
use crate::config::Config;
use crate::server::Server;

/// File descriptors needed besides connections: for listeners, the store, the logs and the runtime.
const SPARE_FILES: u64 = 64;

#[derive(Args)]
pub struct ServeOptions {
    #[command(flatten)]
    config: Config,

    /// The form of the logs on stderr; RUST_LOG sets their levels
    #[arg(long, env = "BASEBALL_LOG_FORMAT", default_value = "text", value_name = "FORMAT")]
    log_format: LogFormat,
}

pub fn run(ServeOptions { config, log_format }: ServeOptions) -> Result<(), Failure> {
    logging::install(log_format)?;
    let config = Config { data_dir: data_folder::choose(&config)?, ..config };
    survive_file_size_limit()?;
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(serve(config));
    // Dropping the runtime would wait for a host name lookup that hangs.
    runtime.shutdown_background();
    outcome
}

/// Serves until a signal says to stop. It fails if the server cannot start, or stops by itself.
async fn serve(config: Config) -> Result<(), Failure> {
    // The handlers are set before the ready line, so that a signal sent right after it is caught.
    let signalled = stop_signal()?;
    let max_connections = config.max_connections;
    let mut server = Server::start(config).await?;
    raise_file_limit(max_connections);
    tokio::spawn(return_freed_memory());
    // Keep serving even if stdout is closed.
    let _ = writeln!(io::stdout(), "listening on {}", server.url());
    tokio::select! {
        () = signalled => tracing::info!("shutting down"),
        cause = server.failure() => return Err(format!("the server has failed: {cause}").into()),
    }
    server.stop().await
}

/// Makes mimalloc return freed pages to the system. It otherwise does so only while in use, so an
/// idle server would keep the memory of its expired games.
async fn return_freed_memory() {
    loop {
        tokio::time::sleep(Duration::from_secs(2)).await;
        mimalloc::collect(true);
    }
}

fn raise_file_limit(connections: usize) {
    let wanted = (connections as u64).saturating_add(SPARE_FILES);
    match rlimit::increase_nofile_limit(wanted) {
        Ok(limit) if limit >= wanted => {}
        Ok(limit) => {
            tracing::warn!(limit, "the limit on open files is too low for --max-connections")
        }
        Err(cause) => tracing::warn!(%cause, "cannot raise the limit on open files"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn the_command_fails_when_the_servers_task_dies() {
        // The server's own task asks for the time when it first sweeps the store.
        let config = Config::default().clock(|| {
            assert!(tokio::task::try_id().is_none(), "the clock broke");
            std::time::SystemTime::now()
        });
        let outcome = tokio::time::timeout(Duration::from_secs(60), serve(config)).await;
        let failure = outcome.expect("the command ended").unwrap_err();
        assert!(failure.to_string().contains("the clock broke"), "{failure}");
    }
}
