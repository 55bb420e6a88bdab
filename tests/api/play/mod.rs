//! The real `play`, against a real server.

mod daily;
mod default_server;
mod duel;
mod history;
mod home;
mod later_release;
mod league;
mod league_command;
mod links;
mod login;
mod network;
mod player;
mod pty;
mod quick_match;
mod race;
mod reasoning;
mod room_faults;
mod solo;

use std::io::Write;
use std::process::{Command, Output, Stdio};

use crate::harness::command;
use crate::harness::proxy::{bare_reply, proxy, relay, relay_edited};

fn play(flags: &str) -> Command {
    let mut play = command(&["play"]);
    play.args(flags.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    play
}

fn run(play: &mut Command, typed: &[u8]) -> Output {
    let mut child = play.spawn().unwrap();
    // A program that fails at the start never reads its input.
    let _ = child.stdin.take().unwrap().write_all(typed);
    child.wait_with_output().unwrap()
}

fn screen(play: &mut Command, typed: impl AsRef<[u8]>) -> String {
    let output = run(play, typed.as_ref());
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn complaint(play: &mut Command) -> String {
    let output = run(play, b"123\n");
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// The link in the command that `play` prints on leaving.
fn way_back(shown: &str) -> &str {
    let (_, rest) = shown.rsplit_once("number-baseball play \"").expect(shown);
    rest.split('"').next().unwrap()
}
