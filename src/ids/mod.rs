//! What a client shows in order to be let in. None of these types has `Display`, and their
//! `Debug` shows nothing, so one reaches a log only through a call to `expose`.

mod game_id;
mod keys;
mod league_code;
mod player_key;
mod room_code;

pub use game_id::GameId;
pub use keys::{AdminKey, HostKey, JoinKey, Key};
pub use league_code::LeagueCode;
pub use player_key::{KeyHash, PlayerId, PlayerKey};
pub use room_code::RoomCode;

macro_rules! hide_from_debug {
    ($($name:ident),*) => {$(
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(concat!(stringify!($name), "(hidden)"))
            }
        }
    )*};
}

hide_from_debug!(GameId, HostKey, JoinKey, KeyHash, LeagueCode, PlayerKey, PlayerId, RoomCode);

#[cfg(test)]
mod tests;
