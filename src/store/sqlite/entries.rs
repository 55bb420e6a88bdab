//! Players' entries in the file. They change in the same transaction as their player.

use rusqlite::{Connection, OptionalExtension, Row};

use super::{RecordRow, SqliteStore};
use crate::clock::Moment;
use crate::ids::{GameId, PlayerId};
use crate::rules::{EntryList, Player};
use crate::store::StoreError;
use crate::store::entries::EntryChange;
use crate::store::raw::{RawEntry, name_of};
use crate::store::records::{Record, entry_to_change};

impl SqliteStore {
    pub async fn update_entry(
        &self,
        id: PlayerId,
        game: GameId,
        change: EntryChange,
        now: Moment,
    ) -> Result<Option<Player>, StoreError> {
        let (key, game) = (Player::key_text(id), game.expose().to_string());
        let change_both = move |db: &Connection| {
            let Some(row) = RecordRow::find_live(db, &key, now)? else { return Ok(None) };
            let old_player: Player = row.decode()?;
            let old_entry = entry_to_change(select_entry(db, &key, &game)?)?;
            let (mut player, mut entry) = (old_player.clone(), old_entry.clone());
            change(&mut player, &mut entry);
            if player != old_player {
                row.replace(db, &player)?;
            }
            match entry {
                _ if entry == old_entry => {}
                Some(entry) => write_entry(db, &key, &RawEntry::of(&entry))?,
                None => delete_entry(db, &key, &game)?,
            }
            if player.last_result_dropped() > old_player.last_result_dropped() {
                drop_results_up_to(db, &key, player.last_result_dropped())?;
            }
            Ok(Some(player))
        };
        self.worker.write(change_both).await
    }

    pub async fn latest_entries(
        &self,
        id: PlayerId,
        list: EntryList,
        before: u64,
        limit: usize,
    ) -> Result<Vec<RawEntry>, StoreError> {
        let key = Player::key_text(id);
        self.worker.read(move |db| Ok(latest_entries(db, &key, list, before, limit)?)).await
    }
}

pub fn latest_entries(
    db: &Connection,
    player: &str,
    list: EntryList,
    before: u64,
    limit: usize,
) -> rusqlite::Result<Vec<RawEntry>> {
    let sql = "SELECT game, number, entry FROM entries WHERE player = ?1 AND list = ?2 \
               AND number < ?3 ORDER BY number DESC LIMIT ?4";
    let entry = |row: &Row| {
        let (game, number, text): (_, i64, _) = row.try_into()?;
        Ok(RawEntry { game, list, number: number as u64, text })
    };
    let values = (player, name_of(list), before as i64, limit as i64);
    db.prepare_cached(sql)?.query_map(values, entry)?.collect()
}

/// It replaces the player's entry for the same game.
pub fn write_entry(db: &Connection, player: &str, entry: &RawEntry) -> rusqlite::Result<()> {
    let values = (player, name_of(entry.list), entry.number as i64, &entry.game, &entry.text);
    db.prepare_cached("REPLACE INTO entries VALUES (?1, ?2, ?3, ?4, ?5)")?.execute(values).map(drop)
}

fn select_entry(db: &Connection, player: &str, game: &str) -> rusqlite::Result<Option<String>> {
    let sql = "SELECT entry FROM entries WHERE player = ?1 AND game = ?2";
    db.prepare_cached(sql)?.query_row([player, game], |row| row.get(0)).optional()
}

fn delete_entry(db: &Connection, player: &str, game: &str) -> rusqlite::Result<()> {
    let sql = "DELETE FROM entries WHERE player = ?1 AND game = ?2";
    db.prepare_cached(sql)?.execute([player, game]).map(drop)
}

fn drop_results_up_to(db: &Connection, player: &str, number: u64) -> rusqlite::Result<()> {
    let sql = "DELETE FROM entries WHERE player = ?1 AND list = 'results' AND number <= ?2";
    db.prepare_cached(sql)?.execute((player, number as i64)).map(drop)
}
