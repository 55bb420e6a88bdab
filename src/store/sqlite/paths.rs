//! The files that lie beside a database.

use std::fs::OpenOptions;
use std::path::{Path, PathBuf};

/// SQLite's write-ahead log.
pub fn log(database: &Path) -> PathBuf {
    with_suffix(database, "-wal")
}

/// The server that uses the database holds a lock on this file.
pub fn lock(database: &Path) -> PathBuf {
    with_suffix(database, "-lock")
}

pub fn reserve(database: &Path) -> PathBuf {
    with_suffix(database, "-reserve")
}

/// All that a server writes to. The `-shm` file is the index of the log.
pub fn all_with_folder(database: &Path) -> impl Iterator<Item = PathBuf> {
    let shared_memory = with_suffix(database, "-shm");
    let files = [database.into(), log(database), shared_memory, lock(database), reserve(database)];
    database.parent().map(PathBuf::from).into_iter().chain(files)
}

/// The database holds secrets and ids. SQLite gives its log the same permissions.
pub fn for_owner_alone() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

fn with_suffix(database: &Path, suffix: &str) -> PathBuf {
    let mut name = database.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
