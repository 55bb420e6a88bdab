//! Migrates the links between players and their rooms and leagues, which release 1.2 kept on one side only.

use crate::ids::{HostKey, LeagueCode, RoomCode};
use crate::rules::{League, Maker};
use crate::store::records::StoredRoom;
use crate::store::{Store, StoreError, if_readable};

impl Store {
    /// Marks the room and its rematches, so that they are kept as long as new ones are.
    pub(super) async fn mark_rooms_maker(
        &self,
        code: RoomCode,
        host_key: HostKey,
        maker: Maker,
    ) -> Result<(), StoreError> {
        let mark = move |stored: &mut StoredRoom, _| {
            let is_theirs = stored.room.host_key == host_key;
            stored.maker = stored.maker.or(is_theirs.then_some(maker));
            stored.room.next_room().filter(|_| is_theirs)
        };
        let mut next = Some(code);
        while let Some(code) = next {
            next =
                if_readable(self.update(code, mark).await)?.flatten().and_then(|done| done.outcome);
        }
        Ok(())
    }

    pub(super) async fn mark_leagues_maker(
        &self,
        code: LeagueCode,
        host_key: HostKey,
        maker: Maker,
    ) -> Result<(), StoreError> {
        let mark = move |league: &mut League, _| {
            league.maker = league.maker.or((league.host_key == host_key).then_some(maker));
        };
        if_readable(self.amend(code, mark).await).map(drop)
    }
}
