//! Making, reading and running a room. Its players' moves come in through `games`.

use std::sync::Arc;

use super::views::room_view;
use super::{ClientAddress, Error, Identity, Result, Service};
use crate::api::{CreatedRoomView, RoomView};
use crate::ids::{HostKey, Key, RoomCode};
use crate::rules::{
    Code, Draft, HostedRoom, Kind, Mode, RematchChain, Room, RoomOptions, RoomSecret,
};
use crate::store::records::{Quota, StoredRoom};

pub struct NewRoom {
    pub mode: Mode,
    pub options: RoomOptions,
    pub secret: Option<Code>,
}

impl Service {
    /// # Errors
    /// If the client's allowance is used up.
    pub async fn create_room(
        self: &Arc<Self>,
        new: NewRoom,
        player: Option<&Identity>,
        client: ClientAddress,
    ) -> Result<CreatedRoomView> {
        let host_key = HostKey::random(&mut rand::rng());
        let (secret, now) = (self.room_secret(new.options, new.secret), self.clock.now());
        // A code is short enough that, very rarely, it is taken.
        let (code, view) = loop {
            let (kind, chain) = (Kind::new(new.mode, secret), RematchChain::first(random_code()));
            let room = Room::new(random_code(), host_key, kind, new.options, chain, now);
            let stored = StoredRoom::new(room, self.store.ttl());
            let made = (stored.room.code, self.view_of(&stored));
            if self.insert_room(stored, client).await? {
                break made;
            }
        };
        if let Some(player) = player {
            self.list_as_hosted(player, HostedRoom { code, host_key }).await?;
        }
        Ok(CreatedRoomView { room: view, host_key: host_key.expose() })
    }

    pub async fn room(self: &Arc<Self>, code: RoomCode) -> Result<RoomView> {
        let stored = self.current_room(code).await?;
        Ok(self.view_of(&stored))
    }

    /// # Errors
    /// As [`Room::start`].
    pub async fn start_room(
        self: &Arc<Self>,
        code: RoomCode,
        key: Option<Key>,
    ) -> Result<RoomView> {
        let moved = self.update_room(code, move |room, now| room.start(key, now)).await?;
        Ok(self.view_of(&moved.stored))
    }

    /// # Errors
    /// As [`Room::finish`].
    pub async fn finish_room(
        self: &Arc<Self>,
        code: RoomCode,
        key: Option<Key>,
    ) -> Result<RoomView> {
        let moved = self.update_room(code, move |room, now| room.finish(key, now)).await?;
        Ok(self.view_of(&moved.stored))
    }

    /// # Errors
    /// As [`Room::set_locked`].
    pub async fn set_locked(
        self: &Arc<Self>,
        code: RoomCode,
        key: Option<Key>,
        locked: bool,
    ) -> Result<RoomView> {
        let moved = self.update_room(code, move |room, now| room.set_locked(key, locked, now));
        Ok(self.view_of(&moved.await?.stored))
    }

    /// # Errors
    /// As [`Room::remove`].
    pub async fn remove_player(
        self: &Arc<Self>,
        code: RoomCode,
        key: Option<Key>,
        seat: u32,
    ) -> Result<()> {
        self.update_room(code, move |room, now| room.remove(key, seat, now)).await?;
        Ok(())
    }

    /// # Errors
    /// As [`Room::check_deletion`].
    pub async fn delete_room(self: &Arc<Self>, code: RoomCode, key: Option<Key>) -> Result<()> {
        // This finishes a duel whose deadline has passed, which may then be deleted.
        self.current_room(code).await?;
        tokio::spawn(Arc::clone(self).room_deletion_task(code, key)).await?
    }

