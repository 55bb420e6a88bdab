//! How a result reaches a member's scorecard.

use super::Results;
use crate::clock::Moment;
use crate::ids::{GameId, LeagueCode, PlayerId};
use crate::rules::{Date, Day, League, PlayedRound, Report, Scorecard, Scoresheet};
use crate::store::records::StoredGame;
use crate::store::{Storable, StoreError, Usage, unless_damaged};

impl Results {
    /// Enters a round that has ended, unless the player's scorecard is past it. Its scoresheet is
    /// written first, so a round that is in the table can always be read.
    pub async fn enter_round(
        &self,
        league: &League,
        player: PlayerId,
        id: GameId,
        stored: &StoredGame,
    ) -> Result<(), StoreError> {
        let key = (league.code, player);
        let scorecard = unless_damaged(self.store.get::<Scorecard>(key).await)?;
        let Some((sheet, number)) = scorecard.and_then(|it| it.place_of(league.code, id)) else {
            return Ok(());
        };
        let ended_at = stored.owed_since().unwrap_or(self.store.now());
        let round =
            PlayedRound::new(stored.game.board().clone(), league.kind, stored.created_at, ended_at);
        let board = round.board.clone();
        let write = move |sheet: &mut Scoresheet| sheet.enter(number, &round);
        unless_damaged(self.update_or_make(sheet, Scoresheet::new, write).await.map(Some))?;
        let kind = league.kind;
        let enter =
            move |scorecard: &mut Scorecard, now| scorecard.enter_round(id, &board, kind, now);
        unless_damaged(self.store.update(key, enter).await).map(drop)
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
        self.update_or_make((code, player), Scorecard::new, change).await
    }

    async fn update_or_make<R: Storable, T: Send + 'static>(
        &self,
        key: R::Key,
        blank: fn(Moment) -> R,
        change: impl Fn(&mut R) -> T + Clone + Send + Sync + 'static,
    ) -> Result<T, StoreError> {
        let change = move |record: &mut R, _| change(record);
        loop {
            if let Some(updated) = self.store.update(key, change.clone()).await? {
                return Ok(updated.outcome);
            }
            self.store.insert(key, blank(self.store.now()), Usage::Light).await?;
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
