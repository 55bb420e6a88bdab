//! A player's entries, which are rows beside the player's record and are deleted with it.

use std::sync::Arc;

use super::records::decode_entry;
use super::{Backend, Store, StoreError};
use crate::ids::{GameId, PlayerId};
use crate::rules::{Entry, EntryList, Player};

/// Changes a player, and their entry for one game. `None` is no entry.
pub type EntryChange = Arc<dyn Fn(&mut Player, &mut Option<Entry>) + Send + Sync>;

impl Store {
    /// Runs `change` as one atomic step, and returns the player as they then stand. It may run more
    /// than once. The same step drops the results that the player no longer keeps.
    pub async fn update_entry(
        &self,
        id: PlayerId,
        game: GameId,
        change: impl Fn(&mut Player, &mut Option<Entry>) + Send + Sync + 'static,
    ) -> Result<Option<Player>, StoreError> {
        let change: EntryChange = Arc::new(change);
        let update = || async {
            match &self.backend {
                Backend::Memory(store) => Ok(store.update_entry(id, game, &change)),
                Backend::Sqlite(store) => {
                    store.update_entry(id, game, change.clone(), self.now()).await
                }
                Backend::Redis(store) => store.update_entry(id, game, change.clone()).await,
            }
        };
        self.migrating::<Player, _, _>(id, update).await
    }

    /// The latest entries whose number is below `before`, the newest first. An entry that cannot be
    /// read is logged and left out.
    pub async fn latest_entries(
        &self,
        id: PlayerId,
        list: EntryList,
        before: u64,
        limit: usize,
    ) -> Result<Vec<Entry>, StoreError> {
        let raw = match &self.backend {
            Backend::Memory(store) => return Ok(store.latest_entries(id, list, before, limit)),
            Backend::Sqlite(store) => store.latest_entries(id, list, before, limit).await,
            Backend::Redis(store) => store.latest_entries(id, list, before, limit).await,
        };
        let decode = |text: &str| self.reported(decode_entry(text)).ok();
        Ok(self.reported(raw)?.iter().filter_map(|entry| decode(&entry.text)).collect())
    }
}
