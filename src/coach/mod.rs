//! Hints, reviews, explanations and riddles. The solver is handed a game's rules and history, and
//! never its secret.

mod bodies;
mod routes;
mod views;

use std::num::NonZeroU16;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use bodies::NewRiddles;
pub use bodies::PastGame;
pub use routes::routes;
use views::{hint_view, review_view, riddle_view};

use crate::allowance::ClientAddress;
use crate::api::{ErrorCode, HintView, Problem, ReviewView, RiddlesView};
use crate::games::Games;
use crate::ids::GameId;
use crate::randomness::Randomness;
use crate::rooms::Rooms;
use crate::rules::{Board, Code, Explanation, Refusal, Rules, Turn};
use crate::solver::{self, Contradiction, Effort, Hint, Position, Solver};
use crate::workers::{Asker, Workers};

const MAX_CANDIDATES: usize = 100;

pub struct Coach {
    pub games: Arc<Games>,
    pub rooms: Arc<Rooms>,
    pub workers: Arc<Workers>,
    pub randomness: Arc<Randomness>,
}

/// All that the solver is told of a game. It becomes a position only on a worker's thread, because
/// listing 100,000 codes would block an async one.
#[derive(Clone)]
pub struct Question {
    pub rules: Rules,
    pub max_attempts: Option<NonZeroU16>,
    pub history: Vec<Turn>,
}

impl Coach {
    /// This works outside the game's lock, so a guess may land meanwhile and make the hint stale.
    async fn hint(
        &self,
        id: GameId,
        explained: bool,
        client: ClientAddress,
    ) -> Result<HintView, Problem> {
        if let Some(code) = id.room() {
            self.rooms.game(code, id).await?;
            return Err(Refusal::HintsOff.into());
        }
        let game = self.games.read(id).await?.game;
        let turn = game.turn_to_hint()?;
        let question = Question::about(game.board());
        let mut hint = hint_view(self.answer(question.clone(), client).await?.0);
        if explained {
            let Explanation { digits, steps, .. } = self.explain(question, client).await?;
            (hint.digits, hint.steps) = (Some(digits), Some(steps));
        }
        Arc::clone(&self.games).make_move(id, move |game| game.count_hint(turn)).await?;
        Ok(hint)
    }

    async fn explain(
        &self,
        question: Question,
        client: ClientAddress,
    ) -> Result<Explanation, Problem> {
        let (asker, effort) = (
            question.asked_by(client),
            Effort::of_explanation(question.rules, question.history.len()),
        );
        let explanation = self.workers.run(asker, effort, move |_, cancelled| {
            solver::explain(question.rules, &question.history, cancelled)
        });
        Ok(explanation.await??)
    }

    async fn riddles(
        &self,
        NewRiddles { rules, level, count }: NewRiddles,
        client: ClientAddress,
    ) -> Result<RiddlesView, Problem> {
        let (asker, mut rng) =
            (Asker { client, length: rules.length }, self.randomness.generator());
        let made =
            self.workers.run(asker, Effort::of_riddles(rules, count), move |_, cancelled| {
                solver::make_riddles(rules, level, count, &mut rng, cancelled)
            });
        let none_found = || Problem::invalid("level", "is one that these rules do not give");
        let riddles = made.await?.ok_or_else(none_found)?;
        Ok(RiddlesView { riddles: riddles.into_iter().map(riddle_view).collect() })
    }

    async fn review(
        &self,
        PastGame { board, in_background }: PastGame,
        client: ClientAddress,
    ) -> Result<ReviewView, Problem> {
        let question = Question::about(&board);
        let (asker, turns) = (question.asked_by(client), question.history.len());
        let job = move |solver: &Solver, cancelled: &AtomicBool| {
            solver.review(question.start(), &question.history, cancelled)
        };
        let review = if in_background {
            self.workers.run_in_background(asker, job).await
        } else {
            let effort = Effort::of_whole_game(board.rules(), board.max_attempts(), turns);
            self.workers.run(asker, effort, job).await
        };
        Ok(review_view(board.secret(), review??))
    }

    /// A hint for a game played elsewhere, and its lowest candidates.
    async fn solve(&self, question: Question, client: ClientAddress) -> Result<HintView, Problem> {
        let (hint, candidates) = self.answer(question, client).await?;
        let candidates = Some(candidates.iter().map(Code::to_string).collect());
        Ok(HintView { candidates, ..hint_view(hint) })
    }

    /// Only trying tells whether a hint is quick, so every question goes to the quick lane first.
    async fn answer(
        &self,
        question: Question,
        client: ClientAddress,
    ) -> Result<(Hint, Vec<Code>), Problem> {
        let (asker, first_try) = (question.asked_by(client), question.clone());
        let quick = self.workers.run(asker, Effort::Quick, move |solver, cancelled| {
            let answer = |at| solver.quick_hint(&at, cancelled).map(|hint| (hint, candidates(&at)));
            first_try.position().map(answer)
        });
        if let Some(answer) = quick.await?? {
            return Ok(answer);
        }
        let slow = self.workers.run(asker, Effort::Slow, move |solver, cancelled| {
            question.position().map(|at| (solver.hint(&at, cancelled), candidates(&at)))
        });
        Ok(slow.await??)
    }

    /// A game's board, if its player may know the secret by now.
    async fn revealed_board(&self, id: GameId) -> Result<Board, Problem> {
        if let Some(code) = id.room() {
            return self.rooms.revealed_board(code, id).await;
        }
        let game = self.games.read(id).await?.game;
        game.revealed_secret().ok_or(Refusal::GameInProgress)?;
        Ok(game.board().clone())
    }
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
