//! The use cases that need the solver. It is handed a game's rules and history, and no more.

use std::num::NonZeroU16;
use std::sync::Arc;

use super::coach_views::{hint_view, review_view};
use super::workers::Asker;
use super::{ClientAddress, Result, Service};
use crate::api::{HintView, ReviewView};
use crate::ids::GameId;
use crate::rules::{Board, Code, Refusal, Rules, Turn};
use crate::solver::{Contradiction, Effort, Hint, Position};

const MAX_CANDIDATES: usize = 100;

/// All that the solver is told of a game. It becomes a position only on a worker's thread, because
/// listing 100,000 codes is no job for an async one.
#[derive(Clone)]
struct Question {
    rules: Rules,
    max_attempts: Option<NonZeroU16>,
    history: Vec<Turn>,
}

impl Service {
    /// Works outside the game's lock, so a guess may land meanwhile and make the hint stale.
    ///
    /// # Errors
    /// If the game gives no hints, is over or has moved on, or the solver is busy.
    pub async fn hint(self: &Arc<Self>, id: GameId, client: ClientAddress) -> Result<HintView> {
        if let Some(code) = id.room() {
            self.room_of_game(code).await?.room.seat_with(id)?;
            return Err(Refusal::HintsOff.into());
        }
        let game = self.stored_game(id).await?.game;
        let turn = game.turn_to_hint()?;
        let (hint, _) = self.answer(Question::about(game.board()), client).await?;
        self.update_game(id, move |game| game.count_hint(turn)).await?;
        Ok(hint_view(hint))
    }

    /// # Errors
    /// If the player may not know the secret yet, or the solver is busy.
    pub async fn review(self: &Arc<Self>, id: GameId, client: ClientAddress) -> Result<ReviewView> {
        self.review_board(&self.revealed_board(id).await?, client).await
    }

    /// # Errors
    /// If the solver is busy.
    pub async fn review_board(&self, board: &Board, client: ClientAddress) -> Result<ReviewView> {
        let question = Question::about(board);
        let turns = question.history.len();
        let effort = Effort::of_whole_game(board.rules(), board.max_attempts(), turns);
        let work = self.workers.run(question.asked_by(client), effort, move |solver, cancelled| {
            Ok(solver.review(question.start(), &question.history, cancelled)?)
        });
        Ok(review_view(board.secret(), work.await?))
    }

    /// A hint for a game played elsewhere, and its lowest candidates.
    ///
    /// # Errors
    /// If no secret fits the history, or the solver is busy.
    pub async fn solve(
        &self,
        rules: Rules,
        max_attempts: Option<NonZeroU16>,
        history: Vec<Turn>,
        client: ClientAddress,
    ) -> Result<HintView> {
        let question = Question { rules, max_attempts, history };
        let (hint, candidates) = self.answer(question, client).await?;
        let candidates = Some(candidates.iter().map(Code::to_string).collect());
        Ok(HintView { candidates, ..hint_view(hint) })
    }

    /// Only trying tells whether a hint is quick, so every question goes to the quick lane first.
    async fn answer(&self, question: Question, client: ClientAddress) -> Result<(Hint, Vec<Code>)> {
        let (asker, first_try) = (question.asked_by(client), question.clone());
        let quick = self.workers.run(asker, Effort::Quick, move |solver, cancelled| {
            let position = first_try.position()?;
            Ok(solver.quick_hint(&position, cancelled).map(|hint| (hint, candidates(&position))))
        });
        if let Some(answer) = quick.await? {
            return Ok(answer);
        }
        let slow = self.workers.run(asker, Effort::Slow, move |solver, cancelled| {
            let position = question.position()?;
            Ok((solver.hint(&position, cancelled), candidates(&position)))
        });
        slow.await
    }

    /// A game's board, if its player may know the secret by now.
    async fn revealed_board(self: &Arc<Self>, id: GameId) -> Result<Board> {
        if let Some(code) = id.room() {
            let room = self.room_of_game(code).await?.room;
            return Ok(room.revealed_board(room.seat_with(id)?)?.clone());
        }
        let game = self.stored_game(id).await?.game;
        game.revealed_secret().ok_or(Refusal::GameInProgress)?;
        Ok(game.board().clone())
    }
}

impl Question {
    fn about(board: &Board) -> Self {
        let (rules, max_attempts) = (board.rules(), board.max_attempts());
        Self { rules, max_attempts, history: board.history().collect() }
    }

    fn asked_by(&self, client: ClientAddress) -> Asker {
        Asker { client, length: self.rules.length }
    }

    fn start(&self) -> Position {
        Position::start(self.rules, self.max_attempts)
    }

    fn position(&self) -> Result<Position, Contradiction> {
        self.start().after(&self.history)
    }
}

fn candidates(position: &Position) -> Vec<Code> {
    position.secrets().iter().copied().take(MAX_CANDIDATES).collect()
}
