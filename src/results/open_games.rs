//! A player's games that have no result yet. They are listed only to be shown in the profile, and
//! a game counts whether or not it is listed.

use super::Results;
use crate::ids::{GameId, PlayerId};
use crate::rules::{Entry, GameKind, Owner, Player};
use crate::store::StoreError;
use crate::store::records::{StoredGame, StoredRoom};

pub struct OpenGame {
    pub id: GameId,
    pub kind: GameKind,
    pub attempts: u16,
    pub can_guess: bool,
}

impl Results {
    /// Call this once the game has been stored.
    pub async fn list_as_open(&self, owner: Owner) -> Result<(), StoreError> {
        let (Owner { player, game }, now) = (owner, self.store.now());
        let list = move |player: &mut Player, entry: &mut Option<Entry>| {
            if entry.is_none() {
                player.list_as_open(game, entry);
                player.note_use(now);
            }
        };
        self.store.update_entry(player, game, list).await?;
        // If the game has gone just now, its end may have been delivered before it was listed.
        if self.open_game(owner).await?.is_none() {
            self.unlist(owner).await?;
        }
        Ok(())
    }

    /// Makes a game outside a room another player's, unless it has ended. Returns it as it then stands.
    pub async fn pass_on(
        &self,
        id: GameId,
        from: PlayerId,
        to: PlayerId,
    ) -> Result<Option<StoredGame>, StoreError> {
        let pass_on = move |stored: &mut StoredGame, _| {
            if stored.game.is_running() {
                stored.game.change_ownership(|ownership| ownership.owner = to);
            }
        };
        let stored = self.store.amend(id, pass_on).await?;
        if stored.as_ref().is_some_and(|stored| stored.game.owner() == Some(to)) {
            self.unlist(Owner { player: from, game: id }).await?;
            self.list_as_open(Owner { player: to, game: id }).await?;
        }
        Ok(stored)
    }

    async fn unlist(&self, Owner { player, game }: Owner) -> Result<(), StoreError> {
        let unlist = |_: &mut Player, entry: &mut Option<Entry>| {
            entry.take_if(|entry| entry.result.is_none());
        };
        self.store.update_entry(player, game, unlist).await.map(drop)
    }

    /// Gives `None` unless the game still runs.
    pub async fn open_game(&self, owner: Owner) -> Result<Option<OpenGame>, StoreError> {
        let id = owner.game;
        let Some(code) = id.room() else {
            let game = self.store.get::<StoredGame>(id).await?.map(|stored| stored.game);
            return Ok(game.filter(|game| game.is_running()).map(|game| OpenGame {
                id,
                kind: GameKind::of_game(&game),
                attempts: game.board().attempts(),
                can_guess: true,
            }));
        };
        let Some(StoredRoom { room, .. }) = self.store.get(code).await? else { return Ok(None) };
        let seat = room.seat_of_owner(owner).filter(|seat| !room.has_counted(seat));
        Ok(seat.map(|seat| OpenGame {
            id,
            kind: GameKind::of_room(&room),
            attempts: seat.attempts(),
            can_guess: room.can_guess(seat),
        }))
    }
}
