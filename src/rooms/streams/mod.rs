//! `/rooms/{code}/events`: a room as server-sent events.

mod heartbeat;
mod limit;
mod replicas;
mod watching;

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, header};
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::stream::unfold;
use futures_util::{Stream, StreamExt};
use heartbeat::{HEARTBEAT, next_heartbeat};
pub use limit::StreamLimit;
use limit::StreamSlot;
use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};
use watching::{Listing, RoomEvent, Watcher};

use super::Rooms;
use crate::allowance::ClientAddress;
use crate::api::Problem;
use crate::http::NO_STORE;
use crate::http::url::query_parameter;
use crate::ids::RoomCode;

/// Without this, nginx holds events back until its buffer is full.
const NO_BUFFERING: (HeaderName, HeaderValue) =
    (HeaderName::from_static("x-accel-buffering"), HeaderValue::from_static("no"));

pub struct Streams {
    pub rooms: Arc<Rooms>,
    pub limit: Arc<StreamLimit>,
    /// Its sender is dropped when the server is told to stop.
    pub server_running: watch::Receiver<()>,
}

/// Server-sent events, with headers that keep a proxy from caching or buffering them.
pub struct EventStream<S>(S);

struct OpenStream {
    watcher: Watcher,
    /// Comments keep a proxy from closing a quiet stream, and let a client tell that it is alive.
    comment_due: Instant,
    _slot: StreamSlot,
}

pub async fn open(
    State(streams): State<Arc<Streams>>,
    client: ClientAddress,
    listing: Listing,
    code: RoomCode,
) -> Result<EventStream<impl Stream<Item = Event>>, Problem> {
    let slot = streams.limit.admit(client)?;
    let watcher = streams.watch(code, listing).await?;
    let stream = OpenStream { watcher, comment_due: next_heartbeat(), _slot: slot };
    let events = unfold(stream, |mut stream| async { Some((stream.next_event().await?, stream)) });
    // A graceful shutdown waits for every reply to end, so a stream has to end by itself.
    let mut server_running = streams.server_running.clone();
    Ok(EventStream(events.take_until(async move { server_running.changed().await })))
}

impl<S: Stream<Item = Event> + Send + 'static> IntoResponse for EventStream<S> {
    fn into_response(self) -> Response {
        let events = Sse::new(self.0.map(Ok::<_, Infallible>));
        ([(header::CACHE_CONTROL, NO_STORE), NO_BUFFERING], events).into_response()
    }
}

impl<S: Sync> FromRequestParts<S> for Listing {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        match query_parameter(parts, "players").as_deref() {
            None => Ok(Self::Everyone),
            Some("changed") => Ok(Self::Changed),
            Some(_) => Err(Problem::invalid("players", "must be ?players=changed, or be left out")),
        }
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
