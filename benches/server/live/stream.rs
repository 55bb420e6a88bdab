//! One player's stream, which notes when its events arrive.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio::sync::Notify;

use crate::pipeline::get;

#[derive(Default)]
pub struct Stream {
    pub events: Mutex<Vec<Event>>,
    /// A socket.io player guesses on this same connection, and is told here when to.
    pub time_to_guess: Notify,
}

pub struct Event {
    pub revision: usize,
    pub bytes: usize,
    pub arrived: Instant,
}

impl Stream {
    pub fn note_event(&self, revision: usize, bytes: usize) {
        self.events.lock().unwrap().push(Event { revision, bytes, arrived: Instant::now() });
    }

    /// Each event is one HTTP chunk, so the chunks' own lines never fall inside one of its lines.
    pub async fn read(self: Arc<Self>, socket: impl Future<Output = TcpStream>, path: String) {
        let mut socket = socket.await;
        socket.write_all(get(&path).as_bytes()).await.unwrap();
        let mut reader = BufReader::with_capacity(64 * 1024, socket);
        let (mut line, mut revision) = (Vec::new(), 0);
        while let Ok(1..) = reader.read_until(b'\n', &mut line).await {
            if let Some(id) = line.strip_prefix(b"id: ") {
                revision = str::from_utf8(id).unwrap().trim_end().parse().unwrap();
            } else if let Some(data) = line.strip_prefix(b"data: ") {
                self.note_event(revision, data.len() - 1);
            }
            line.clear();
        }
    }
}
