//! Decides whether a store that is nearly full takes a new record.

use crate::rules::Game;

/// A smaller limit keeps no reserve, so that a test can reach it from one address.
const SMALLEST_LIMIT_WITH_RESERVE: usize = 100;

/// A limit on how many records the memory store or a SQLite file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quota {
    /// Solo and practice games without a player. Counted apart, they cannot crowd out the others.
    AnonymousGames,
    /// Rooms, daily games and players' games.
    OtherGames,
    Players,
    Leagues,
}

impl Quota {
    pub fn of_game(game: &Game) -> Self {
        if game.counts_somewhere() { Self::OtherGames } else { Self::AnonymousGames }
    }
}

/// Whether a client has lately made few or many records of one quota.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    Light,
    Heavy,
}

/// Why a store refuses a write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    AtLimit { quota: Quota, limit: usize },
    KeptForLightUsers(Quota),
    KeptForRunningGames,
    RedisMemory,
    Disk,
}

/// `--max-games`, `--max-players` and `--max-leagues`.
#[derive(Clone, Copy)]
pub struct Capacity {
    pub games: usize,
    pub players: usize,
    pub leagues: usize,
}

/// How many records a store holds, where it can tell.
#[derive(Default)]
pub struct Held {
    pub games: Option<usize>,
    pub players: Option<usize>,
    pub leagues: Option<usize>,
}

impl Capacity {
    /// Judges one more record, beside the `held` ones of its quota. The last tenth of each limit
    /// is kept for light users.
    pub(super) fn check(self, quota: Quota, held: usize, usage: Usage) -> Result<(), Shortage> {
        let limit = match quota {
            Quota::AnonymousGames | Quota::OtherGames => self.games,
            Quota::Players => self.players,
            Quota::Leagues => self.leagues,
        };
        let is_reserved = limit >= SMALLEST_LIMIT_WITH_RESERVE && held >= limit - limit / 10;
        if held >= limit {
            Err(Shortage::AtLimit { quota, limit })
        } else if is_reserved && usage == Usage::Heavy {
            Err(Shortage::KeptForLightUsers(quota))
        } else {
            Ok(())
        }
    }
}

/// All records share Redis's memory, so they stop at different levels. Anonymous games, players and
/// leagues stop first, then all other games. The last tenth is kept for running games.
pub fn check_redis_memory(
    percent_used: u64,
    quota: Option<Quota>,
    usage: Usage,
) -> Result<(), Shortage> {
    let (heavy_users_stop_at, all_stop_at) = match quota {
        Some(Quota::AnonymousGames | Quota::Players | Quota::Leagues) => (70, 80),
        Some(Quota::OtherGames) | None => (85, 90),
    };
    match quota {
        _ if percent_used >= all_stop_at => Err(Shortage::KeptForRunningGames),
        Some(quota) if percent_used >= heavy_users_stop_at && usage == Usage::Heavy => {
            Err(Shortage::KeptForLightUsers(quota))
        }
        _ => Ok(()),
    }
}

/// A Redis that evicts never refuses a write. So a record stops growing before anything is evicted.
pub fn check_redis_growth(percent_used: u64) -> Result<(), Shortage> {
    if percent_used >= 95 { Err(Shortage::RedisMemory) } else { Ok(()) }
}
