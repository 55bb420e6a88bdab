//! The real `play`, against a real server.

mod daily;
mod duel;
mod history;
mod home;
mod later_release;
mod league;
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

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Output, Stdio};

use crate::harness::socket::Socket;
use crate::harness::{Api, command};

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

/// Passes one request on to the server, and returns it with the reply.
fn relay(client: &mut impl Read, server: &Api) -> Option<(String, String)> {
    relay_edited(client, server, str::to_owned)
}

fn relay_edited(
    client: &mut impl Read,
    server: &Api,
    edit: fn(&str) -> String,
) -> Option<(String, String)> {
    let (mut client, mut request) = (BufReader::new(client), String::new());
    while !request.ends_with("\r\n\r\n") {
        client.read_line(&mut request).ok().filter(|&read| read > 0)?;
    }
    let length =
        request.lines().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    client.take(length.unwrap_or(0)).read_to_string(&mut request).ok()?;
    let reply = Socket::open(server, &edit(&request)).reply();
    let head = format!(
        "HTTP/1.1 {} \r\nconnection: close\r\ncontent-length: {}",
        reply.status,
        reply.text.len()
    );
    Some((request, format!("{head}\r\n\r\n{}", reply.text)))
}

/// What a proxy answers by itself.
fn bare_reply(status: u16) -> String {
    format!("HTTP/1.1 {status} \r\nconnection: close\r\ncontent-length: 0\r\n\r\n")
}

fn proxy(mut handle: impl FnMut(TcpStream) + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    std::thread::spawn(move || listener.incoming().flatten().for_each(&mut handle));
    address
}

/// The link in the command that `play` prints on leaving.
fn way_back(shown: &str) -> &str {
    let (_, rest) = shown.rsplit_once("number-baseball play \"").expect(shown);
    rest.split('"').next().unwrap()
}
