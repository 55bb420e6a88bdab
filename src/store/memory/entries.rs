//! Each player's entries in the memory store.

use std::collections::{BTreeMap, HashMap};

use super::{MemoryStore, Storable};
use crate::ids::{GameId, PlayerId};
use crate::rules::{Entry, EntryList, Player};
use crate::store::entries::EntryChange;

/// All the entries of one player.
#[derive(Default)]
pub struct Entries {
    by_game: HashMap<GameId, Entry>,
    in_order: BTreeMap<(EntryList, u64), GameId>,
}

impl MemoryStore {
    pub fn update_entry(&self, id: PlayerId, game: GameId, change: &EntryChange) -> Option<Player> {
        // The player stays locked while their entries change.
        let mut player = Player::table(&self.tables).0.get_mut(&id)?;
        let (before, mut entries) = (Player::clone(&player), self.entries.entry(id).or_default());
        let mut entry = entries.take(game);
        change(&mut player, &mut entry);
        if let Some(entry) = entry {
            entries.in_order.insert((entry.list(), entry.number), game);
            entries.by_game.insert(game, entry);
        }
        let dropped = (EntryList::Results, player.last_result_dropped());
        if let Some(&game) = entries.in_order.get(&dropped) {
            entries.take(game);
        }
        self.due.follow(id, Some(&before), Some(&**player));
        Some(Player::clone(&player))
    }

    pub fn latest_entries(
        &self,
        id: PlayerId,
        list: EntryList,
        before: u64,
        limit: usize,
    ) -> Vec<Entry> {
        let Some(entries) = self.entries.get(&id) else { return Vec::new() };
        let latest = entries.in_order.range((list, 0)..(list, before)).rev().take(limit);
        latest.filter_map(|(_, game)| entries.by_game.get(game).cloned()).collect()
    }
}

impl Entries {
    fn take(&mut self, game: GameId) -> Option<Entry> {
        let entry = self.by_game.remove(&game)?;
        self.in_order.remove(&(entry.list(), entry.number));
        Some(entry)
    }
}
