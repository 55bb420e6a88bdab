//! The player with whose key a league or a room was made.

use serde::{Deserialize, Serialize};

use super::Player;
use crate::ids::{HostKey, PlayerId};

/// A player's key leads to their host keys, so a new key has to replace those too. They follow from
/// the key's hash. One write to the player therefore replaces them all, in every league and room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Maker {
    pub player: PlayerId,
    /// The player's count when the host key was stored.
    keys_replaced: u32,
}

impl Maker {
    pub fn of(id: PlayerId, player: &Player) -> Self {
        Self { player: id, keys_replaced: player.keys_replaced }
    }

    /// The key that hosts now. It is the `stored` one until the player replaces their own.
    pub fn host_key(self, stored: HostKey, player: &Player) -> HostKey {
        if player.keys_replaced == self.keys_replaced {
            stored
        } else {
            stored.under(player.key_hash)
        }
    }
}
