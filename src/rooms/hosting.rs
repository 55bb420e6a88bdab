//! The rooms that a player has made, each followed to its latest rematch.

use futures_util::future::try_join_all;

use super::{Rooms, errors};
use crate::api::{HostedView, Problem};
use crate::http::{Caller, current_host_key};
use crate::ids::{HostKey, PlayerId, RoomCode};
use crate::rules::Player;
use crate::store::records::{Hosted, StoredRoom};
use crate::store::{StoreError, if_readable};

/// How the rooms that a player lists stand. One that could not be read is left out.
#[derive(Default)]
pub struct HostedRooms {
    pub current: Vec<HostedView>,
    /// Each with the latest of its rematches, or with `None` if it is gone or no longer theirs.
    latest: Vec<(RoomCode, Option<RoomCode>)>,
    finished: Vec<RoomCode>,
}

impl Rooms {
    pub async fn hosted_by(
        &self,
        Caller { id, player }: &Caller,
    ) -> Result<HostedRooms, StoreError> {
        let follow = async |code| if_readable(self.with_rematches(code).await);
        let found = try_join_all(player.hosting.iter().map(|&code| follow(code))).await?;
        let mut rooms = HostedRooms::default();
        for (&listed, chain) in player.hosting.iter().zip(found) {
            let Some(mut chain) = chain else { continue };
            let own =
                chain.pop().and_then(|last| Some((last.host_key_of(*id, player)?, last.room)));
            rooms.latest.push((listed, own.as_ref().map(|(_, room)| room.code)));
            let Some((host_key, room)) = own else { continue };
            rooms
                .current
                .push(HostedView { room: room.code.expose(), host_key: host_key.expose() });
            rooms.finished.extend(room.is_finished().then_some(room.code));
        }
        Ok(rooms)
    }

    pub(super) async fn list_as_hosted(
        &self,
        caller: &Caller,
        code: RoomCode,
    ) -> Result<(), Problem> {
        // In a full list, a room that is gone or finished gives up its place before a live one does.
        let is_full = caller.player.hosting.len() >= Player::MAX_HOSTING;
        let rooms = if is_full { self.hosted_by(caller).await? } else { HostedRooms::default() };
        let list = move |player: &mut Player, _| {
            rooms.latest.iter().for_each(|&(code, latest)| player.follow_hosted_room(code, latest));
            player.host(code, &rooms.finished);
            Ok(())
        };
        caller.update(&self.store, list).await.map(drop)
    }

    /// Makes the caller the maker of the room that `host_key` hosts, and of its rematches.
    pub async fn adopt(
        &self,
        code: RoomCode,
        host_key: HostKey,
        caller: &Caller,
    ) -> Result<(), Problem> {
        let chain = self.with_rematches(code).await?;
        let latest = chain.last().ok_or_else(errors::not_found)?;
        if current_host_key(&self.store, latest).await? != host_key {
            return Err(Problem::wrong_host_key());
        }
        let maker = Some(caller.as_maker());
        for stored in &chain {
            let adopt = move |stored: &mut StoredRoom, _| stored.set_host(host_key, maker);
            self.store.update(stored.room.code, adopt).await?;
        }
        self.list_as_hosted(caller, latest.room.code).await
    }

    /// For a player who is being deleted.
    pub async fn part_from_maker(&self, id: PlayerId, player: &Player) -> Result<(), StoreError> {
        for &listed in &player.hosting {
            for stored in if_readable(self.with_rematches(listed).await)?.unwrap_or_default() {
                let player = player.clone();
                let part = move |stored: &mut StoredRoom, _| stored.part_from(id, &player);
                self.store.amend(stored.room.code, part).await?;
            }
        }
        Ok(())
    }

    /// The room and all that follow it, or nothing if it is gone.
    async fn with_rematches(&self, code: RoomCode) -> Result<Vec<StoredRoom>, StoreError> {
        let (mut chain, mut next) = (Vec::<StoredRoom>::new(), Some(code));
        while let Some(code) = next
            && let Some(stored) = self.store.get::<StoredRoom>(code).await?
            && chain.last().is_none_or(|before| stored.room.follows(&before.room))
        {
            next = stored.room.next_room();
            chain.push(stored);
        }
        Ok(chain)
    }
}
