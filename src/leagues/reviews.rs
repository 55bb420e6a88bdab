//! Reviews a member's rounds for their skill points.
//!
//! The write that enters a round also notes that its review is owed, and `due/` starts the work.
//! A review always gives the same figure, and the scorecard counts it once. So a kill loses nothing.

use super::Leagues;
use crate::api::Problem;
use crate::ids::{LeagueCode, PlayerId};
use crate::rules::{Board, Scorecard, Scoresheet, SkillPoints, Status};
use crate::store::StoreError;

impl Leagues {
    /// Goes on until no review is owed.
    pub async fn review_rounds(&self, code: LeagueCode, player: PlayerId) -> Result<(), Problem> {
        let mut scorecard = self.store.get::<Scorecard>((code, player)).await?;
        while let Some((key, number)) = scorecard.and_then(|it| it.next_to_review(code)) {
            let round = match self.store.get::<Scoresheet>(key).await {
                // The store has logged it. The round earns nothing, so that the later ones can count.
                Err(StoreError::Damaged) => None,
                sheet => sheet?.and_then(|mut sheet| sheet.rounds.remove(&number)),
            };
            let mut points = SkillPoints::ZERO;
            if let Some(round) = round {
                points = self.skill_points_of(code, round.board).await?;
                let note = move |sheet: &mut Scoresheet, _| sheet.note_review(number, points);
                self.store.amend(key, note).await?;
            }
            let count = move |it: &mut Scorecard, now| it.count_review((key, number), points, now);
            scorecard = self.store.amend((code, player), count).await?;
        }
        Ok(())
    }

    async fn skill_points_of(
        &self,
        code: LeagueCode,
        board: Board,
    ) -> Result<SkillPoints, Problem> {
        let Some(max_attempts) = board.max_attempts().filter(|_| board.status() != Status::GaveUp)
        else {
            return Ok(SkillPoints::ZERO);
        };
        let (rules, history) = (board.rules(), Vec::from_iter(board.history()));
        let review = self.workers.run_for_league(code, move |solver, cancelled| {
            solver.expected_guesses(rules, &history, cancelled)
        });
        let points = review.await?.map(|guesses| SkillPoints::of_round(max_attempts, guesses));
        Ok(points.unwrap_or(SkillPoints::ZERO))
    }
}
