//! How much each client address may make in an hour, and whether it is a light user. A light user
//! may still make a record when the store is nearly full.

mod client_address;
mod limiter;

use std::time::{Duration, Instant};

pub use client_address::ClientAddress;
use limiter::{Limiter, Taken};

use crate::api::{ErrorCode, Problem};
use crate::rules::{League, Player};
use crate::store::{Capacity, Quota, Storable, Store, StoreError, Usage};
use crate::throttle::Throttle;

const PRUNE_EVERY: Duration = Duration::from_secs(10);
const HOUR: Duration = Duration::from_hours(1);
/// A player or a league lasts far longer than a game, so an address may make far fewer.
const GAMES_PER_PLAYER_OR_LEAGUE: u32 = 100;
/// However small the store, a light user may fill one room with players.
const MIN_LIGHT_GAMES: usize = 50;
const MAX_LIGHT_PLAYERS: usize = 100;
const MAX_LIGHT_LEAGUES: usize = 10;

pub struct Allowances {
    games: HourlyLimit,
    players_and_leagues: HourlyLimit,
    // Going beyond one of these is not refused, but it is heavy use.
    light_anonymous_games: Limiter,
    light_other_games: Limiter,
    light_players: Limiter,
    light_leagues: Limiter,
}

struct HourlyLimit {
    /// 0 is no limit.
    per_hour: u32,
    /// What it limits, in words.
    of: &'static str,
    limiter: Limiter,
    warnings: Throttle,
}

/// What one request has taken from its allowances. Dropping it gives nothing back, because a client
/// that leaves before the reply may still have made its game.
pub struct Charge<'a> {
    hourly: Option<Taken<'a>>,
    light: Option<Taken<'a>>,
    pub usage: Usage,
}

impl Allowances {
    /// A light user makes a small share of a store's limit in the time that such a record lives.
    pub fn new(games_per_hour: u32, capacity: Capacity, ttl: Duration) -> Self {
        let players_per_hour = match games_per_hour {
            0 => 0,
            games => (games / GAMES_PER_PLAYER_OR_LEAGUE).max(1),
        };
        let light_games = (capacity.games / 1_000).max(MIN_LIGHT_GAMES);
        let light_players = (capacity.players / 100).min(MAX_LIGHT_PLAYERS);
        let light_leagues = (capacity.leagues / 100).min(MAX_LIGHT_LEAGUES);
        Self {
            games: HourlyLimit::new(games_per_hour, "games"),
            players_and_leagues: HourlyLimit::new(players_per_hour, "players and leagues"),
            light_anonymous_games: Limiter::new(light_games, ttl),
            light_other_games: Limiter::new(light_games, ttl),
            light_players: Limiter::new(light_players, Player::LIFE),
            light_leagues: Limiter::new(light_leagues, League::LIFE),
        }
    }

    pub fn charge(&self, client: ClientAddress, quota: Quota) -> Result<Charge<'_>, Problem> {
        let (hourly, light) = match quota {
            Quota::AnonymousGames => (&self.games, &self.light_anonymous_games),
            Quota::OtherGames => (&self.games, &self.light_other_games),
            Quota::Players => (&self.players_and_leagues, &self.light_players),
            Quota::Leagues => (&self.players_and_leagues, &self.light_leagues),
        };
        if hourly.per_hour == 0 {
            return Ok(Charge { hourly: None, light: None, usage: Usage::Light });
        }
        let now = Instant::now();
        let hourly = Some(hourly.take(client, now)?);
        let light = light.take(client, now).ok();
        let usage = if light.is_some() { Usage::Light } else { Usage::Heavy };
        Ok(Charge { hourly, light, usage })
    }

    pub async fn prune_forever(&self) -> ! {
        let limiters = [
            &self.games.limiter,
            &self.players_and_leagues.limiter,
            &self.light_anonymous_games,
            &self.light_other_games,
            &self.light_players,
            &self.light_leagues,
        ];
        loop {
            tokio::time::sleep(PRUNE_EVERY).await;
            limiters.iter().for_each(|limiter| limiter.prune(Instant::now()));
        }
    }
}

impl HourlyLimit {
    fn new(per_hour: u32, of: &'static str) -> Self {
        let limiter = Limiter::new(per_hour as usize, HOUR);
        Self { per_hour, of, limiter, warnings: Throttle::default() }
    }

    fn take(&self, client: ClientAddress, now: Instant) -> Result<Taken<'_>, Problem> {
        let Self { per_hour, of, .. } = *self;
        self.limiter.take(client, now).map_err(|wait| {
            if self.warnings.allows() {
                tracing::warn!(
                    "an address has made its {per_hour} {of} an hour (--games-per-hour)"
                );
            }
            let detail = format!(
                "This address may create {per_hour} {of} an hour (--games-per-hour). \
                 Try again after Retry-After seconds; running games go on."
            );
            Problem { wait, ..Problem::new(ErrorCode::RateLimited, detail) }
        })
    }
}

impl Charge<'_> {
    /// Stores the record that was charged for, and says whether its key was free. If nothing is
    /// stored, the charge is refunded.
    pub async fn insert<R: Storable>(
        &self,
        store: &Store,
        key: R::Key,
        record: R,
    ) -> Result<bool, StoreError> {
        let inserted = store.insert(key, record, self.usage).await;
        if inserted != Ok(true) {
            self.refund();
        }
        inserted
    }

    pub fn refund(&self) {
        self.hourly.iter().chain(&self.light).for_each(Taken::give_back);
    }
}
