//! Where `login` keeps a player's key: one file for each server, named by the server's address.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tempfile::NamedTempFile;
use url::Url;

use super::words::{AccountLine, Words};

pub struct FileFault {
    path: PathBuf,
    cause: io::Error,
}

/// A user without a home folder gets `None` rather than an error, so that they can still play.
pub fn read(server_url: &str) -> Result<Option<String>, FileFault> {
    let Ok(path) = path_for(server_url) else { return Ok(None) };
    match fs::read_to_string(&path) {
        Ok(text) => Ok(Some(text.replace(|c: char| !c.is_ascii_graphic(), ""))),
        Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(cause) => Err(FileFault { path, cause }),
    }
}

pub fn write(server_url: &str, key: &str) -> Result<(), FileFault> {
    let (folder, path) = (folder()?, path_for(server_url)?);
    write_privately(&folder, &path, key).map_err(|cause| FileFault { path, cause })
}

pub fn remove(server_url: &str) -> Result<(), FileFault> {
    let path = path_for(server_url)?;
    fs::remove_file(&path).map_err(|cause| FileFault { path, cause })
}

/// The server that a command uses if it is given none. With several logins the user has to choose.
pub fn default_server(words: &dyn Words) -> Result<Option<Url>, String> {
    let mut servers = servers();
    if servers.len() > 1 {
        let list: Vec<_> = servers.iter().map(Url::as_str).collect();
        return Err(words.account_line(AccountLine::WhichServer(&list.join(", "))));
    }
    Ok(servers.pop())
}

/// The servers that have a saved key.
fn servers() -> Vec<Url> {
    let files = folder().into_iter().flat_map(fs::read_dir).flatten().flatten();
    let server_of = |name: &str| percent_decode_str(name).decode_utf8().ok()?.parse().ok();
    let mut servers: Vec<Url> =
        files.filter_map(|file| server_of(file.file_name().to_str()?)).collect();
    servers.sort();
    servers
}

/// Writes through a temporary file, which is owner-only from the start and is renamed atomically.
fn write_privately(folder: &Path, path: &Path, key: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut file = NamedTempFile::new_in(folder)?;
    writeln!(file, "{key}")?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

fn path_for(server_url: &str) -> Result<PathBuf, FileFault> {
    Ok(folder()?.join(utf8_percent_encode(server_url, NON_ALPHANUMERIC).to_string()))
}

fn folder() -> Result<PathBuf, FileFault> {
    let no_home = |cause| FileFault { path: "~".into(), cause: io::Error::other(cause) };
    let user_folders = etcetera::choose_base_strategy().map_err(no_home)?;
    Ok(user_folders.config_dir().join("number-baseball/players"))
}

impl FileFault {
    pub fn in_words(&self, words: &dyn Words) -> String {
        let path = self.path.display().to_string();
        format!("{} ({})", words.account_line(AccountLine::CannotUseFile(&path)), self.cause)
    }
}
