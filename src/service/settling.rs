//! How a game that has ended reaches its player's profile and leagues, after the move that ends it.
//! If this step is lost, or nobody sees the end, the next reading makes up for it: `survey` for a
//! profile, and `current_scorecard` for a league.

use futures_util::future::join_all;

use super::Service;
use crate::ids::{GameId, PlayerId};
use crate::rules::{Game, Player, Progress, Room, Seat};

impl Service {
    /// Counts a game outside a room that has ended or been deleted, wherever it counts.
    pub(super) async fn settle_game(&self, id: GameId, game: &Game, progress: Progress) {
        let Some(owner) = game.owner() else { return };
        let profile = self.settle_in_profile(owner, id, progress.clone()).await;
        let leagues = match (game.round(), game.puzzle_date(), profile) {
            (Some(round), ..) => vec![round.league],
            // Which leagues count a daily game is known only to their scorecards, so all are tried.
            (None, Some(_), Some(profile)) => {
                profile.leagues.iter().map(|link| link.code).collect()
            }
            // Any other game is in no league. If the profile could not be reached, a daily game is
            // entered by the next reading of each table.
            _ => return,
        };
        Box::pin(self.enter_in_leagues(leagues, owner, id, &progress)).await;
    }

    /// Returns the profile if it was reached. A failure here must not fail the move, which has
    /// happened. The next survey makes up for it.
    pub(super) async fn settle_in_profile(
        &self,
        owner: PlayerId,
        id: GameId,
        progress: Progress,
    ) -> Option<Box<Player>> {
        if matches!(progress, Progress::Running { .. }) {
            return None;
        }
        let settle = move |profile: &mut Player| profile.settle(id, &progress);
        // Boxing keeps this step from making the future of every anonymous guess larger.
        let updated = Box::pin(self.store.update(owner, self.clock.now(), settle)).await;
        Some(Box::new(updated.ok()??.after))
    }

    /// Settles each seat whose game or room has ended between these two states of a room.
    pub(super) async fn settle_seats(&self, before: &Room, after: &Room) {
        let stage =
            |room: &Room, seat: &Seat| (room.status_of(seat).has_ended(), room.is_finished());
        let has_moved_on = |seat: &&Seat| {
            let mut earlier = before.seats.iter().filter(|other| other.number == seat.number);
            seat.owner.is_some()
                && earlier.any(|earlier| stage(before, earlier) != stage(after, seat))
        };
        let settle = |seat: &Seat| {
            let owner = seat.owner?;
            Some(self.settle_in_profile(
                owner.player,
                owner.game,
                Progress::of_seat(owner.game, after, seat),
            ))
        };
        let settlements: Vec<_> =
            after.seats.iter().filter(has_moved_on).filter_map(settle).collect();
        join_all(settlements).await;
    }
}