    /// A rematch takes two writes: the next room is made, and then the old one shows it. Both
    /// are safe to repeat, so any later caller completes a rematch that failed in between.
    ///
    /// Only the client whose request makes the next room is charged for it.
    ///
    /// # Errors
    /// As [`Room::check_rematch`], if the next room has expired, or if the client's allowance is
    /// used up.
    pub async fn rematch(
        self: &Arc<Self>,
        code: RoomCode,
        key: Option<Key>,
        secret: Option<Draft>,
        client: ClientAddress,
    ) -> Result<RoomView> {
        let old = self.current_room(code).await?.room;
        let chosen = old.check_rematch(key, secret.as_ref())?;
        if old.next_room().is_none() {
            let secret = self.room_secret(old.options, chosen);
            let next = old.next_round(secret, random_code(), self.clock.now());
            self.insert_room(StoredRoom::new(next, self.store.ttl()), client).await?;
        }
        let next = match self.current_room(old.chain.next_code).await {
            Ok(next) if next.room.host_key == old.host_key => next,
            // Should a stranger's room have drawn the same code, it must not be handed out.
            Ok(_) | Err(Error::NoSuchRoom) => return Err(Error::RematchExpired),
            Err(error) => return Err(error),
        };
        let announce = |room: &mut Room, now| {
            room.announce_rematch(now);
            Ok(())
        };
        match self.update_room(code, announce).await {
            // The old room may have expired just now, and the next one is no worse for that.
            Ok(_) | Err(Error::NoSuchRoom) => Ok(self.view_of(&next)),
            Err(error) => Err(error),
        }
    }

    /// The room as it stands now, with its invitation if the server knows its public address.
    pub(super) fn view_of(&self, stored: &StoredRoom) -> RoomView {
        let view = room_view(stored, self.clock.now());
        let link = self.public_url().map(|page| format!("{page}#room={}", view.code));
        RoomView { link, ..view }
    }

    /// Reads a room. What its clock has done to it is stored before anyone sees it, so that a
    /// finished room cannot open again on a replica whose clock is behind.
    pub(super) async fn current_room(self: &Arc<Self>, code: RoomCode) -> Result<StoredRoom> {
        let now = self.clock.now();
        let mut stored = self.store.get::<StoredRoom>(code, now).await?.ok_or(Error::NoSuchRoom)?;
        if !stored.room.is_behind(now, self.store.outage().earliest_end(now)) {
            return Ok(stored);
        }
        match self.update_room(code, |_, _| Ok(())).await {
            // The store takes no writes. That is an outage, so the deadline moves and cannot pass.
            Err(Error::Store(error)) if error.stops_play() => {
                let revision = stored.room.revision;
                stored.room.catch_up(now, now);
                // This change is not stored, so it must not show a revision that other replicas lack.
                stored.room.revision = revision;
                Ok(stored)
            }
            moved => Ok(moved?.stored),
        }
    }

    pub(super) async fn room_if_stored(self: &Arc<Self>, code: RoomCode) -> Result<Option<Room>> {
        match self.current_room(code).await {
            Err(Error::NoSuchRoom) => Ok(None),
            stored => Ok(Some(stored?.room)),
        }
    }

    /// Reads a room for a client who asked for a game in it.
    pub(super) async fn room_of_game(self: &Arc<Self>, code: RoomCode) -> Result<StoredRoom> {
        self.current_room(code).await.map_err(Error::for_game)
    }

    /// Like a move, this is spawned so that the streams end even if the client leaves.
    async fn room_deletion_task(self: Arc<Self>, code: RoomCode, key: Option<Key>) -> Result<()> {
        let may_go = move |stored: &StoredRoom| stored.room.check_deletion(key).is_ok();
        let judged = self.store.delete_if(code, self.clock.now(), may_go).await?;
        judged.ok_or(Error::NoSuchRoom)?.room.check_deletion(key)?;
        self.feeds.wake(code);
        Ok(())
    }

    /// Says whether the room's code was free.
    async fn insert_room(&self, stored: StoredRoom, client: ClientAddress) -> Result<bool> {
        let (code, mode) = (stored.room.code, stored.room.kind.mode());
        let charge = self.allowances.charge(client, Quota::OtherGames)?;
        let inserted = self.store.insert(code, stored, charge.usage, self.clock.now()).await;
        match inserted {
            Ok(true) => self.metrics.room_created(mode),
            Ok(false) | Err(_) => charge.refund(),
        }
        Ok(inserted?)
    }

    fn room_secret(&self, options: RoomOptions, chosen: Option<Code>) -> RoomSecret {
        let code = chosen.unwrap_or_else(|| self.randomness.secret(options.rules));
        RoomSecret { code, chosen: chosen.is_some() }
    }
}

pub(super) fn random_code() -> RoomCode {
    RoomCode::random(&mut rand::rng())
}
