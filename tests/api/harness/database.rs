use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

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

/// Runs `check` in memory and on SQLite. Redis has its own clock, and its own limit on space.
pub fn on_local_stores(check: impl Fn(&str)) {
    check("memory");
    check(&Database::new().url());
}
