//! A player's entries in Redis: a hash by game, and a sorted set of games for each list.
//!
//! Their keys have the player's own key in braces. A Cluster hashes only that part, so all four are
//! in one slot, and one script can write them.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use redis::{RedisResult, cmd};

use super::connector::{Links, Resend};
use super::link::Link;
use super::queues::Batch;
use super::writes::{Lua, WriteCommand, Written};
use super::{KEY_PREFIX, RedisStore, redis_key};
use crate::ids::{GameId, PlayerId};
use crate::rules::{Entry, EntryList, Player};
use crate::store::StoreError;
use crate::store::entries::EntryChange;
use crate::store::raw::{RawEntry, name_of};
use crate::store::records::{Record, entry_to_change};
use crate::store::write::Write;

static WRITE: LazyLock<Lua> = LazyLock::new(|| Lua::new(include_str!("scripts/entries.lua")));

/// A player, with their entries for the games that one batch of changes is about.
#[derive(Clone, PartialEq)]
struct Excerpt {
    player: Player,
    entries: HashMap<GameId, Option<Entry>>,
}

impl RedisStore {
    pub async fn update_entry(
        self: &Arc<Self>,
        id: PlayerId,
        game: GameId,
        change: EntryChange,
    ) -> Result<Option<Player>, StoreError> {
        let decide = move |before: &Excerpt| {
            let mut after = before.clone();
            change(&mut after.player, after.entries.entry(game).or_default());
            let player = after.player.clone();
            (if after == *before { Write::Nothing } else { Write::Replace(after) }, player)
        };
        let player = redis_key::<Player>(id);
        let (reply, was_idle) = self.queues.push(&hash_key(&player), Some(game), decide);
        if was_idle {
            tokio::spawn(Arc::clone(self).make_waiting_changes(player));
        }
        self.wait_for(reply).await
    }

    pub async fn latest_entries(
        &self,
        id: PlayerId,
        list: EntryList,
        before: u64,
        limit: usize,
    ) -> Result<Vec<RawEntry>, StoreError> {
        let player = &redis_key::<Player>(id);
        let read = |links: Arc<Links>| async move {
            latest_entries(&links.reading, player, list, before, limit).await
        };
        self.within_deadline(self.connector.send(Resend::Harmless, read)).await
    }

    /// Runs until no change waits on the player's entries.
    async fn make_waiting_changes(self: Arc<Self>, player: String) {
        while let Some(mut batch) = self.queues.take(&hash_key(&player)) {
            if let Some(written) =
                self.unless_it_panics(self.make_changes(&player, &mut batch)).await
            {
                batch.reply(&written);
            }
        }
    }

    /// Every change that adds an entry also changes the player. So comparing the player is enough,
    /// as long as the entries are read after it.
    async fn make_changes(&self, key: &str, batch: &mut Batch<Excerpt>) -> Result<(), StoreError> {
        loop {
            let Some(old) = self.read(key).await? else {
                batch.decide(None);
                return Ok(());
            };
            let player = Player::decode(&old)?;
            let before = Excerpt { player, entries: self.read_entries(key, batch.games()).await? };
            let after = match batch.decide(Some(&before)) {
                Write::Replace(after) => after,
                // As for a record, writing it again makes `WAIT` cover the first try.
                _ if self.connector.replicas > 0 => before.clone(),
                _ => return Ok(()),
            };
            let text = after.player.encode();
            let mut command = write_player(key, &old, &text, after.player.last_result_dropped());
            let mut adds_an_entry = false;
            for (game, entry) in after.entries {
                if before.entries.get(&game) != Some(&entry) {
                    adds_an_entry |= entry.is_some();
                    command = match entry {
                        Some(entry) => with_entry(command, &RawEntry::of(&entry)),
                        None => command.arg((game.expose().to_string(), "", "", "")),
                    };
                }
            }
            if adds_an_entry {
                self.check_growth(&text).await?;
            }
            if command.send(&self.connector).await? != Written::No {
                return Ok(());
            }
        }
    }

    async fn read_entries(
        &self,
        player: &str,
        games: Vec<GameId>,
    ) -> Result<HashMap<GameId, Option<Entry>>, StoreError> {
        if games.is_empty() {
            return Ok(HashMap::new());
        }
        let fields = Vec::from_iter(games.iter().map(|game| game.expose().to_string()));
        let texts: Vec<Option<String>> =
            self.query(player, cmd("HMGET").arg(hash_key(player)).arg(fields)).await?;
        let entries = texts.into_iter().map(entry_to_change);
        games.into_iter().zip(entries).map(|(game, entry)| Ok((game, entry?))).collect()
    }
}

/// The call that replaces `old` under the player's `key`. Entries are added to it.
pub fn write_player<'a>(
    key: &'a str,
    old: &[u8],
    text: &str,
    last_result_dropped: u64,
) -> WriteCommand<'a> {
    WRITE.call(key, &keys_of_entries(key)).arg((old, text, last_result_dropped))
}

pub fn with_entry<'a>(command: WriteCommand<'a>, entry: &RawEntry) -> WriteCommand<'a> {
    command.arg((&entry.game, name_of(entry.list), entry.number, &entry.text))
}

pub async fn latest_entries(
    link: &Link,
    player: &str,
    list: EntryList,
    before: u64,
    limit: usize,
) -> RedisResult<Vec<RawEntry>> {
    let latest =
        (list_key(player, list), format!("({before}"), "-inf", "WITHSCORES", "LIMIT", 0, limit);
    let games: Vec<(String, u64)> = link.ask(player, cmd("ZREVRANGEBYSCORE").arg(latest)).await?;
    if games.is_empty() {
        return Ok(Vec::new());
    }
    let fields = Vec::from_iter(games.iter().map(|(game, _)| game));
    let texts: Vec<Option<String>> =
        link.ask(player, cmd("HMGET").arg(hash_key(player)).arg(fields)).await?;
    // An entry may have gone between the two reads.
    let entry =
        |((game, number), text): (_, Option<_>)| Some(RawEntry { game, list, number, text: text? });
    Ok(games.into_iter().zip(texts).filter_map(entry).collect())
}

pub fn keys_of_entries(player: &str) -> Vec<String> {
    vec![hash_key(player), list_key(player, EntryList::Open), list_key(player, EntryList::Results)]
}

pub fn hash_key(player: &str) -> String {
    format!("{KEY_PREFIX}entries:{{{player}}}")
}

pub fn list_key(player: &str, list: EntryList) -> String {
    format!("{KEY_PREFIX}{}:{{{player}}}", name_of(list))
}
