//! Which rooms are watched on this replica, and what each of them last looked like.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::{Mutex, Notify, watch};

use crate::api::{self, RoomView};
use crate::ids::RoomCode;
use crate::store::records::StoredRoom;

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
    pub snapshots_taken: Mutex<u64>,
    /// This is `None` before the first reading, and once the room is gone or out of reach.
    pub latest: watch::Sender<Option<Arc<Snapshot>>>,
    /// Each watcher that is sent the whole room holds a clone of this, and so is counted.
    pub whole_watchers: Arc<()>,
}

/// One state of a room. Its JSON is rendered when it is first needed, once for all who watch.
pub struct Snapshot {
    number: u64,
    pub stored: StoredRoom,
    pub view: RoomView,
    whole: OnceLock<Arc<str>>,
    changes: OnceLock<Arc<str>>,
}

pub struct Subscription {
    pub feed: Arc<Feed>,
    pub snapshots: watch::Receiver<Option<Arc<Snapshot>>>,
    /// Nobody was watching this room, so the caller has to start the task that keeps it current.
    pub is_first: bool,
}

impl Feed {
    /// An event costs more the more watchers get it, so a larger audience waits longer between two.
    /// The whole room is many times the size of its changes, so its watchers can make the pause longer.
    pub fn pause_between_events(&self) -> Duration {
        let pause_for = |watchers: usize| PAUSE_PER_WATCHER * watchers as u32;
        let for_all = pause_for(self.latest.receiver_count());
        let for_whole = pause_for(Arc::strong_count(&self.whole_watchers) - 1);
        for_all.min(MAX_PAUSE_FOR_CHANGES).max(for_whole.min(MAX_PAUSE_FOR_WHOLE_ROOMS))
    }
}

impl Snapshot {
    pub fn new(number: u64, stored: StoredRoom, view: RoomView) -> Self {
        Self { number, stored, view, whole: OnceLock::new(), changes: OnceLock::new() }
    }

    pub fn whole_json(&self) -> Arc<str> {
        Arc::clone(self.whole.get_or_init(|| api::to_json(&self.view).into()))
    }

    /// A watcher that has skipped a snapshot has more to catch up on, and gets JSON of its own.
    pub fn json_of_changes_since(&self, shown: &Self) -> Arc<str> {
        let render = || api::to_json(&self.view.changes_since(&shown.view)).into();
        let has_kept_up = shown.number + 1 == self.number;
        if has_kept_up { Arc::clone(self.changes.get_or_init(render)) } else { render() }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clock::Moment;
    use crate::rooms::room_view;
    use crate::store::records::Record;

    /// A race in which the first two players have so many attempts.
    fn snapshot(number: u64, attempts: [u16; 2]) -> Snapshot {
        let sample = include_bytes!("../../tests/samples/room-v1-race.json");
        let stored = StoredRoom::decode(sample).unwrap();
        let mut view = room_view(&stored, Moment::EPOCH);
        (view.players[0].attempts, view.players[1].attempts) = attempts.into();
        Snapshot::new(number, stored, view)
    }

    #[test]
    fn a_watcher_that_skipped_a_snapshot_is_told_of_all_the_changes() {
        let snapshots = [snapshot(1, [0, 0]), snapshot(2, [1, 0]), snapshot(3, [1, 1])];
        let players_listed_since = |shown: usize| {
            let json = snapshots[2].json_of_changes_since(&snapshots[shown]);
            serde_json::from_str::<RoomView>(&json).unwrap().players.len()
        };
        assert_eq!([1, 0, 1].map(players_listed_since), [1, 2, 1]);
    }

    fn pause_millis(light: usize, whole: usize) -> u128 {
        let feed = Feed::default();
        let _all: Vec<_> = (0..light + whole).map(|_| feed.latest.subscribe()).collect();
        let _whole = std::iter::repeat_n(&feed.whole_watchers, whole).cloned().collect::<Vec<_>>();
        feed.pause_between_events().as_millis()
    }

    #[test]
    fn only_many_watchers_of_the_whole_room_make_the_pause_long() {
        let audiences = [(1, 1), (50, 0), (50, 1), (50, 30), (0, 200)];
        let pauses = audiences.map(|(light, whole)| pause_millis(light, whole));
        assert_eq!(pauses, [10, 100, 100, 150, 250]);
    }
}
