//! Decides whether a store that is nearly full takes a new record.

use crate::records::Quota;

/// A smaller store is a test's, which expects to fill it from one address.
const SMALLEST_STORE_WITH_RESERVE: usize = 100;

/// How many games a client has made lately.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    Light,
    Heavy,
}

/// Why a store refuses a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    MaxGames { limit: usize },
    MaxPlayers { limit: usize },
    MaxLeagues { limit: usize },
    KeptForLightUsers,
    KeptForRunningGames,
    RedisMemory,
    Disk,
}

/// The size of each [`Quota`].
#[derive(Clone, Copy)]
pub struct Capacity {
    pub games: usize,
    pub players: usize,
    pub leagues: usize,
}

impl Capacity {
    /// Judges one more record, beside the `held` ones of its quota.
    pub(super) fn check(self, quota: Quota, held: usize, usage: Usage) -> Result<(), Shortage> {
        match quota {
            Quota::Games => check_games(held, self.games, usage),
            Quota::Players if held < self.players => Ok(()),
            Quota::Players => Err(Shortage::MaxPlayers { limit: self.players }),
            Quota::Leagues if held < self.leagues => Ok(()),
            Quota::Leagues => Err(Shortage::MaxLeagues { limit: self.leagues }),
        }
    }
}

/// The last tenth of `limit` is kept for light users.
fn check_games(held: usize, limit: usize, usage: Usage) -> Result<(), Shortage> {
    if held >= limit {
        return Err(Shortage::MaxGames { limit });
    }
    let is_reserved = limit >= SMALLEST_STORE_WITH_RESERVE && held >= limit - limit / 10;
    if is_reserved { only_if_light(usage) } else { Ok(()) }
}

/// A full Redis refuses guesses too. So its last tenth is kept for the games that are running, and
/// the tenth before that for light users.
pub fn check_redis_memory(percent_used: u64, usage: Usage) -> Result<(), Shortage> {
    match percent_used {
        ..80 => Ok(()),
        80..90 => only_if_light(usage),
        90.. => Err(Shortage::KeptForRunningGames),
    }
}

fn only_if_light(usage: Usage) -> Result<(), Shortage> {
    match usage {
        Usage::Light => Ok(()),
        Usage::Heavy => Err(Shortage::KeptForLightUsers),
    }
}
