//! What a client is told when the store fails.

use std::time::Duration;

use crate::api::ErrorCode::{StoreFull, StoreUnavailable};
use crate::api::Problem;
use crate::store::{Quota, Shortage, StoreError};

/// Nobody can tell when a full store will have room, so every client is told to wait this long.
const WAIT_WHEN_FULL: Duration = Duration::from_secs(60);

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Full(shortage) => {
                Self { wait: WAIT_WHEN_FULL, ..Self::new(StoreFull, what_is_short(shortage)) }
            }
            StoreError::Unavailable(_) | StoreError::File(_) | StoreError::Outdated => Self::new(
                StoreUnavailable,
                "The store is unavailable, and a write may or may not have happened. \
                 Try again; send a guess with its \"attempt\", so that it counts once.",
            ),
            StoreError::TooNew => Self::new(
                StoreUnavailable,
                "A later release stored this record. It can be read once this server is upgraded.",
            ),
            StoreError::Damaged => Self::internal(),
        }
    }
}

fn what_is_short(shortage: Shortage) -> String {
    match shortage {
        Shortage::AtLimit { quota: Quota::AnonymousGames, limit } => format!(
            "The server holds its limit of {limit} anonymous solo games (--max-games). \
             Delete a game, or try again when one has expired."
        ),
        Shortage::AtLimit { quota: Quota::OtherGames, limit } => format!(
            "The server holds its limit of {limit} rooms, daily games and players' games (--max-games). \
             Delete a game, or try again when one has expired."
        ),
        Shortage::AtLimit { quota: Quota::Players, limit } => format!(
            "The server holds its limit of {limit} players (--max-players). \
             Every game can still be played without a Player-Key."
        ),
        Shortage::AtLimit { quota: Quota::Leagues, limit } => format!(
            "The server holds its limit of {limit} leagues (--max-leagues). \
             Delete one that you host, or join one that is there."
        ),
        Shortage::KeptForLightUsers(quota) => {
            let records = match quota {
                Quota::AnonymousGames | Quota::OtherGames => "games",
                Quota::Players => "players",
                Quota::Leagues => "leagues",
            };
            format!(
                "The store is nearly full, and the rest is kept for addresses that make few {records}. \
                 Delete {records} that you no longer need, or try again later; running games go on."
            )
        }
        Shortage::KeptForRunningGames => {
            "Redis's memory is nearly full (maxmemory), and the rest is kept for running games. \
             Try again when some have expired."
                .into()
        }
        Shortage::RedisMemory => {
            "Redis's memory is full (maxmemory). Try again when some games have expired.".into()
        }
        Shortage::Disk => {
            "The server's disk is full. Games can be read and deleted; try again once some have expired.".into()
        }
    }
}
