//! Wraps a client's TCP stream to track what hyper does not report: idleness, disconnection, and
//! data that may still be in the kernel's send buffer.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::task::{Context, Poll};
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, timeout_at};

/// A connection that was sent no more than this is simply closed, and the kernel delivers the rest.
const MAX_BYTES_LEFT_BEHIND: usize = 16 * 1024;

/// The connection state that other code can reach while hyper holds the socket.
#[derive(Default)]
pub struct Activity {
    idle_since: Mutex<Option<Instant>>,
    is_streaming: AtomicBool,
}

pub struct Socket<'a> {
    stream: TcpStream,
    activity: &'a Activity,
    read_is_waiting: bool,
    write_is_waiting: bool,
    /// Reads do not update this, so a client that sends a request byte by byte still counts as idle.
    last_sent: Instant,
    bytes_sent: usize,
    may_leave_bytes_behind: bool,
}

impl Activity {
    /// A connection is idle while it waits for its client to send or to read. One that waits for
    /// the store, the solver or a room's next event is not.
    pub fn idle_since(&self) -> Option<Instant> {
        *self.idle_since.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set_streaming(&self, is_streaming: bool) {
        self.is_streaming.store(is_streaming, Relaxed);
    }

    fn set_idle_since(&self, since: Option<Instant>) {
        *self.idle_since.lock().unwrap_or_else(PoisonError::into_inner) = since;
    }
}

impl<'a> Socket<'a> {
    pub fn new(stream: TcpStream, activity: &'a Activity) -> Self {
        // This fails only on a connection that is already gone.
        let _ = stream.set_nodelay(true);
        Self {
            stream,
            activity,
            read_is_waiting: false,
            write_is_waiting: false,
            last_sent: Instant::now(),
            bytes_sent: 0,
            may_leave_bytes_behind: true,
        }
    }

    /// Waits until the client has received everything and closed its side. Until then the kernel
    /// holds memory for this connection, so it must still count against the connection cap.
    pub async fn finish(&mut self, idle_timeout: Duration) {
        if self.may_leave_bytes_behind {
            return;
        }
        self.activity.set_idle_since(Some(self.last_sent));
        let deadline = self.last_sent + idle_timeout;
        let closed_both_ways = async {
            let _ = self.stream.shutdown().await;
            let mut pause = Duration::from_millis(2);
            // No event signals the final ACK, so poll `peer_addr`, which fails after it.
            while self.stream.peer_addr().is_ok() {
                sleep(pause).await;
                pause *= 2;
            }
        };
        let _ = timeout_at(deadline, closed_both_ways).await;
    }

    /// Skips the reset on drop, so that the kernel delivers the last reply after the server exits.
    pub fn leave_the_rest_to_the_kernel(&mut self) {
        self.may_leave_bytes_behind = true;
    }

    fn note_write(&mut self, written: Poll<io::Result<usize>>) -> Poll<io::Result<usize>> {
        if let Poll::Ready(Ok(bytes)) = written {
            self.last_sent = Instant::now();
            self.bytes_sent = self.bytes_sent.saturating_add(bytes);
            self.may_leave_bytes_behind = self.bytes_sent <= MAX_BYTES_LEFT_BEHIND;
        }
        self.write_is_waiting = written.is_pending();
        self.publish_idleness();
        written
    }

    fn publish_idleness(&self) {
        let is_idle = self.read_is_waiting || self.write_is_waiting;
        self.activity.set_idle_since(is_idle.then_some(self.last_sent));
    }
}

/// Resets the connection to free the kernel's buffers at once. A close would keep them for minutes.
impl Drop for Socket<'_> {
    fn drop(&mut self) {
        if !self.may_leave_bytes_behind {
            let _ = self.stream.set_zero_linger();
        }
    }
}

impl AsyncRead for Socket<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let read = Pin::new(&mut self.stream).poll_read(cx, buffer);
        self.read_is_waiting = read.is_pending();
        self.publish_idleness();
        read
    }
}

impl AsyncWrite for Socket<'_> {
    fn poll_write(
        self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.stream).poll_write_vectored(cx, slices);
        self.note_write(written)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    /// Detects that the client has gone. TCP has nothing to flush, but hyper calls this whenever it
    /// has sent all that it has, and hyper does not read during a reply.
    ///
    /// A closed connection looks the same as a half-closed one, so the reply is still sent. An
    /// event stream is ended instead, because it would stay open long after the client has left.
    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(match self.stream.poll_peek(cx, &mut ReadBuf::new(&mut [0])) {
            Poll::Ready(Err(reset)) => Err(reset),
            Poll::Ready(Ok(0)) if self.activity.is_streaming.load(Relaxed) => {
                Err(io::ErrorKind::UnexpectedEof.into())
            }
            _ => Ok(()),
        })
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(cx)
    }
}
