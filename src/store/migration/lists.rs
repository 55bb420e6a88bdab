//! Migrates what rests on the lists of open games that version 1 of a player and a scorecard has.
//!
//! A game that had ended by then owes nothing itself. So the migration looks every listed game up,
//! and counts those that have ended.

use std::collections::HashMap;

use crate::ids::{GameId, LeagueCode, PlayerId};
use crate::rules::{Ending, Entry, Maker, Month, Owner, Player};
use crate::store::raw::RawEntry;
use crate::store::records::{PlayerV1, Record, ScorecardV1, StoredGame, StoredRoom};
use crate::store::{Store, StoreError, if_readable};

/// How a listed game stands. One that cannot be read is taken to be running.
enum Found {
    Running,
    Ended(Ending),
    Missing,
}

impl Store {
    pub(super) async fn migrate_player(
        &self,
        id: PlayerId,
        text: String,
    ) -> Result<(), StoreError> {
        let PlayerV1 { mut player, open, results, hosted_rooms, hosted_leagues } =
            PlayerV1::decode(&text)?;
        let mut entries: HashMap<GameId, Option<Entry>> = HashMap::new();
        // A full list may have dropped results from the month of its oldest.
        let oldest = results.get(PlayerV1::MAX_RESULTS - 1).map(|(_, result)| result.finished_at);
        player.progress.complete_from = oldest.and_then(Month::in_utc_at).map(Month::next);
        for (game, result) in results.iter().rev() {
            player.progress.add(result);
            let entry = entries.entry(*game).or_default();
            *entry = Some(player.next_result(*game, result));
            // A race may have finished since.
            if game.room().is_some()
                && result.outcome.is_none()
                && let Found::Ended(ending) = self.look_up(id, *game).await?
            {
                player.count(*game, entry, &ending);
            }
        }
        for open in open.iter().rev() {
            let entry = entries.entry(open.game).or_default();
            match self.look_up(id, open.game).await? {
                Found::Running => player.list_as_open(open.game, entry),
                Found::Ended(ending) if open.counts => player.count(open.game, entry, &ending),
                Found::Ended(_) | Found::Missing => player.count(open.game, entry, &Ending::Void),
            }
        }
        for (code, host_key) in hosted_rooms {
            self.mark_rooms_maker(code, host_key, Maker::of(id, &player)).await?;
        }
        for (code, host_key) in hosted_leagues {
            self.mark_leagues_maker(code, host_key, Maker::of(id, &player)).await?;
        }
        let entries = entries.values().flatten().map(RawEntry::of).collect();
        self.backend.rewrite(id, text, player, entries).await
    }

    pub(super) async fn migrate_scorecard(
        &self,
        code: LeagueCode,
        id: PlayerId,
        text: String,
    ) -> Result<(), StoreError> {
        let ScorecardV1 { mut scorecard, open } = ScorecardV1::decode(&text)?;
        for open in open {
            let mark = match self.look_up(id, open.game).await? {
                Found::Ended(ending) => ending.mark(),
                Found::Missing if open.is_made => None,
                Found::Missing | Found::Running => continue,
            };
            match (open.date, mark) {
                (None, mark) => _ = scorecard.mark_round(open.game, mark.unwrap_or(0)),
                (Some(date), Some(mark)) => scorecard.enter_date(date, mark),
                (Some(_), None) => {}
            }
        }
        self.backend.rewrite((code, id), text, scorecard, Vec::new()).await
    }

    /// A player's migration looks their games up first. So this still finds the player's old list,
    /// unless the game had dropped out of it.
    pub(super) async fn migrate_game(&self, id: GameId, text: String) -> Result<(), StoreError> {
        let (_, mut stored) = StoredGame::decode_with_version(text.as_bytes())?;
        let owner = stored.game.owner().ok_or(StoreError::Damaged)?;
        let player = self.backend.read_text(Player::key_text(owner), self.now()).await?;
        let player = player.and_then(|text| PlayerV1::decode(&text).ok());
        let is_chosen =
            player.is_some_and(|old| old.open.iter().any(|open| open.game == id && !open.counts));
        stored.game.change_ownership(|ownership| ownership.has_chosen_secret = is_chosen);
        self.backend.rewrite(id, text, stored, Vec::new()).await
    }

    async fn look_up(&self, player: PlayerId, game: GameId) -> Result<Found, StoreError> {
        let found = match game.room() {
            Some(code) => {
                self.get_kept(code).await.map(|room| seat_in(room, Owner { player, game }))
            }
            None => self.get_kept(game).await.map(|stored| self.standing_of(stored)),
        };
        Ok(if_readable(found)?.unwrap_or(Found::Running))
    }

    fn standing_of(&self, stored: Option<StoredGame>) -> Found {
        let Some(stored) = stored else { return Found::Missing };
        if stored.game.is_running() {
            return Found::Running;
        }
        // A game expires one `--ttl` after its last change.
        let last_change = stored.expires_at.minus(self.ttl).min(self.now());
        Found::Ended(Ending::of_game(&stored.game, stored.owed_since().unwrap_or(last_change)))
    }
}

fn seat_in(stored: Option<StoredRoom>, owner: Owner) -> Found {
    let Some(StoredRoom { room, is_gone, .. }) = &stored else { return Found::Missing };
    match room.seat_of_owner(owner) {
        Some(seat) if room.has_counted(seat) => Found::Ended(Ending::of_seat(room, seat)),
        Some(_) if !is_gone => Found::Running,
        _ => Found::Missing,
    }
}
