//! A proxy between a client and the server, which a test makes fail as it likes.

use std::io::{BufRead, BufReader, Read};
use std::net::{TcpListener, TcpStream};

use super::Api;
use super::socket::Socket;

/// Passes one request on to the server, and returns it with the reply.
pub fn relay(client: &mut impl Read, server: &Api) -> Option<(String, String)> {
    relay_edited(client, server, str::to_owned)
}

pub fn relay_edited(
    client: &mut impl Read,
    server: &Api,
    edit: fn(&str) -> String,
) -> Option<(String, String)> {
    let (mut client, mut request) = (BufReader::new(client), String::new());
    while !request.ends_with("\r\n\r\n") {
        client.read_line(&mut request).ok().filter(|&read| read > 0)?;
    }
    let length = request
        .lines()
        .find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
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
pub fn bare_reply(status: u16) -> String {
    format!("HTTP/1.1 {status} \r\nconnection: close\r\ncontent-length: 0\r\n\r\n")
}

pub fn proxy(mut handle: impl FnMut(TcpStream) + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    std::thread::spawn(move || listener.incoming().flatten().for_each(&mut handle));
    address
}
