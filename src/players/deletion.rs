//! Deletes a player, and their id and name wherever those are kept for long.

use futures_util::future::try_join_all;

use super::Players;
use crate::api::Problem;
use crate::http::{Caller, KeyError};
use crate::ids::{GameId, PlayerId};
use crate::rules::{Entry, EntryList, GameKind, GameResult, Player, Puzzle};
use crate::store::records::StoredGame;
use crate::store::{StoreError, if_readable};

impl Players {
    /// The player's rows in leagues go first, because only the player's record says where those are.
    pub(super) async fn delete(&self, Caller { id, player }: Caller) -> Result<(), Problem> {
        self.leagues.forget(id, &player).await?;
        self.rooms.part_from_maker(id, &player).await?;
        let games = self.games_still_kept(id).await?;
        let key_hash = player.key_hash;
        let has_same_key = move |player: &Player| player.key_hash == key_hash;
        let deleted = self.store.delete_if(id, has_same_key).await?.ok_or(KeyError::Unknown)?;
        if !has_same_key(&deleted) {
            return Err(KeyError::Replaced.into());
        }
        // Another device may have joined a league meanwhile.
        self.leagues.forget(id, &deleted).await?;
        try_join_all(games.into_iter().map(|game| self.disown(game))).await?;
        self.store.erase_deleted().await;
        Ok(())
    }

    /// The player's games outside rooms, as far as they may not have expired yet.
    async fn games_still_kept(&self, id: PlayerId) -> Result<Vec<GameId>, StoreError> {
        let latest = |list| {
            self.store.latest_entries(id, list, Entry::AFTER_ALL, Player::RESULTS_KEPT as usize)
        };
        let (open, results) =
            tokio::try_join!(latest(EntryList::Open), latest(EntryList::Results))?;
        let (now, ttl) = (self.store.now(), self.store.ttl());
        let lasts = |result: &GameResult| match result.kind {
            GameKind::Daily(date) if now < Puzzle::closes_at(date) => true,
            _ => now <= result.finished_at.plus(ttl),
        };
        let is_kept = |entry: &Entry| entry.result.as_ref().is_none_or(lasts);
        let games = open.into_iter().chain(results).filter(is_kept).map(|entry| entry.game);
        Ok(games.filter(|game| game.room().is_none()).collect())
    }

    /// The game goes on for nobody. It gets a made-up owner, since it must stay under the same quota.
    async fn disown(&self, game: GameId) -> Result<(), StoreError> {
        let nobody = PlayerId::random(&mut rand::rng());
        let disown = move |stored: &mut StoredGame, _| {
            stored.game.change_ownership(|ownership| ownership.owner = nobody)
        };
        if_readable(self.store.amend(game, disown).await).map(drop)
    }
}
