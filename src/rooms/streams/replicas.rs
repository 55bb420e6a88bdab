//! What a replica does for all its streams together: it hears of the moves made on other replicas,
//! and ends the streams when it can no longer know that they are current.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::Streams;
use super::heartbeat::HEARTBEAT;
use crate::store::RoomNews;

/// These two add up to less than the five seconds that the API promises.
const CHECK_STORE_EVERY: Duration = Duration::from_secs(1);
const LONGEST_WAIT_FOR_STORE: Duration = Duration::from_secs(3);
const PAUSE_AFTER_FAILED_CHECK: Duration = Duration::from_millis(250);

impl Streams {
    /// This is idle while no room is watched on this replica.
    pub async fn follow_other_replicas(&self) -> ! {
        let pass_on = |news| match news {
            RoomNews::Changed(code) => self.rooms.feeds.wake(code),
            RoomNews::MayHaveMissedSome => self.rooms.feeds.wake_all(),
        };
        loop {
            self.rooms.feeds.until_watched().await;
            tokio::select! {
                _ = self.rooms.store.follow_rooms(pass_on) => {}
                _ = self.end_streams_when_cut_off() => {}
                () = self.until_unwatched() => {}
            }
        }
    }

    /// Checks only once a heartbeat, so that the subscription to Redis is not closed and opened
    /// again each time that a lone client reconnects.
    async fn until_unwatched(&self) {
        loop {
            sleep(HEARTBEAT).await;
            if self.rooms.feeds.is_empty() {
                return;
            }
        }
    }

    /// Without the store, a stream would look live while its player's time ran out. Ending it lets
    /// the client show that, and try another replica.
    async fn end_streams_when_cut_off(&self) -> ! {
        loop {
            sleep(CHECK_STORE_EVERY).await;
            if timeout(LONGEST_WAIT_FOR_STORE, self.until_store_answers()).await.is_err() {
                self.rooms.feeds.end_all();
            }
        }
    }

    async fn until_store_answers(&self) {
        while self.rooms.store.check().await.is_err() {
            sleep(PAUSE_AFTER_FAILED_CHECK).await;
        }
    }
}
