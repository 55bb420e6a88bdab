//! The reviews that this server is working on. They can take long, so they run as tasks beside the
//! walk through what is due, and hold up no deadline.

use std::collections::HashSet;
use std::sync::Arc;

use tokio::task::JoinSet;

use crate::ids::{LeagueCode, PlayerId};
use crate::leagues::Leagues;

/// One task for each scorecard. Dropping this ends them all, and their work stays owed.
#[derive(Default)]
pub struct RunningReviews {
    tasks: JoinSet<(LeagueCode, PlayerId)>,
    scorecards: HashSet<(LeagueCode, PlayerId)>,
}

impl RunningReviews {
    /// Does nothing if the scorecard's reviews are running already.
    pub fn start(&mut self, leagues: &Arc<Leagues>, code: LeagueCode, player: PlayerId) {
        if self.scorecards.insert((code, player)) {
            let leagues = Arc::clone(leagues);
            self.tasks.spawn(async move {
                // After a failure the scorecard is still due, and so comes up again.
                let _ = leagues.review_rounds(code, player).await;
                (code, player)
            });
        }
    }

    /// The scorecard of a task that has panicked is kept, because it would only panic again.
    pub fn forget_finished(&mut self) {
        while let Some(finished) = self.tasks.try_join_next() {
            if let Ok(scorecard) = finished {
                self.scorecards.remove(&scorecard);
            }
        }
    }
}
