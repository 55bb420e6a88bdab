//! How a game that has ended reaches a scorecard: after the move that ends it, and whenever
//! anybody reads the table, in case that step was lost.

use futures_util::future::{join_all, try_join_all};

use crate::ids::{GameId, LeagueCode, PlayerId};
use crate::rules::{League, OpenEntry, Progress, Scorecard};
use crate::service::{Error, Result, Service};
use crate::store::Usage;

impl Service {
    /// A scorecard that does not list the game is left as it is. A failure here must not fail the
    /// move, which has happened. The next reading of the table makes up for it.
    pub(in crate::service) async fn enter_in_leagues(
        &self,
        leagues: Vec<LeagueCode>,
        player: PlayerId,
        id: GameId,
        progress: &Progress,
    ) {
        let enter = |code| {
            let progress = progress.clone();
            let settle = move |scorecard: &mut Scorecard| scorecard.settle(id, &progress);
            self.store.update((code, player), self.clock.now(), settle)
        };
        join_all(leagues.into_iter().map(enter)).await;
    }

    /// Reads a member's scorecard, and enters whatever has ended without being entered.
    pub(super) async fn current_scorecard(
        &self,
        league: &League,
        player: PlayerId,
    ) -> Result<Scorecard> {
        let (key, now) = ((league.code, player), self.clock.now());
        let stored = self.store.get(key, now).await?.unwrap_or_else(|| Scorecard::new(now));
        let findings = stored.open.iter().map(|&entry| self.survey_entry(entry));
        let findings: Vec<_> = try_join_all(findings).await?.into_iter().flatten().collect();
        let is_closed = league.closed;
        let catch_up = move |scorecard: &mut Scorecard| {
            findings.iter().for_each(|(id, progress)| scorecard.settle(*id, progress));
            // A game that was running when its league closed counts for nothing.
            if is_closed {
                scorecard.open.clear();
            }
        };
        let mut current = stored.clone();
        catch_up(&mut current);
        if current == stored {
            return Ok(current);
        }
        match self.store.update(key, now, catch_up).await {
            Ok(updated) => Ok(updated.map_or(current, |updated| updated.after)),
            // The store takes no writes. The games stay listed, and are entered later.
            Err(error) if error.stops_play() => Ok(current),
            Err(error) => Err(error.into()),
        }
    }

    /// Makes one change to a member's scorecard, which is made when it is first needed.
    pub(super) async fn update_scorecard<T: Send + 'static>(
        &self,
        league: &League,
        player: PlayerId,
        change: impl Fn(&mut Scorecard) -> T + Clone + Send + 'static,
    ) -> Result<T> {
        let (key, now) = ((league.code, player), self.clock.now());
        loop {
            if let Some(updated) = self.store.update(key, now, change.clone()).await? {
                return Ok(updated.outcome);
            }
            self.store.insert(key, Scorecard::new(now), Usage::Light, now).await?;
        }
    }

    pub(super) async fn keep_scorecard(&self, league: &League, player: PlayerId) -> Result<()> {
        let changed_at = league.changed_at;
        let keep =
            move |scorecard: &mut Scorecard| scorecard.keep_for_league_changed_at(changed_at);
        self.store.update((league.code, player), self.clock.now(), keep).await?;
        Ok(())
    }

    pub(super) async fn delete_scorecard(&self, code: LeagueCode, player: PlayerId) -> Result<()> {
        self.store.delete_if((code, player), self.clock.now(), |_: &Scorecard| true).await?;
        Ok(())
    }

    /// How a listed game stands, if that can be told.
    async fn survey_entry(&self, entry: OpenEntry) -> Result<Option<(GameId, Progress)>> {
        let progress = match self.progress_of_game(entry.game).await {
            Ok(None) => entry.progress_if_missing(self.clock.now()),
            // One unreadable game must not take the table from everyone.
            Err(Error::Store(error)) if error.is_unreadable() => None,
            progress => progress?,
        };
        Ok(progress.map(|progress| (entry.game, progress)))
    }
}
