//! Follows a room through its event stream, and falls back to polling when the stream fails.

use std::io::Read;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::{Duration, Instant};

use super::{Client, Failure, TIMEOUT, decode, read};
use crate::api::RoomView;

/// The server sends something at least every 15 seconds, so a stream this quiet is dead.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);
/// The server sends the first event at once, and each event in one piece. If either takes this
/// long, something in between, such as a proxy, is buffering the stream.
const LONGEST_HOLD: Duration = Duration::from_millis(1_500);
const POLL_EVERY: Duration = Duration::from_secs(1);
const REST_AFTER_HOLD: Duration = Duration::from_secs(30);
/// Tries are at least a second apart, so this many outlast a server restart or a network change.
const MAX_FAILED_TRIES: u32 = 120;
/// The event for a full race is about a tenth of this size.
const MAX_LINE_BYTES: usize = 1 << 20;

pub enum Live {
    Room(Box<RoomView>),
    /// The stream is alive, with nothing new.
    Quiet,
    /// The server does not answer, and is being tried again.
    Offline,
    /// The room is gone, or the server has been unreachable for too long. This is the last report.
    Lost(Failure),
}

#[derive(PartialEq, Eq)]
enum StreamEnd {
    HeldBack,
    Other,
}

impl Client {
    /// Calls `report` with each update from a new thread, until it returns false.
    pub fn watch(&self, code: &str, report: impl Fn(Live) -> bool + Send + 'static) {
        let (client, room_url) = (self.clone(), self.url(&format!("/rooms/{code}")));
        std::thread::spawn(move || client.keep_watching(&room_url, &report));
    }

    fn keep_watching(&self, room_url: &str, report: &dyn Fn(Live) -> bool) {
        let (mut failed_tries, mut next_stream_at) = (0, Instant::now());
        loop {
            if next_stream_at <= Instant::now()
                && report_events(&self.open_stream(room_url), report) == StreamEnd::HeldBack
            {
                next_stream_at = Instant::now() + REST_AFTER_HOLD;
            }
            // A plain GET shows why the stream ended, and serves as the poll while there is none.
            let live = match read(self.agent.get(room_url).call()) {
                Ok(room) => Live::Room(room),
                Err(failure) if failure.is_transient() && failed_tries < MAX_FAILED_TRIES => {
                    Live::Offline
                }
                Err(failure) => Live::Lost(failure),
            };
            failed_tries = if matches!(live, Live::Offline) { failed_tries + 1 } else { 0 };
            let is_last = matches!(live, Live::Lost(_));
            if !report(live) || is_last {
                return;
            }
            std::thread::sleep(POLL_EVERY);
        }
    }

    /// The stream's bytes as they come. They are read on another thread, so that the caller can
    /// choose how long to wait for each piece.
    fn open_stream(&self, room_url: &str) -> Receiver<Vec<u8>> {
        let request = (self.agent.get(format!("{room_url}/events")).config())
            .http_status_as_error(true)
            .timeout_global(None)
            .timeout_resolve(Some(TIMEOUT))
            .timeout_connect(Some(TIMEOUT))
            .timeout_recv_response(Some(TIMEOUT))
            .timeout_per_read(Some(LONGEST_SILENCE))
            .build();
        let (sender, pieces) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            if let Ok(response) = request.call() {
                pass_on(response.into_body().into_reader(), &sender);
            }
        });
        pieces
    }
}

fn pass_on(mut body: impl Read, sender: &SyncSender<Vec<u8>>) {
    let mut bytes = [0; 16_384];
    while let Ok(count @ 1..) = body.read(&mut bytes)
        && sender.send(bytes[..count].to_vec()).is_ok()
    {}
}

fn report_events(pieces: &Receiver<Vec<u8>>, report: &dyn Fn(Live) -> bool) -> StreamEnd {
    let (mut unfinished, mut patience) = (Vec::new(), LONGEST_HOLD);
    while unfinished.len() < MAX_LINE_BYTES {
        match pieces.recv_timeout(patience) {
            Ok(piece) => unfinished.extend(piece),
            Err(mpsc::RecvTimeoutError::Timeout) if patience == LONGEST_HOLD => {
                return StreamEnd::HeldBack;
            }
            Err(_) => break,
        }
        while let Some(end) = unfinished.iter().position(|&byte| byte == b'\n') {
            let line: Vec<_> = unfinished.drain(..=end).collect();
            let live = match line.strip_prefix(b"data:").map(decode) {
                Some(Ok(room)) => Live::Room(room),
                Some(Err(_)) => return StreamEnd::Other,
                None => Live::Quiet,
            };
            if !report(live) {
                return StreamEnd::Other;
            }
        }
        patience = if unfinished.is_empty() { LONGEST_SILENCE } else { LONGEST_HOLD };
    }
    StreamEnd::Other
}
