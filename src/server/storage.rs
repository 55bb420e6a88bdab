//! Opens the store that a `Config` asks for, and says in the log where things are kept.

use std::fs::DirBuilder;
use std::io;
use std::path::{Path, PathBuf, absolute};

use tracing::info;

use super::Error;
use super::settings::{bad, capacity};
use crate::config::Config;
use crate::store::{Backend, Context, Location, MemoryStore, RedisStore, SqliteStore, Store};

const FILE_NAME: &str = "games.db";

/// Where a server keeps its records.
pub enum Storage {
    /// Anonymous solo games are in memory, and everything else in a file in this folder.
    DataFolder(PathBuf),
    Store(Location),
}

impl Storage {
    pub fn of(config: &Config) -> Result<Self, Error> {
        let bad_folder = |cause: io::Error| bad("--data-dir", cause.to_string());
        let storage = match (&config.store, &config.data_dir) {
            (Some(_), Some(_)) => return Err(bad("--data-dir", "cannot be used with --store")),
            (Some(store), None) => {
                Self::Store(Location::parse(store).map_err(|takes| bad("--store", takes))?)
            }
            (None, Some(folder)) => Self::DataFolder(absolute(folder).map_err(bad_folder)?),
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
                let message = "starting, with everything in memory until a stop";
                info!(version, store = "memory", "{message}");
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

    pub async fn open(self, config: &Config, context: Context) -> Result<Store, Error> {
        let capacity = capacity(config);
        let backend = match self {
            Self::DataFolder(folder) => {
                make_for_owner_alone(&folder)
                    .map_err(|cause| unusable(format!("cannot make {folder:?}: {cause}")))?;
                let path = folder.join(FILE_NAME);
                let file = SqliteStore::open(path.clone(), capacity).await;
                let file =
                    file.map_err(|cause| unusable(format!("cannot open {path:?}: {cause}")))?;
                let store = Store::new(Backend::Sqlite(file), context, config.ttl);
                return Ok(store.with_anonymous_games_in(MemoryStore::new(capacity)));
            }
            Self::Store(Location::Memory) => Backend::Memory(MemoryStore::new(capacity)),
            Self::Store(Location::Sqlite(path)) => {
                let fault =
                    |cause| bad("--store", format!("cannot use the file {path:?}: {cause}"));
                Backend::Sqlite(SqliteStore::open(path.clone(), capacity).await.map_err(fault)?)
            }
            Self::Store(Location::Redis(topology)) => {
                let replicas = config.store_replicas.unwrap_or(topology.default_replicas());
                Backend::Redis(RedisStore::open(*topology, replicas, context.clone()).await.into())
            }
        };
        Ok(Store::new(backend, context, config.ttl))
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
