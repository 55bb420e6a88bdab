//! Counts a game that has ended: in its puzzle, for its player, and on their scorecards.
//!
//! A player's game is listed as open before it is made, and the write that counts it takes it off
//! that list. If that write is lost, the next reading of the player or of a table makes it.

mod daily;
mod scorecards;

use std::sync::Arc;

use futures_util::future::join_all;

use crate::api::Problem;
use crate::clock::Moment;
use crate::http::Caller;
use crate::ids::{GameId, PlayerId};
use crate::rules::{Game, OpenGame, Player, Progress, Room, Seat};
use crate::store::records::StoredGame;
use crate::store::{Store, StoreError};

pub struct Results {
    pub store: Arc<Store>,
}

impl Results {
    /// Call this before the game is made, so that no crash leaves a game that its player lacks.
    pub async fn list_as_open(
        &self,
        caller: &Caller,
        id: GameId,
        counts: bool,
    ) -> Result<(), Problem> {
        let list = move |player: &mut Player, opened_at| {
            player.open_game(OpenGame { id, opened_at, counts });
            Ok(())
        };
        caller.update(&self.store, list).await.map(drop)
    }

    /// Counts a game outside a room that has ended or been deleted. A failure here does not fail
    /// the request, since its move has been made.
    pub async fn count_game(&self, id: GameId, game: &Game, progress: Progress) {
        let Some(owner) = game.owner() else { return };
        let player = self.count_for_player(owner, id, progress.clone()).await;
        let leagues = match (game.round(), game.puzzle_date(), player) {
            (Some(round), ..) => vec![round.league],
            // Only a league's scorecard knows whether it counts a daily game, so all are tried.
            (None, Some(_), Some(player)) => player.leagues.iter().map(|link| link.code).collect(),
            _ => return,
        };
        self.enter_in_leagues(leagues, owner, id, &progress).await;
    }

    /// Counts each seat whose game or room has ended between these two states of a room.
    pub async fn count_seats(&self, before: &Room, after: &Room) {
        let stage =
            |room: &Room, seat: &Seat| (room.status_of(seat).has_ended(), room.is_finished());
        let count = |seat: &Seat| {
            let owner = seat.owner?;
            let earlier = before.seats.iter().find(|other| other.number == seat.number)?;
            (stage(before, earlier) != stage(after, seat)).then(|| {
                let progress = Progress::of_seat(owner.game, after, seat);
                Box::pin(self.count_for_player(owner.player, owner.game, progress))
            })
        };
        join_all(after.seats.iter().filter_map(count).collect::<Vec<_>>()).await;
    }

    /// Returns the player, unless the game still runs or the write has failed.
    pub async fn count_for_player(
        &self,
        owner: PlayerId,
        id: GameId,
        progress: Progress,
    ) -> Option<Player> {
        if matches!(progress, Progress::Running { .. }) {
            return None;
        }
        let settle = move |player: &mut Player, _| player.settle(id, &progress);
        Some(self.store.update(owner, settle).await.ok()??.after)
    }

    /// A game expires one `--ttl` after its last change.
    pub fn last_change_of(&self, stored: &StoredGame) -> Moment {
        stored.expires_at.minus(self.store.ttl()).min(self.store.now())
    }

    /// How a game outside a room stands, or `None` if it is not stored.
    pub async fn progress_of_game(&self, id: GameId) -> Result<Option<Progress>, StoreError> {
        let stored = self.store.get::<StoredGame>(id).await?;
        Ok(stored.map(|stored| Progress::of_game(id, &stored.game, self.last_change_of(&stored))))
    }
}

/// Gives `None` for a record that is damaged or too new. One such record must not take a whole
/// profile or table from its readers.
pub fn if_readable<T>(read: Result<T, StoreError>) -> Result<Option<T>, StoreError> {
    match read {
        Err(error) if error.is_unreadable() => Ok(None),
        read => read.map(Some),
    }
}
