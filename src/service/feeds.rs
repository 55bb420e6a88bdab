//! Which rooms are watched on this replica, and what each of them last looked like.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::{Mutex, Notify, watch};

use crate::api::RoomView;
use crate::ids::RoomCode;
use crate::records::StoredRoom;

const PAUSE_PER_WATCHER: Duration = Duration::from_millis(5);
const MAX_PAUSE_FOR_CHANGES: Duration = Duration::from_millis(100);
const MAX_PAUSE_FOR_WHOLE_ROOMS: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Feeds {
    by_room: DashMap<RoomCode, Arc<Feed>>,
    feed_opened: Notify,
}

/// What all the watchers of one room share.
#[derive(Default)]
pub struct Feed {
    /// The room may have changed. A wake-up carries no state, so losing one only delays.
    pub woken: Notify,
    /// This is held from reading the room to publishing it, so an older state never follows a newer.
    pub reading: Mutex<()>,
    /// This is `None` before the first reading, and once the room is gone or out of reach.
    pub latest: watch::Sender<Option<Arc<Snapshot>>>,
    /// Each watcher that is sent the whole room holds a clone of this, and so is counted.
    pub whole_watchers: Arc<()>,
}

pub struct Snapshot {
    pub stored: StoredRoom,
    pub view: RoomView,
    /// The view, rendered once for all who watch the whole room.
    pub json: Arc<str>,
}

pub struct Subscription {
    pub feed: Arc<Feed>,
    pub snapshots: watch::Receiver<Option<Arc<Snapshot>>>,
    /// Nobody was watching this room, so the caller has to start the task that keeps it current.
    pub is_first: bool,
}

impl Feed {
    /// An event costs more the more watchers get it, so a larger audience waits longer between two.
    /// The whole room is many times the size of its changes, so its watchers can ask for more.
    pub fn pause_between_events(&self) -> Duration {
        let pause_for = |watchers: usize| PAUSE_PER_WATCHER * watchers as u32;
        let for_all = pause_for(self.latest.receiver_count());
        let for_whole = pause_for(Arc::strong_count(&self.whole_watchers) - 1);
        for_all.min(MAX_PAUSE_FOR_CHANGES).max(for_whole.min(MAX_PAUSE_FOR_WHOLE_ROOMS))
    }
}

impl Feeds {
    pub fn subscribe(&self, code: RoomCode) -> Subscription {
        let mut is_first = false;
        // The entry stays locked until the receiver exists, so the feed cannot close in between.
        let feed = self.by_room.entry(code).or_insert_with(|| {
            is_first = true;
            Arc::default()
        });
        self.feed_opened.notify_one();
        Subscription { feed: Arc::clone(&feed), snapshots: feed.latest.subscribe(), is_first }
    }

    /// Says whether the feed was closed. It is not if a new watcher has just come.
    pub fn close_if_unwatched(&self, code: RoomCode) -> bool {
        self.by_room.remove_if(&code, |_, feed| feed.latest.is_closed()).is_some()
    }

    pub fn wake(&self, code: RoomCode) {
        if let Some(feed) = self.by_room.get(&code) {
            feed.woken.notify_one();
        }
    }

    pub fn wake_all(&self) {
        self.by_room.iter().for_each(|feed| feed.woken.notify_one());
    }

    pub fn end_all(&self) {
        self.by_room.iter().for_each(|feed| drop(feed.latest.send_replace(None)));
    }

    pub fn is_empty(&self) -> bool {
        self.by_room.is_empty()
    }

    pub async fn until_watched(&self) {
        while self.is_empty() {
            self.feed_opened.notified().await;
        }
    }
}
