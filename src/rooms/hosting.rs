//! The rooms that a player has made, each followed to its latest rematch.

use futures_util::future::try_join_all;

use super::Rooms;
use crate::api::Problem;
use crate::http::Caller;
use crate::ids::RoomCode;
use crate::rules::{HostedRoom, Player};
use crate::store::records::StoredRoom;
use crate::store::{StoreError, if_readable};

/// How the rooms that a player lists stand. One that could not be read is left out.
#[derive(Default)]
pub struct HostedRooms {
    /// Each with the latest of its rematches, or with `None` if it is gone.
    latest: Vec<(RoomCode, Option<RoomCode>)>,
    finished: Vec<RoomCode>,
}

impl HostedRooms {
    pub fn apply_to(&self, player: &mut Player) {
        self.latest.iter().for_each(|&(code, latest)| player.follow_hosted_room(code, latest));
    }
}

impl Rooms {
    pub async fn hosted_by(&self, player: &Player) -> Result<HostedRooms, StoreError> {
        let follow = async |hosted: HostedRoom| if_readable(self.latest_rematch(hosted).await);
        let found = try_join_all(player.hosting.iter().map(|&hosted| follow(hosted))).await?;
        let mut rooms = HostedRooms::default();
        for (hosted, latest) in player.hosting.iter().zip(found) {
            let Some(latest) = latest else { continue };
            let latest = latest.map(|stored| stored.room);
            rooms.latest.push((hosted.code, latest.as_ref().map(|room| room.code)));
            rooms.finished.extend(latest.filter(|room| room.is_finished()).map(|room| room.code));
        }
        Ok(rooms)
    }

    pub(super) async fn list_as_hosted(
        &self,
        caller: &Caller,
        room: HostedRoom,
    ) -> Result<(), Problem> {
        // In a full list, a room that is gone or finished gives up its place before a live one does.
        let is_full = caller.player.hosting.len() >= Player::MAX_HOSTING;
        let rooms =
            if is_full { self.hosted_by(&caller.player).await? } else { HostedRooms::default() };
        let list = move |player: &mut Player, _| {
            rooms.apply_to(player);
            player.host(room, &rooms.finished);
            Ok(())
        };
        caller.update(&self.store, list).await.map(drop)
    }

    async fn latest_rematch(&self, hosted: HostedRoom) -> Result<Option<StoredRoom>, StoreError> {
        let (mut latest, mut next) = (None, Some(hosted.code));
        while let Some(code) = next
            && let Some(stored) = self.store.get::<StoredRoom>(code).await?
            && stored.room.host_key == hosted.host_key
        {
            next = stored.room.next_room();
            latest = Some(stored);
        }
        Ok(latest)
    }
}
