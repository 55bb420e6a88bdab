use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use number_baseball::Config;
use tempfile::TempDir;

/// A place for a SQLite file, in a folder of one test's own.
pub struct Database(TempDir);

impl Database {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self) -> PathBuf {
        self.0.path().join("games.db")
    }

    /// The value for `--store`.
    pub fn url(&self) -> String {
        format!("sqlite:{}", self.path().display())
    }

    /// Whether the text is anywhere in the file or its log. Another process reads them, because
    /// closing the file in this one would drop the locks of a server that runs here.
    pub fn holds(&self, text: &str) -> bool {
        let grep = Command::new("grep").args(["-rqF", "--", text]).arg(self.folder()).status();
        [true, false][grep.unwrap().code().unwrap() as usize]
    }

    /// Every file in the folder that holds data, with its bytes. The log's index, the lock and the
    /// reserve hold none.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let paths = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().path());
        let holds_data = |path: &PathBuf| {
            ["-shm", "-lock", "-reserve"].iter().all(|end| !path.to_string_lossy().ends_with(end))
        };
        paths.filter(holds_data).map(|path| (path.clone(), fs::read(path).unwrap())).collect()
    }
}

/// Where a server keeps things, if not in Redis.
pub enum LocalStore {
    Memory,
    Sqlite(Database),
    DataFolder(Database),
}

pub trait KeepIn {
    fn keep_in(self, store: &LocalStore) -> Self;
}

impl KeepIn for Config {
    fn keep_in(self, store: &LocalStore) -> Self {
        match store {
            LocalStore::Memory => self,
            LocalStore::Sqlite(database) => self.store(database.url()),
            LocalStore::DataFolder(database) => self.data_dir(database.folder()),
        }
    }
}

impl LocalStore {
    pub fn is_durable(&self) -> bool {
        !matches!(self, Self::Memory)
    }
}

/// Runs `check` on every store but Redis, which has its own clock and its own limit on space.
pub fn on_local_stores(check: impl Fn(&LocalStore)) {
    check(&LocalStore::Memory);
    check(&LocalStore::Sqlite(Database::new()));
    check(&LocalStore::DataFolder(Database::new()));
}
