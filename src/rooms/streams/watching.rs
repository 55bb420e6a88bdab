//! Following a room live. Each watched room has one task, which reads it whenever it may have
//! changed. A watcher only ever gets the latest state, so a slow one holds up nobody.

use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::watch;
use tokio::time::{Instant, sleep, sleep_until};

use super::Streams;
use super::heartbeat::next_heartbeat;
use crate::api::{self, Problem};
use crate::ids::RoomCode;
use crate::rooms::errors;
use crate::rooms::feeds::{Feed, Snapshot, Subscription};
use crate::store::StoreError;
use crate::store::records::StoredRoom;

const LOOK_AGAIN_SOON: Duration = Duration::from_millis(500);
/// A replica hears of its own move twice: at once, and from Redis. It waits this long for both.
const WAIT_FOR_ECHO: Duration = Duration::from_millis(2);

pub struct RoomEvent {
    pub revision: u64,
    pub json: Arc<str>,
}

/// Which players a stream's events list, after the first.
#[derive(Clone, Copy)]
pub enum Listing {
    Everyone,
    Changed,
}

pub struct Watcher {
    listing: Listing,
    first: Option<RoomEvent>,
    /// What this watcher was told last.
    shown: Arc<Snapshot>,
    snapshots: watch::Receiver<Option<Arc<Snapshot>>>,
    _counted_as_whole: Option<Arc<()>>,
}

impl Watcher {
    /// The room as it is now, and then after each change. `None` ends the watch.
    pub async fn next(&mut self) -> Option<RoomEvent> {
        if let Some(first) = self.first.take() {
            return Some(first);
        }
        self.snapshots.changed().await.ok()?;
        let latest = self.snapshots.borrow_and_update().clone()?;
        let json = match self.listing {
            Listing::Everyone => latest.whole_json(),
            Listing::Changed => latest.json_of_changes_since(&self.shown),
        };
        self.shown = latest;
        Some(RoomEvent { revision: self.shown.view.revision, json })
    }
}

impl Streams {
    pub(super) async fn watch(
        self: &Arc<Self>,
        code: RoomCode,
        listing: Listing,
    ) -> Result<Watcher, Problem> {
        let Subscription { feed, mut snapshots, is_first } = self.rooms.feeds.subscribe(code);
        if is_first {
            tokio::spawn(Arc::clone(self).keep_current(code, Arc::clone(&feed)));
        }
        self.refresh(code, &feed).await?;
        let shown = snapshots.borrow_and_update().clone().ok_or_else(errors::not_found)?;
        // The shared JSON may be old, and with it its `ms_left`.
        let json = api::to_json(&self.rooms.view_of(&shown.stored)).into();
        let first = Some(RoomEvent { revision: shown.view.revision, json });
        let whole = matches!(listing, Listing::Everyone).then(|| Arc::clone(&feed.whole_watchers));
        Ok(Watcher { listing, first, shown, snapshots, _counted_as_whole: whole })
    }

    /// Runs until the room's last watcher has gone.
    async fn keep_current(self: Arc<Self>, code: RoomCode, feed: Arc<Feed>) {
        loop {
            let next_look = self.refresh(code, &feed).await;
            let next_look = next_look.unwrap_or_else(|_| Instant::now() + LOOK_AGAIN_SOON);
            let end_of_pause = Instant::now() + feed.pause_between_events();
            tokio::select! {
                () = feed.woken.notified() => {}
                () = sleep_until(next_look) => {}
                () = feed.latest.closed() => {
                    if self.rooms.feeds.close_if_unwatched(code) {
                        return;
                    }
                }
            }
            // The pause is usually over by now, and then it costs no wake-up of its own.
            sleep_until(end_of_pause).await;
            if self.rooms.store.is_shared() {
                sleep(WAIT_FOR_ECHO).await;
            }
            // The coming read answers every wake-up so far.
            feed.woken.notified().now_or_never();
        }
    }

    /// Reads the room, and publishes it if it differs. It returns when to read the room again if
    /// no wake-up comes: at its deadline or expiry, or at the next heartbeat in case one was lost.
    async fn refresh(&self, code: RoomCode, feed: &Feed) -> Result<Instant, StoreError> {
        let mut snapshots_taken = feed.snapshots_taken.lock().await;
        let Some(stored) = self.rooms.find(code).await? else {
            feed.latest.send_replace(None);
            return Ok(next_heartbeat());
        };
        let next_change = stored.room.deadline().unwrap_or(stored.expires_at);
        // Revisions are not compared, because a Redis that has lost writes can repeat one.
        let looks_the_same =
            |last: &StoredRoom| (&last.room, last.expires_at) == (&stored.room, stored.expires_at);
        let is_known =
            feed.latest.borrow().as_ref().is_some_and(|last| looks_the_same(&last.stored));
        if !is_known {
            let view = self.rooms.view_of(&stored);
            *snapshots_taken += 1;
            feed.latest.send_replace(Some(Arc::new(Snapshot::new(*snapshots_taken, stored, view))));
        }
        let time_left = match next_change.since(self.rooms.store.now()) {
            // By this replica's clock the room has expired, but not yet by Redis's.
            Duration::ZERO => LOOK_AGAIN_SOON,
            time_left => time_left,
        };
        Ok(next_heartbeat().min(Instant::now() + time_left))
    }
}
