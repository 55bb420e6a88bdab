//! Races and duels. This file makes a room, reads it, and takes every move to the store.

mod bodies;
mod errors;
mod feeds;
mod games;
mod hosting;
mod join;
mod keyed_locks;
mod metrics;
#[cfg(test)]
mod properties;
mod rematch;
mod routes;
mod streams;
mod views;

use std::sync::Arc;

#[cfg(feature = "fuzzing")]
pub use bodies::JoinRequest;
pub use bodies::NewRoom;
use feeds::Feeds;
pub use join::Joined;
use keyed_locks::KeyedLocks;
pub use metrics::RoomMetrics;
use rand::rngs::StdRng;
pub use routes::routes;
pub use streams::{StreamLimit, Streams};
pub use views::room_view;

use crate::allowance::{Allowances, ClientAddress};
use crate::api::{CreatedRoomView, Problem, RoomView};
use crate::clock::Moment;
use crate::creation::Creation;
use crate::http::{Caller, Created, Repeatable};
use crate::ids::{HostKey, JoinKey, Key, RoomCode};
use crate::randomness::Randomness;
use crate::results::Results;
use crate::rules::{Code, Kind, RematchChain, Room, RoomOptions, RoomRefusal, RoomSecret};
use crate::store::records::{Record, StoredRoom};
use crate::store::{Quota, Store, StoreError, Updated};
use crate::task::to_completion;
use crate::workers::Workers;

pub struct Rooms {
    pub store: Arc<Store>,
    pub allowances: Arc<Allowances>,
    pub randomness: Arc<Randomness>,
    pub workers: Arc<Workers>,
    pub results: Arc<Results>,
    pub public_url: Option<String>,
    pub metrics: RoomMetrics,
    pub feeds: Feeds,
    pub joins: KeyedLocks<(RoomCode, JoinKey)>,
}

impl Rooms {
    async fn create(
        &self,
        new: NewRoom,
        caller: Option<&Caller>,
        key: Option<JoinKey>,
        client: ClientAddress,
    ) -> Result<Repeatable<Created<CreatedRoomView>>, Problem> {
        let (store, allowances, maker) =
            (&*self.store, &*self.allowances, caller.map(Caller::as_maker));
        let draw = |rng: &mut StdRng| (RoomCode::random(rng), HostKey::random(rng));
        let make = |code, host_key| {
            let kind = Kind::new(new.mode, self.secret_for(new.options, new.secret));
            let chain = RematchChain::first(random_code());
            StoredRoom::new(
                Room::new(code, host_key, kind, new.options, chain, store.now()),
                maker,
                store.ttl(),
            )
        };
        let creation = Creation { store, allowances, client, quota: Quota::OtherGames, key };
        let made = creation.make((&new, maker.map(|maker| maker.player)), draw, make).await?;
        let (stored, replayed) = (&made.record, made.charge.is_none());
        if !replayed {
            self.metrics.count_new_room(new.mode);
        }
        // The list has followed a room that has had a rematch.
        if let Some(caller) = caller.filter(|_| stored.room.next_room().is_none()) {
            self.list_as_hosted(caller, stored.room.code).await?;
        }
        let host_key = made.host_key(store, caller).await?.expose();
        Ok(Repeatable {
            reply: Created(CreatedRoomView { room: self.view_of(stored), host_key }),
            replayed,
        })
    }

    async fn delete(self: Arc<Self>, code: RoomCode, key: Option<Key>) -> Result<(), Problem> {
        // This finishes a duel whose deadline has passed, which may then be deleted.
        self.read(code).await?;
        to_completion(async move {
            let may_go = move |stored: &StoredRoom| stored.room.check_deletion(key).is_ok();
            let judged = self.store.delete_if(code, may_go).await?;
            judged.ok_or_else(errors::not_found)?.room.check_deletion(key)?;
            self.feeds.wake(code);
            // If this fails, the room stays due.
            let _ = self.settle(code).await;
            Ok(())
        })
        .await
    }

    /// Does whatever is due. In a backlog, deadlines go first: the results that one leaves owed are
    /// delivered when the room comes up again.
    pub async fn work_on(&self, stored: &StoredRoom, is_backlog: bool) -> Result<(), StoreError> {
        let code = stored.room.code;
        if stored.has_expired(self.store.now()) {
            return self.settle(code).await;
        }
        match self.change(code, |_, _| ()).await? {
            Some(updated) if !is_backlog || !stored.owed.is_empty() => {
                self.results.settle_room(&updated.after).await
            }
            _ => Ok(()),
        }
    }

