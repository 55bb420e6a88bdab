//! Makes a room's rematch.

use std::sync::Arc;

use super::{Rooms, errors, random_code};
use crate::allowance::ClientAddress;
use crate::api::{Problem, RoomView};
use crate::ids::{Key, RoomCode};
use crate::rules::{Draft, Player, Room};
use crate::store::records::StoredRoom;
use crate::store::{Quota, if_readable};
use crate::task::to_completion;

impl Rooms {
    /// A rematch takes three writes: the next room is made, the old one shows it, and their maker lists
    /// it. All are safe to repeat, so any later caller completes a rematch that failed in between.
    ///
    /// Only the client whose request makes the next room is charged for it.
    pub(super) async fn rematch(
        self: &Arc<Self>,
        code: RoomCode,
        key: Option<Key>,
        secret: Option<Draft>,
        client: ClientAddress,
    ) -> Result<RoomView, Problem> {
        let StoredRoom { room: old, maker, .. } = self.read(code).await?;
        let chosen = old.check_rematch(key, secret.as_ref())?;
        if old.next_room().is_none() {
            let secret = self.secret_for(old.options, chosen);
            let next = old.rematch(secret, random_code(), self.store.now());
            let next = StoredRoom::new(next, maker, self.store.ttl());
            let charge = self.allowances.charge(client, Quota::OtherGames)?;
            if charge.insert(&self.store, old.chain.next_code, next).await? {
                self.metrics.count_new_room(old.kind.mode());
            }
        }
        let next = self.find(old.chain.next_code).await?;
        let next = next.filter(|next| next.room.follows(&old));
        let next = next.ok_or_else(errors::rematch_expired)?;
        // It does no harm if the old room has expired just now.
        to_completion(Arc::clone(self).update(code, Room::announce_rematch)).await?;
        if let Some(maker) = maker {
            let next_code = Some(next.room.code);
            let follow = move |player: &mut Player, _| player.follow_hosted_room(code, next_code);
            if_readable(self.store.update(maker.player, follow).await)?;
        }
        Ok(self.view_of(&next))
    }
}
