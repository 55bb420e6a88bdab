//! A member's scorecard: how a result reaches it, and how it lives as long as its league.

use futures_util::future::{join_all, try_join_all};

use super::{Results, if_readable};
use crate::ids::{GameId, LeagueCode, PlayerId};
use crate::rules::{League, OpenEntry, Progress, Scorecard};
use crate::store::{StoreError, Usage};

impl Results {
    /// A scorecard that does not list the game is left as it is.
    pub(super) async fn enter_in_leagues(
        &self,
        leagues: Vec<LeagueCode>,
        player: PlayerId,
        id: GameId,
        progress: &Progress,
    ) {
        let enter = |code| {
            let progress = progress.clone();
            let settle = move |scorecard: &mut Scorecard, _| scorecard.settle(id, &progress);
            self.store.update((code, player), settle)
        };
        join_all(leagues.into_iter().map(enter)).await;
    }

    /// Reads a member's scorecard, and enters whatever has ended without being entered.
    pub async fn current_scorecard(
        &self,
        league: &League,
        player: PlayerId,
    ) -> Result<Scorecard, StoreError> {
        let (key, now) = ((league.code, player), self.store.now());
        let stored = self.store.get(key).await?.unwrap_or_else(|| Scorecard::new(now));
        let look_up = async |entry: OpenEntry| {
            let found = if_readable(self.progress_of_game(entry.game).await)?;
            let progress = found.and_then(|found| found.or(entry.progress_if_missing(now)));
            Ok::<_, StoreError>(progress.map(|progress| (entry.game, progress)))
        };
        let found = try_join_all(stored.open.iter().map(|&entry| look_up(entry))).await?;
        let is_closed = league.is_closed();
        let catch_up = move |scorecard: &mut Scorecard, _| {
            found.iter().flatten().for_each(|(id, progress)| scorecard.settle(*id, progress));
            // A game that was running when its league closed counts for nothing.
            if is_closed {
                scorecard.open.clear();
            }
        };
        let mut current = stored.clone();
        catch_up(&mut current, now);
        if current == stored {
            return Ok(current);
        }
        match self.store.update(key, catch_up).await {
            Ok(updated) => Ok(updated.map_or(current, |updated| updated.after)),
            Err(error) if error.is_unreadable() => Err(error),
            // The store takes no writes. The games stay listed, and are entered later.
            Err(_) => Ok(current),
        }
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

    pub async fn delete_scorecard(
        &self,
        code: LeagueCode,
        player: PlayerId,
    ) -> Result<(), StoreError> {
        self.store.delete_if((code, player), |_: &Scorecard| true).await.map(drop)
    }

    /// Play keeps a league from expiring.
    pub async fn note_play(&self, league: &League) -> Result<(), StoreError> {
        if league.is_due_to_note_play(self.store.now())
            && let Some(updated) = self.store.update(league.code, League::note_play).await?
        {
            self.sync_scorecards(&updated.before, &updated.after).await?;
        }
        Ok(())
    }

    /// Call this after a league has changed. It deletes the scorecards of the players whom the
    /// league has forgotten, and keeps the others for as long as the league now lives.
    pub async fn sync_scorecards(&self, before: &League, after: &League) -> Result<(), StoreError> {
        let known: Vec<PlayerId> = after.roster.everyone().collect();
        for forgotten in before.roster.everyone().filter(|player| !known.contains(player)) {
            self.delete_scorecard(after.code, forgotten).await?;
        }
        let changed_at = after.changed_at;
        if Scorecard::expiry_after_change_at(changed_at)
            != Scorecard::expiry_after_change_at(before.changed_at)
        {
            let keep = move |scorecard: &mut Scorecard, _| {
                scorecard.keep_for_league_changed_at(changed_at)
            };
            let renew =
                async |player| if_readable(self.store.update((after.code, player), keep).await);
            try_join_all(known.into_iter().map(renew)).await?;
        }
        Ok(())
    }
}
