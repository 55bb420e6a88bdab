//! Reviews a member's rounds for their skill points.
//!
//! The write that enters a round also notes that its review is owed, and `due/` starts the work.
//! A review always gives the same figure, and the scorecard counts it once. So a kill loses nothing.

use super::Leagues;
use crate::api::Problem;
use crate::ids::{LeagueCode, PlayerId};
use crate::rules::{Board, PlayedRound, Scorecard, Scoresheet, SkillPoints};
use crate::store::unless_damaged;
use crate::workers::Busy;

impl Leagues {
    /// Goes on until no review is owed.
    pub async fn review_rounds(&self, code: LeagueCode, player: PlayerId) -> Result<(), Problem> {
        let mut scorecard = self.store.get::<Scorecard>((code, player)).await?;
        while let Some((key, number)) = scorecard.and_then(|it| it.next_to_review(code)) {
            // A round on a damaged sheet earns nothing, so that the later ones can count.
            let sheet = unless_damaged(self.store.get::<Scoresheet>(key).await)?;
            let round = sheet.and_then(|mut sheet| sheet.rounds.remove(&number));
            let points = match round {
                Some(PlayedRound { skill_points: Some(points), .. }) => points,
                Some(round) => {
                    let points = self.review(code, round.board).await?.unwrap_or(SkillPoints::ZERO);
                    let note = move |sheet: &mut Scoresheet, _| sheet.note_review(number, points);
                    self.store.amend(key, note).await?;
                    points
                }
                None => SkillPoints::ZERO,
            };
            let count = move |it: &mut Scorecard, now| it.count_review((key, number), points, now);
            scorecard = self.store.amend((code, player), count).await?;
        }
        Ok(())
    }

    /// Only a board that no series could have gives `None`.
    async fn review(&self, code: LeagueCode, board: Board) -> Result<Option<SkillPoints>, Busy> {
        let review = self.workers.run_for_league(code, move |solver, cancelled| {
            let history = Vec::from_iter(board.history());
            let guesses = solver.expected_guesses(board.rules(), &history, cancelled)?;
            Some(SkillPoints::of_round(board.max_attempts()?, guesses))
        });
        review.await
    }
}
