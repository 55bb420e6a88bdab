//! The use cases that need the solver. It is handed a game's rules and history, and no more.

use std::sync::Arc;

use super::Service;
use crate::api::{ErrorCode, Problem};
use crate::ids::GameId;
use crate::rules::{Board, Code, Refusal, Rules, Turn};
use crate::solver::{Contradiction, Hint, Position, ReviewedTurn};

const MAX_CANDIDATES: usize = 100;

impl Service {
    /// Works outside the game's lock, so a guess may land meanwhile and make the hint stale.
    pub async fn hint(self: &Arc<Self>, id: GameId) -> Result<Hint, Problem> {
        if let Some(code) = id.room() {
            self.room_of_game(code).await?.room.player(id)?;
            return Err(Refusal::HintsOff.into());
        }
        let game = self.stored_game(id).await?.game;
        let turn = game.turn_to_hint()?;
        let (start, history) = start_and_history(game.board());
        let work = self
            .workers
            .run(move |solver, cancelled| Ok(solver.hint(&start().after(&history)?, cancelled)));
        let hint = work.await?;
        self.update_game(id, move |game| game.count_hint(turn)).await?;
        Ok(hint)
    }

    /// The secret, and the verdict on each turn.
    pub async fn review(
        self: &Arc<Self>,
        id: GameId,
    ) -> Result<(Code, Vec<ReviewedTurn>), Problem> {
        let board = self.revealed_board(id).await?;
        let (start, history) = start_and_history(&board);
        let work = self
            .workers
            .run(move |solver, cancelled| Ok(solver.review(start(), &history, cancelled)?));
        Ok((board.secret(), work.await?))
    }

    /// A hint for a game played elsewhere, and its lowest candidates.
    pub async fn solve(
        &self,
        rules: Rules,
        history: Vec<Turn>,
    ) -> Result<(Hint, Vec<Code>), Problem> {
        let work = self.workers.run(move |solver, cancelled| {
            let position = Position::start(rules, None).after(&history)?;
            let candidates = position.secrets().iter().copied().take(MAX_CANDIDATES).collect();
            Ok((solver.hint(&position, cancelled), candidates))
        });
        work.await
    }

    /// A game's board, if its player may know the secret by now.
    async fn revealed_board(self: &Arc<Self>, id: GameId) -> Result<Board, Problem> {
        if let Some(code) = id.room() {
            let room = self.room_of_game(code).await?.room;
            return Ok(room.revealed_board(room.player(id)?)?.clone());
        }
        let game = self.stored_game(id).await?.game;
        game.revealed_secret().ok_or(Refusal::GameInProgress)?;
        Ok(game.board().clone())
    }
}

/// All that the solver is told of a game.
/// The start is a closure, because listing 100,000 codes is no job for an async thread.
fn start_and_history(board: &Board) -> (impl Fn() -> Position + use<>, Vec<Turn>) {
    let (rules, max_attempts) = (board.rules(), board.max_attempts());
    (move || Position::start(rules, max_attempts), board.history().collect())
}

impl From<Contradiction> for Problem {
    fn from(Contradiction(index): Contradiction) -> Self {
        let detail = format!(
            "No secret fits the history up to entry {} (history[{index}]). \
             Check its score, and then the earlier ones.",
            index + 1
        );
        Self::new(ErrorCode::ContradictoryHistory, detail).in_field(format!("history[{index}]"))
    }
}
