//! A player of the peer in `benches/socket-io`. It speaks Engine.IO 4 and Socket.IO 5 over a
//! WebSocket, where each message begins with digits that give its type.

use std::sync::Arc;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::json;
use tokio::net::TcpStream;
use tokio_tungstenite::client_async_with_config;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::stream::Stream;

const URL: &str = "ws://localhost/socket.io/?EIO=4&transport=websocket";
const PING: &str = "2";
const PONG: &str = "3";
const CONNECT: &str = "40";
const EVENT: &str = "42";

#[derive(Deserialize)]
struct Room {
    revision: usize,
}

pub async fn play(
    stream: Arc<Stream>,
    socket: impl Future<Output = TcpStream>,
    room: usize,
    seat: usize,
) {
    let config = WebSocketConfig::default().read_buffer_size(4_096);
    let (mut socket, _) = client_async_with_config(URL, socket.await, Some(config)).await.unwrap();
    let mut to_send = format!("{CONNECT}{}", json!({"room": room, "seat": seat}));
    loop {
        socket.send(to_send.into()).await.unwrap();
        to_send = loop {
            let message = tokio::select! {
                // The 1 asks for an acknowledgement, which holds the score.
                () = stream.time_to_guess.notified() => break format!(r#"{EVENT}1["guess","123"]"#),
                message = socket.next() => message.unwrap().unwrap().into_text().unwrap(),
            };
            if message == PING {
                break PONG.to_owned();
            } else if let Some(event) = message.strip_prefix(EVENT) {
                let (_name, room): (&str, Room) = serde_json::from_str(event).unwrap();
                stream.note_event(room.revision, event.len());
            }
        };
    }
}
