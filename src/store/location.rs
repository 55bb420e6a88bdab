//! Reads the name of a store.

use std::path::{Path, PathBuf};

use super::redis::{self, Topology};

/// A store as `--store` and `copy` name it.
pub enum Location {
    Memory,
    Sqlite(PathBuf),
    Redis(Box<Topology>),
}

impl Location {
    /// An error says what the text must be. It does not quote it, since it may hold a password.
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        match text.split_once(':') {
            None if text == "memory" => Ok(Self::Memory),
            Some(("sqlite", path)) => sqlite_path(path).map(Self::Sqlite),
            _ => redis::parse_url(text).map(Box::new).map(Self::Redis).ok_or(
                "must be memory, sqlite:PATH, or a URL such as redis://:password@host:6379/0, \
                 redis+sentinel://host:26379,host:26379/NAME or redis+cluster://host:6379,host:6379 \
                 (or with rediss, valkey or valkeys; or redis+unix:///PATH), \
                 with any special characters of the password percent-encoded",
            ),
        }
    }
}

fn sqlite_path(text: &str) -> Result<PathBuf, &'static str> {
    // Other programs spell it as a URL, such as `sqlite:///data/games.db`.
    let path = text.strip_prefix("//").unwrap_or(text);
    if matches!(path, "" | ":memory:") {
        return Err("needs a file's path after sqlite:, as in sqlite:games.db");
    }
    // A file that really has such a name is opened all the same.
    if (path.contains('?') || path.starts_with("file:")) && !Path::new(path).exists() {
        return Err("takes no options after sqlite:, and a plain path, not a file: URI");
    }
    Ok(path.into())
}
