//! The use cases that need the solver. It is handed a game's rules and history, and no more.

use super::Service;
use crate::api::{ErrorCode, Problem};
use crate::ids::GameId;
use crate::rules::{Code, Game, Refusal, Rules, Turn};
use crate::solver::{Contradiction, Hint, Position, ReviewedTurn};

const MAX_CANDIDATES: usize = 100;

impl Service {
    /// Works outside the game's lock, so a guess may land meanwhile and make the hint stale.
    pub async fn hint(&self, id: GameId) -> Result<Hint, Problem> {
        let game = self.game(id).await?.game;
        let turn = game.board().next_attempt()?;
        let (start, history) = as_the_player_knows(&game);
        let work = self
            .workers
            .run(move |solver, cancelled| Ok(solver.hint(&start().after(&history)?, cancelled)));
        let hint = work.await?;
        self.update_game(id, move |game| game.count_hint(turn)).await?;
        Ok(hint)
    }

    /// The secret, and the verdict on each turn.
    pub async fn review(&self, id: GameId) -> Result<(Code, Vec<ReviewedTurn>), Problem> {
        let game = self.game(id).await?.game;
        let secret = game.revealed_secret().ok_or(Refusal::GameInProgress)?;
        let (start, history) = as_the_player_knows(&game);
        let work = self
            .workers
            .run(move |solver, cancelled| Ok(solver.review(start(), &history, cancelled)?));
        Ok((secret, work.await?))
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
}

/// The start is a closure, because listing 100,000 codes is no job for an async thread.
fn as_the_player_knows(game: &Game) -> (impl Fn() -> Position + use<>, Vec<Turn>) {
    let (rules, max_attempts) = (game.board().rules(), game.board().max_attempts());
    (move || Position::start(rules, max_attempts), game.board().history().collect())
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
