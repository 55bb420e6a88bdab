//! How every move reaches the store, and what follows from it.
//!
//! Hyper drops a request's future when its connection is reset. A move that was sent to the store
//! still happens then, and so must its wake-ups and counts. So each move is a task of its own.

use std::sync::Arc;

use super::{Error, Result, Service};
use crate::clock::Moment;
use crate::ids::{GameId, RoomCode};
use crate::rules::{Game, Progress, Refusal, Room};
use crate::store::Updated;
use crate::store::records::{StoredGame, StoredRoom};

/// A move that the rules have allowed.
pub struct Moved<R, T> {
    /// The record as it now stands.
    pub stored: R,
    pub outcome: T,
}

impl Service {
    /// Makes one move in a game outside a room, and counts the game if that move ended it.
    pub(super) async fn update_game<T: Send + 'static>(
        self: &Arc<Self>,
        id: GameId,
        make_move: impl Fn(&mut Game) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<Moved<StoredGame, T>> {
        tokio::spawn(Arc::clone(self).game_task(id, make_move)).await?
    }

    /// Makes one move in a room, wakes the room's streams, and counts the games that have ended.
    pub(super) async fn update_room<T: Send + 'static>(
        self: &Arc<Self>,
        code: RoomCode,
        make_move: impl Fn(&mut Room, Moment) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<Moved<StoredRoom, T>> {
        tokio::spawn(Arc::clone(self).room_task(code, make_move)).await?
    }

    async fn game_task<T: Send + 'static>(
        self: Arc<Self>,
        id: GameId,
        make_move: impl Fn(&mut Game) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<Moved<StoredGame, T>> {
        let change = move |stored: &mut StoredGame| make_move(&mut stored.game);
        let now = self.clock.now();
        let updated = self.store.update(id, now, change).await?;
        let Updated { before, after, outcome } = updated.ok_or(Refusal::NoSuchGame)?;

        let board = after.game.board();
        if board.status().has_ended() && !before.game.board().status().has_ended() {
            self.metrics.game_ended(board.status(), board.attempts());
            self.count_for_puzzle(&after.game).await;
            if after.game.owner().is_some() {
                self.settle_game(id, &after.game, Progress::of_game(id, &after.game, now)).await;
            }
        }
        Ok(Moved { stored: after, outcome: outcome? })
    }

    async fn room_task<T: Send + 'static>(
        self: Arc<Self>,
        code: RoomCode,
        make_move: impl Fn(&mut Room, Moment) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<Moved<StoredRoom, T>> {
        let (now, outage) = (self.clock.now(), Arc::clone(self.store.outage()));
        let change = move |stored: &mut StoredRoom| {
            // The outage is asked only now, because reading this room may be what has ended it.
            stored.room.catch_up(now, outage.earliest_end(now));
            make_move(&mut stored.room, now)
        };
        let updated = self.store.update(code, now, change).await?;
        let Updated { before, after, outcome } = updated.ok_or(Error::NoSuchRoom)?;

        // A deadline that has passed changes the room even if the move is then refused.
        if after != before {
            self.feeds.wake(code);
        }
        if let (None, Some(waited)) = (before.room.time_waited(), after.room.time_waited()) {
            self.metrics.match_made(waited);
        }
        if after.room.is_finished() && !before.room.is_finished() {
            self.metrics.room_finished(after.room.kind.mode(), after.room.winners().len());
        }
        self.settle_seats(&before.room, &after.room).await;
        Ok(Moved { stored: after, outcome: outcome? })
    }
}
