//! Making and running a league. Its games are played like any other, in `games`.

mod links;
mod members;
mod play;
mod scorecards;
mod table;
mod views;

use std::sync::Arc;

use futures_util::future::try_join_all;
pub use links::LeagueSurvey;
use rand::RngExt;
pub use table::TableQuery;
pub use views::Detail;

use super::moves::Moved;
use super::{ClientAddress, Error, Identity, Result, Service};
use crate::api::{CreatedLeagueView, LeagueView};
use crate::ids::{HostKey, Key, LeagueCode, PlayerId};
use crate::rules::{League, LeagueChange, LeagueKind, Name, Refusal, Scorecard, SeriesOptions};
use crate::store::Updated;
use crate::store::records::Quota;

pub struct NewLeague {
    pub name: Name,
    /// The seed of a series is left empty here. It is drawn if `same_secrets` is set.
    pub kind: LeagueKind,
    pub same_secrets: bool,
}

impl Service {
    /// # Errors
    /// If the client's allowance is used up, or the player has too many leagues.
    pub async fn create_league(
        &self,
        new: NewLeague,
        player: Option<&Identity>,
        client: ClientAddress,
    ) -> Result<CreatedLeagueView> {
        let charge = self.allowances.charge(client, Quota::Leagues)?;
        let kind = match new.kind {
            LeagueKind::Series(series) if new.same_secrets => {
                let seed = Some(self.randomness.generator().random());
                LeagueKind::Series(SeriesOptions { seed, ..series })
            }
            kind => kind,
        };
        let (host_key, now) = (HostKey::random(&mut rand::rng()), self.clock.now());
        // A code is short enough that, very rarely, it is taken.
        let league = loop {
            let code = LeagueCode::random(&mut rand::rng());
            let league = League::new(code, host_key, new.name.clone(), kind, now);
            let inserted = self.store.insert(code, league.clone(), charge.usage, now).await;
            if inserted.inspect_err(|_| charge.refund())? {
                break league;
            }
        };
        if let Some(player) = player
            && let Err(error) = self.link_as_host(player, &league).await
        {
            // Nobody will be told of this league, so it must not hold a place for 400 days.
            self.store.delete_if(league.code, now, |_: &League| true).await?;
            charge.refund();
            return Err(error);
        }
        self.metrics.league_created();
        let league = self.table_of(&league, TableQuery::default(), None).await?;
        Ok(CreatedLeagueView { league, host_key: host_key.expose() })
    }

    /// # Errors
    /// As [`League::change`].
    pub async fn change_league(
        &self,
        code: LeagueCode,
        key: Option<Key>,
        change: LeagueChange,
    ) -> Result<LeagueView> {
        let moved = self.update_league(code, move |league| league.change(key, &change)).await?;
        // If the league has closed, this reading takes the running games off its scorecards, so
        // that their ends are not entered.
        self.table_of(&moved.stored, TableQuery::default(), None).await
    }

    /// The league's running games go on, and are entered nowhere.
    ///
    /// # Errors
    /// If `key` is not the host's.
    pub async fn delete_league(self: &Arc<Self>, code: LeagueCode, key: Option<Key>) -> Result<()> {
        tokio::spawn(Arc::clone(self).league_deletion_task(code, key)).await?
    }

    /// Like a move, this is spawned so that the scorecards go even if the client leaves.
    async fn league_deletion_task(
        self: Arc<Self>,
        code: LeagueCode,
        key: Option<Key>,
    ) -> Result<()> {
        let may_go = move |league: &League| league.require_host(key).is_ok();
        let judged = self.store.delete_if(code, self.clock.now(), may_go).await?;
        let league = judged.ok_or(Error::NoSuchLeague)?;
        league.require_host(key)?;
        let deletions = league.roster.everyone().map(|player| self.delete_scorecard(code, player));
        try_join_all(deletions).await.map(drop)
    }

    async fn stored_league(&self, code: LeagueCode) -> Result<League> {
        self.store.get(code, self.clock.now()).await?.ok_or(Error::NoSuchLeague)
    }

    /// Makes one change to a league. Its scorecards then follow: those of players whom it has
    /// forgotten go, and the others are kept for as long as the league now is.
    async fn update_league<T: Send + 'static>(
        &self,
        code: LeagueCode,
        change: impl Fn(&mut League) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<Moved<League, T>> {
        let updated = self.store.update(code, self.clock.now(), change).await?;
        let Updated { before, after, outcome } = updated.ok_or(Error::NoSuchLeague)?;

        let known: Vec<PlayerId> = after.roster.everyone().collect();
        for forgotten in before.roster.everyone().filter(|player| !known.contains(player)) {
            self.delete_scorecard(code, forgotten).await?;
        }
        let expiry = |league: &League| Scorecard::expiry_after_change_at(league.changed_at);
        if expiry(&after) != expiry(&before) {
            try_join_all(known.iter().map(|&player| self.keep_scorecard(&after, player))).await?;
        }
        Ok(Moved { stored: after, outcome: outcome? })
    }
}
