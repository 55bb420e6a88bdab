//! Ids, codes and keys, which all serve as credentials. None has `Display`, and their `Debug` shows
//! nothing, so none reaches a log by accident. `expose` gives the text for a reply.

mod game_id;
mod keys;
mod league_code;
mod player_key;
mod room_code;
mod token;

pub use game_id::GameId;
pub use keys::{AdminKey, HostKey, JoinKey, Key};
pub use league_code::LeagueCode;
pub use player_key::{KeyHash, PlayerId, PlayerKey};
pub use room_code::{RoomCode, in_half_width};
use sha2::{Digest, Sha256};
pub use token::{DeviceToken, Token};

use crate::as_text::serde_as_text;

/// The first half of the SHA-256 of these parts, joined.
fn digest_of(parts: &[&[u8]]) -> [u8; 16] {
    let hash = Sha256::digest(parts.concat());
    std::array::from_fn(|index| hash[index])
}

macro_rules! credentials {
    ($($name:ident),*) => {$(
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(concat!(stringify!($name), "(hidden)"))
            }
        }

        serde_as_text!($name, expose, $name::parse);
    )*};
}

credentials!(
    DeviceToken,
    GameId,
    HostKey,
    JoinKey,
    KeyHash,
    LeagueCode,
    PlayerKey,
    PlayerId,
    RoomCode,
    Token
);

#[cfg(test)]
mod tests;
