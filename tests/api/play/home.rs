use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use tempfile::TempDir;

use super::{complaint, screen};
use crate::harness::{Api, Player, command};

/// One user's home folder.
pub struct Home(pub TempDir);

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn of(player: &Player, server: &Api) -> Self {
        let home = Self::new();
        home.run(&format!("login {}/#player={}", server.url, player.key), "");
        home
    }

    pub fn command(&self, words: &str) -> Command {
        let mut command = command(&words.split_whitespace().collect::<Vec<_>>());
        command.env("HOME", self.0.path()).env("LANG", "en");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, words: &str, typed: &str) -> String {
        screen(&mut self.command(words), typed)
    }

    pub fn refusal(&self, words: &str) -> String {
        complaint(&mut self.command(words))
    }

    pub fn key_files(&self) -> Vec<PathBuf> {
        let files = fs::read_dir(self.0.path().join(".config/number-baseball/players"));
        files.into_iter().flatten().map(|file| file.unwrap().path()).collect()
    }
}
