//! A seat's game, as the routes of `/games` reach it. If its room is gone, so is the game.

use std::sync::Arc;

use super::Rooms;
use super::views::game_view;
use crate::api::{ErrorCode, GameView, Problem};
use crate::ids::{GameId, RoomCode};
use crate::rules::{Board, Draft, Refusal, Verdict};
use crate::store::records::StoredRoom;

impl Rooms {
    pub async fn game(self: &Arc<Self>, code: RoomCode, id: GameId) -> Result<GameView, Problem> {
        Ok(game_view(id, &self.room_of_game(code).await?)?)
    }

    pub async fn guess(
        self: &Arc<Self>,
        code: RoomCode,
        id: GameId,
        guess: Draft,
        attempt: Option<u64>,
    ) -> Result<Verdict, Problem> {
        let moved = self.make_move(code, move |room, now| room.guess(id, &guess, attempt, now));
        moved.await.map(|(_, verdict)| verdict).map_err(as_missing_game)
    }

    pub async fn give_up(
        self: &Arc<Self>,
        code: RoomCode,
        id: GameId,
    ) -> Result<GameView, Problem> {
        let moved = self.make_move(code, move |room, now| room.give_up(id, now));
        let (stored, ()) = moved.await.map_err(as_missing_game)?;
        Ok(game_view(id, &stored)?)
    }

    pub async fn leave(self: &Arc<Self>, code: RoomCode, id: GameId) -> Result<(), Problem> {
        let moved = self.make_move(code, move |room, now| room.leave(id, now));
        moved.await.map(drop).map_err(as_missing_game)
    }

    /// The game's board, if its player may know the secret by now.
    pub async fn revealed_board(
        self: &Arc<Self>,
        code: RoomCode,
        id: GameId,
    ) -> Result<Board, Problem> {
        let room = self.room_of_game(code).await?.room;
        Ok(room.revealed_board(room.seat_with(id)?)?.clone())
    }

    async fn room_of_game(self: &Arc<Self>, code: RoomCode) -> Result<StoredRoom, Problem> {
        Ok(self.find(code).await?.ok_or(Refusal::NoSuchGame)?)
    }
}

fn as_missing_game(problem: Problem) -> Problem {
    if problem.code == ErrorCode::RoomNotFound { Refusal::NoSuchGame.into() } else { problem }
}
