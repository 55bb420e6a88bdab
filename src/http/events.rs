//! `/rooms/{code}/events`: a room as server-sent events.

use std::convert::Infallible;

use axum::extract::State;
use axum::http::{HeaderName, HeaderValue, header};
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::stream::unfold;
use futures_util::{Stream, StreamExt};
use tokio::time::{Instant, timeout_at};

use super::stream_limit::StreamSlot;
use super::{AppState, reply};
use crate::api::Problem;
use crate::ids::RoomCode;
use crate::service::{ClientAddress, HEARTBEAT, Listing, RoomEvent, Watcher, next_heartbeat};

/// Without this, nginx holds events back until its buffer is full.
const NO_BUFFERING: (HeaderName, HeaderValue) =
    (HeaderName::from_static("x-accel-buffering"), HeaderValue::from_static("no"));

/// Server-sent events that nothing on the way may keep or hold back.
pub struct EventStream<S>(S);

struct OpenStream {
    watcher: Watcher,
    /// Comments keep a proxy from closing a quiet stream, and let a client tell that it is alive.
    comment_due: Instant,
    _slot: StreamSlot,
}

pub async fn stream(
    State(app): AppState,
    client: ClientAddress,
    listing: Listing,
    code: RoomCode,
) -> Result<EventStream<impl Stream<Item = Event>>, Problem> {
    let slot = app.stream_limit.admit(client)?;
    let watcher = app.service.watch_room(code, listing).await?;
    let stream = OpenStream { watcher, comment_due: next_heartbeat(), _slot: slot };
    let events = unfold(stream, |mut stream| async { Some((stream.next_event().await?, stream)) });
    // A graceful shutdown waits for every reply to end, so a stream has to end by itself.
    let mut server_running = app.server_running.clone();
    Ok(EventStream(events.take_until(async move { server_running.changed().await })))
}

impl<S: Stream<Item = Event> + Send + 'static> IntoResponse for EventStream<S> {
    fn into_response(self) -> Response {
        let events = Sse::new(self.0.map(Ok::<_, Infallible>));
        ([(header::CACHE_CONTROL, reply::NO_STORE), NO_BUFFERING], events).into_response()
    }
}

impl OpenStream {
    /// `None` ends the stream.
    async fn next_event(&mut self) -> Option<Event> {
        // A comment that will soon be due goes now, in the same write as the event before it.
        let can_wait = self.comment_due > Instant::now() + HEARTBEAT / 2;
        if can_wait && let Ok(room) = timeout_at(self.comment_due, self.watcher.next()).await {
            let RoomEvent { revision, json } = room?;
            return Some(Event::default().id(revision.to_string()).data(json));
        }
        self.comment_due = next_heartbeat();
        Some(Event::default().comment("alive"))
    }
}
