//! How a result reaches a member's scorecard.

use super::{Results, unless_damaged};
use crate::ids::{LeagueCode, PlayerId};
use crate::rules::{Date, Day, League, Report, Scorecard};
use crate::store::{StoreError, Usage};

impl Results {
    pub(super) async fn enter_round(
        &self,
        code: LeagueCode,
        report: &Report,
    ) -> Result<(), StoreError> {
        let league = unless_damaged(self.store.get::<League>(code).await)?;
        if league.is_some_and(|league| league.counts_round_of(report.player, report.at)) {
            // A round that is deleted has no points.
            let (game, attempts) = (report.game, report.ending.mark().unwrap_or(0));
            let enter = move |scorecard: &mut Scorecard, _| scorecard.enter_round(game, attempts);
            unless_damaged(self.store.update((code, report.player), enter).await)?;
        }
        Ok(())
    }

    pub(super) async fn enter_date(
        &self,
        code: LeagueCode,
        date: Date,
        report: &Report,
    ) -> Result<(), StoreError> {
        let Some(day) = report.ending.mark().map(|attempts| Day { date, attempts }) else {
            return Ok(());
        };
        let league = unless_damaged(self.store.get::<League>(code).await)?;
        let counts = |league: &League| league.counts_daily_game_of(report.player, day, report.at);
        let Some(league) = league.filter(counts) else { return Ok(()) };
        self.enter_dates(code, report.player, vec![day]).await?;
        self.note_play(&league).await
    }

    pub async fn enter_dates(
        &self,
        code: LeagueCode,
        player: PlayerId,
        results: Vec<Day>,
    ) -> Result<(), StoreError> {
        let enter = move |scorecard: &mut Scorecard| {
            results.iter().for_each(|day| scorecard.enter_date(day.date, day.attempts));
        };
        unless_damaged(self.update_scorecard(code, player, enter).await.map(Some)).map(drop)
    }

    /// Makes one change to a member's scorecard, which is made when it is first needed.
    pub async fn update_scorecard<T: Send + 'static>(
        &self,
        code: LeagueCode,
        player: PlayerId,
        change: impl Fn(&mut Scorecard) -> T + Clone + Send + Sync + 'static,
    ) -> Result<T, StoreError> {
        let change = move |scorecard: &mut Scorecard, _| change(scorecard);
        loop {
            if let Some(updated) = self.store.update((code, player), change.clone()).await? {
                return Ok(updated.outcome);
            }
            let blank = Scorecard::new(self.store.now());
            self.store.insert((code, player), blank, Usage::Light).await?;
        }
    }

    /// Play keeps a league from expiring.
    pub async fn note_play(&self, league: &League) -> Result<(), StoreError> {
        if league.is_due_to_note_play(self.store.now()) {
            self.store.update(league.code, League::note_play).await?;
        }
        Ok(())
    }
}
