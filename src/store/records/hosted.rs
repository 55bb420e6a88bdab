//! What leagues and rooms have in common: a host key, and perhaps a player who made them.

use super::StoredRoom;
use crate::ids::{HostKey, PlayerId};
use crate::rules::{League, Maker, Player};

pub trait Hosted: Sync {
    fn stored_host_key(&self) -> HostKey;

    fn maker(&self) -> Option<Maker>;

    fn set_host(&mut self, host_key: HostKey, maker: Option<Maker>);

    /// The key that hosts if the maker is gone, and has not parted from this record.
    fn host_key_of_orphan(&self) -> HostKey {
        self.stored_host_key()
    }

    /// The key that hosts now, if this player is the maker.
    fn host_key_of(&self, id: PlayerId, player: &Player) -> Option<HostKey> {
        let maker = self.maker().filter(|maker| maker.player == id)?;
        Some(maker.host_key(self.stored_host_key(), player))
    }

    /// For a maker who is being deleted. The key that hosts now stays good.
    fn part_from(&mut self, id: PlayerId, player: &Player) {
        if let Some(host_key) = self.host_key_of(id, player) {
            self.set_host(host_key, None);
        }
    }
}

impl Hosted for League {
    fn stored_host_key(&self) -> HostKey {
        self.host_key
    }

    fn maker(&self) -> Option<Maker> {
        self.maker
    }

    fn set_host(&mut self, host_key: HostKey, maker: Option<Maker>) {
        (self.host_key, self.maker) = (host_key, maker);
    }
}

impl Hosted for StoredRoom {
    fn stored_host_key(&self) -> HostKey {
        self.room.host_key
    }

    fn maker(&self) -> Option<Maker> {
        self.maker
    }

    fn set_host(&mut self, host_key: HostKey, maker: Option<Maker>) {
        (self.room.host_key, self.maker) = (host_key, maker);
    }

    /// The room had dropped out of its maker's list. Its stored key may be one that they had
    /// replaced, so nobody hosts it.
    fn host_key_of_orphan(&self) -> HostKey {
        HostKey::random(&mut rand::rng())
    }
}
