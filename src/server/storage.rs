//! Opens the store that a `Config` asks for, and says in the log where things are kept.

use std::fs::DirBuilder;
use std::io;
use std::path::{Path, PathBuf};

use tracing::info;

use super::Error;
use super::settings::{bad, capacity};
use crate::config::Config;
use crate::store::{Backend, Context, Location};

const FILE_NAME: &str = "games.db";

/// Where a server keeps its records.
pub enum Storage {
    /// Anonymous solo games are in memory, and everything else in a file in this folder.
    DataFolder(PathBuf),
    Store(Location),
}

impl Storage {
    pub fn of(config: &Config) -> Result<Self, Error> {
        let storage = match (&config.store, &config.data_dir) {
            (Some(_), Some(_)) => return Err(bad("--data-dir", "cannot be used with --store")),
            (Some(store), None) => {
                Self::Store(Location::parse(store).map_err(|takes| bad("--store", takes))?)
            }
            (None, Some(folder)) => Self::DataFolder(
                std::path::absolute(folder)
                    .map_err(|cause| bad("--data-dir", cause.to_string()))?,
            ),
            (None, None) => Self::Store(Location::Memory),
        };
        if config.store_replicas.is_some_and(|replicas| replicas > 0)
            && !matches!(storage, Self::Store(Location::Redis(_)))
        {
            return Err(bad("--store-replicas", "is for a store on Redis"));
        }
        Ok(storage)
    }

    pub fn log(&self) {
        let version = env!("CARGO_PKG_VERSION");
        match self {
            Self::DataFolder(folder) => {
                let file = folder.join(FILE_NAME).display().to_string();
                let message =
                    "starting, with anonymous solo games in memory and all else in a file";
                info!(version, store = "sqlite", file, "{message}");
            }
            Self::Store(Location::Memory) => {
                info!(
                    version,
                    store = "memory",
                    "starting, with everything in memory until a stop"
                );
            }
            Self::Store(Location::Sqlite(file)) => {
                let file = file.display().to_string();
                info!(version, store = "sqlite", file, "starting, with everything in a file");
            }
            Self::Store(Location::Redis(topology)) => {
                let address = topology.first_address();
                info!(version, store = "redis", address, "starting, with everything in Redis");
            }
        }
    }

    pub async fn open(self, config: &Config, context: Context) -> Result<Backend, Error> {
        let capacity = capacity(config);
        match self {
            Self::DataFolder(folder) => {
                make_for_owner_alone(&folder)
                    .map_err(|cause| unusable(format!("cannot make {folder:?}: {cause}")))?;
                let file = folder.join(FILE_NAME);
                let opened = Backend::memory_and_sqlite(file.clone(), capacity).await;
                opened.map_err(|cause| unusable(format!("cannot open {file:?}: {cause}")))
            }
            Self::Store(Location::Memory) => Ok(Backend::memory(capacity)),
            Self::Store(Location::Sqlite(file)) => {
                let opened = Backend::sqlite(file.clone(), capacity).await;
                opened.map_err(|cause| {
                    bad("--store", format!("cannot use the file {file:?}: {cause}"))
                })
            }
            Self::Store(Location::Redis(topology)) => {
                let replicas = config.store_replicas.unwrap_or(topology.default_replicas());
                Ok(Backend::redis(*topology, replicas, context).await)
            }
        }
    }
}

fn make_for_owner_alone(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// `failure` continues a sentence whose subject is the user.
fn unusable(failure: String) -> Error {
    #[cfg(unix)]
    let user = format!("user {}", rustix::process::getuid().as_raw());
    #[cfg(windows)]
    let user = "this user";
    let ways_out = "Name another folder with --data-dir, or keep nothing with --store memory.";
    bad("--data-dir", format!("cannot be used, because {user} {failure}\n  {ways_out}"))
}
