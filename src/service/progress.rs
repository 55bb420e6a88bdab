//! How a stored game outside a room stands, for the profile and the scorecards that list it.

use super::{Result, Service};
use crate::clock::Moment;
use crate::ids::GameId;
use crate::rules::Progress;
use crate::store::records::StoredGame;

impl Service {
    /// A game expires one `--ttl` after its last change.
    pub(super) fn last_change_of(&self, stored: &StoredGame) -> Moment {
        stored.expires_at.minus(self.store.ttl()).min(self.clock.now())
    }

    pub(super) fn progress_in(&self, id: GameId, stored: &StoredGame) -> Progress {
        Progress::of_game(id, &stored.game, self.last_change_of(stored))
    }

    /// Gives `None` if the game is not stored.
    pub(super) async fn progress_of_game(&self, id: GameId) -> Result<Option<Progress>> {
        let stored = self.store.get(id, self.clock.now()).await?;
        Ok(stored.map(|stored| self.progress_in(id, &stored)))
    }
}
