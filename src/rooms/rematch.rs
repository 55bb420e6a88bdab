//! Makes a room's rematch, and follows a host's rooms to their latest rematches.

use std::sync::Arc;

use futures_util::future::try_join_all;

use super::{Rooms, errors, random_code};
use crate::allowance::ClientAddress;
use crate::api::{Problem, RoomView};
use crate::http::Caller;
use crate::ids::{Key, RoomCode};
use crate::results::if_readable;
use crate::rules::{Draft, HostedRoom, Player, Room};
use crate::store::StoreError;
use crate::store::records::StoredRoom;
use crate::task::to_completion;

impl Rooms {
    /// A rematch takes two writes: the next room is made, and then the old one shows it. Both
    /// are safe to repeat, so any later caller completes a rematch that failed in between.
    ///
    /// Only the client whose request makes the next room is charged for it.
    pub(super) async fn rematch(
        self: &Arc<Self>,
        code: RoomCode,
        key: Option<Key>,
        secret: Option<Draft>,
        client: ClientAddress,
    ) -> Result<RoomView, Problem> {
        let old = self.read(code).await?.room;
        let chosen = old.check_rematch(key, secret.as_ref())?;
        if old.next_room().is_none() {
            let secret = self.secret_for(old.options, chosen);
            let next = old.rematch(secret, random_code(), self.store.now());
            self.insert(StoredRoom::new(next, self.store.ttl()), client).await?;
        }
        // Should a stranger's room have drawn the same code, it must not be handed out.
        let next = self.find(old.chain.next_code).await?;
        let next = next.filter(|next| next.room.host_key == old.host_key);
        let next = next.ok_or_else(errors::rematch_expired)?;
        // It does no harm if the old room has expired just now.
        to_completion(Arc::clone(self).update(code, Room::announce_rematch)).await?;
        Ok(self.view_of(&next))
    }

    /// Pairs each hosted room with the latest of its rematches, or with `None` if it is gone.
    /// A room that cannot be read is left out.
    pub async fn latest_rematches(
        self: &Arc<Self>,
        hosting: &[HostedRoom],
    ) -> Result<Vec<(RoomCode, Option<RoomCode>)>, StoreError> {
        let follow = async |hosted: HostedRoom| {
            let (mut latest, mut next) = (None, Some(hosted.code));
            while let Some(code) = next {
                let Some(found) = if_readable(self.find(code).await)? else { return Ok(None) };
                let Some(stored) = found.filter(|stored| stored.room.host_key == hosted.host_key)
                else {
                    break;
                };
                (latest, next) = (Some(code), stored.room.next_room());
            }
            Ok::<_, StoreError>(Some((hosted.code, latest)))
        };
        let followed = try_join_all(hosting.iter().map(|&hosted| follow(hosted))).await?;
        Ok(followed.into_iter().flatten().collect())
    }

    pub(super) async fn list_as_hosted(
        self: &Arc<Self>,
        caller: &Caller,
        room: HostedRoom,
    ) -> Result<(), Problem> {
        // In a full list, a room that is gone has to give up its place before a live one does.
        let is_full = caller.player.hosting.len() >= Player::MAX_HOSTING;
        let followed =
            self.latest_rematches(if is_full { &caller.player.hosting } else { &[] }).await?;
        let list = move |player: &mut Player, _| {
            followed.iter().for_each(|&(code, latest)| player.follow_hosted_room(code, latest));
            player.host(room);
            Ok(())
        };
        caller.update(&self.store, list).await.map(drop)
    }
}