    /// Tells the players of a room that was deleted or has expired.
    async fn settle(&self, code: RoomCode) -> Result<(), StoreError> {
        let discard = |stored: &mut StoredRoom, now| {
            if stored.has_expired(now) {
                stored.discard(now);
            }
        };
        match self.store.amend(code, discard).await? {
            Some(stored) => self.results.settle_room(&stored).await,
            None => Ok(()),
        }
    }

    /// Reads a room. A deadline that has passed is stored before anyone sees its effect, so that a
    /// finished room cannot open again on a replica whose clock is behind.
    pub async fn find(self: &Arc<Self>, code: RoomCode) -> Result<Option<StoredRoom>, StoreError> {
        let now = self.store.now();
        let Some(mut stored) = self.store.get::<StoredRoom>(code).await? else { return Ok(None) };
        if !stored.is_behind(now, self.store.outage().earliest_end(now)) {
            return Ok(Some(stored));
        }
        match to_completion(Arc::clone(self).update(code, |_, _| ())).await {
            // The store takes no writes. That is an outage, so the deadline moves and cannot pass.
            Err(error) if !error.is_unreadable() => {
                let revision = stored.room.revision;
                stored.room.catch_up(now, now);
                // This change is not stored, so it must not show a revision that other replicas lack.
                stored.room.revision = revision;
                Ok(Some(stored))
            }
            // The room may have finished so long ago that it has expired too.
            updated => Ok(updated?.map(|updated| updated.after).filter(|it| now < it.expires_at)),
        }
    }

    async fn read(self: &Arc<Self>, code: RoomCode) -> Result<StoredRoom, Problem> {
        self.find(code).await?.ok_or_else(errors::not_found)
    }

    /// Makes one move, and returns the room as it then stands with the move's outcome.
    pub async fn make_move<T: Send + 'static>(
        self: &Arc<Self>,
        code: RoomCode,
        make_move: impl Fn(&mut Room, Moment) -> Result<T, RoomRefusal> + Send + Sync + 'static,
    ) -> Result<(StoredRoom, T), Problem> {
        let updated = to_completion(Arc::clone(self).update(code, make_move)).await?;
        let Updated { after, outcome, .. } = updated.ok_or_else(errors::not_found)?;
        Ok((after, outcome?))
    }

    /// Changes the room, and delivers the results that it then owes.
    async fn update<T: Send + 'static>(
        self: Arc<Self>,
        code: RoomCode,
        change: impl Fn(&mut Room, Moment) -> T + Send + Sync + 'static,
    ) -> Result<Option<Updated<StoredRoom, T>>, StoreError> {
        let updated = self.change(code, change).await?;
        if let Some(Updated { after, .. }) = &updated
            && !after.owed.is_empty()
        {
            // The move has been made, so a failure here does not fail it. The room stays due.
            // Boxing keeps this rare step from making every guess's future larger.
            let _ = Box::pin(self.results.settle_room(after)).await;
        }
        Ok(updated)
    }

    /// Lets the time pass, makes the change, and wakes the room's streams.
    async fn change<T: Send + 'static>(
        &self,
        code: RoomCode,
        change: impl Fn(&mut Room, Moment) -> T + Send + Sync + 'static,
    ) -> Result<Option<Updated<StoredRoom, T>>, StoreError> {
        let outage = Arc::clone(self.store.outage());
        let play = move |stored: &mut StoredRoom, now| {
            // The outage is asked only now, because reading this room may be what has ended it.
            stored.play(now, outage.earliest_end(now), |room| change(room, now))
        };
        let updated = self.store.update(code, play).await?;
        // A deadline that has passed changes the room even if the move is then refused.
        if let Some(Updated { before, after, .. }) = &updated
            && after != before
        {
            self.feeds.wake(code);
            self.metrics.count_change(&before.room, &after.room);
        }
        Ok(updated)
    }

    /// The room as it stands now, with its invitation if the server knows its public address.
    fn view_of(&self, stored: &StoredRoom) -> RoomView {
        let view = room_view(stored, self.store.now());
        let link = self.public_url.as_ref().map(|page| format!("{page}#room={}", view.code));
        RoomView { link, ..view }
    }

    fn secret_for(&self, options: RoomOptions, chosen: Option<Code>) -> RoomSecret {
        let code = chosen.unwrap_or_else(|| self.randomness.secret(options.rules));
        RoomSecret { code, chosen: chosen.is_some() }
    }
}

pub fn random_code() -> RoomCode {
    RoomCode::random(&mut rand::rng())
}
