//! Does the work that falls due with no request behind it: deadlines, results that a failure has left
//! owed, reviews for skill points, and the end of whatever must not vanish in silence.
//!
//! Every step here is safe to repeat, and a record stays due until its work is done. So a failure
//! needs no handling but the next try, and replicas need no leader.

mod reviews;

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use reviews::RunningReviews;

use crate::games::Games;
use crate::ids::{LeagueCode, PlayerId};
use crate::leagues::Leagues;
use crate::rooms::Rooms;
use crate::rules::Player;
use crate::store::records::Record;
use crate::store::{DueRecord, Store, StoreError};

const LOOK_EVERY: Duration = Duration::from_millis(250);

pub struct DueWork {
    pub store: Arc<Store>,
    pub games: Arc<Games>,
    pub rooms: Arc<Rooms>,
    pub leagues: Arc<Leagues>,
}

impl DueWork {
    pub async fn run_forever(&self) -> ! {
        let mut reviews = RunningReviews::default();
        loop {
            reviews.forget_finished();
            self.run_once(|code, player| reviews.start(&self.leagues, code, player)).await;
            tokio::time::sleep(LOOK_EVERY.max(self.store.time_without_due_work())).await;
        }
    }

    /// Tries everything that is due now, but leaves reviews to `start_reviews`. The store has logged
    /// whatever fails.
    pub async fn run_once(&self, mut start_reviews: impl FnMut(LeagueCode, PlayerId)) {
        let mut due = self.store.due_records();
        while let Ok(Some(batch)) = due.next_batch().await {
            let is_backlog = due.has_more();
            for record in &batch {
                if let &DueRecord::Reviews(code, player) = record {
                    start_reviews(code, player);
                }
            }
            join_all(batch.into_iter().map(|record| self.work_on(record, is_backlog))).await;
            // The memory store never waits, and this task also accepts the connections.
            tokio::task::yield_now().await;
        }
    }

    async fn work_on(&self, record: DueRecord, is_backlog: bool) -> Result<(), StoreError> {
        match record {
            DueRecord::Game(id, stored) => {
                if stored.is_waiting_round() && self.leagues.keep_waiting(id, &stored.game).await? {
                    return Ok(());
                }
                self.games.settle(id).await
            }
            DueRecord::Room(stored) => self.rooms.work_on(&stored, is_backlog).await,
            DueRecord::Player(id, player) => {
                self.leagues.part_from_maker(id, &player).await?;
                self.store.delete_expired::<Player>(id).await
            }
            DueRecord::League(league) if league.has_expired(self.store.now()) => {
                self.leagues.delete_expired(&league).await
            }
            DueRecord::League(league) => self.leagues.welcome_newcomers(&league).await,
            DueRecord::Scorecard(code, player) => self.leagues.check_scorecard(code, player).await,
            DueRecord::Reviews(..) => Ok(()),
            DueRecord::Scoresheet(key) => self.leagues.check_scoresheet(key).await,
        }
    }
}
