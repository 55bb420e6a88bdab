//! How many games each client address may make, and whether it is a light user, who may still
//! make games when the store is nearly full.
//!
//! An allowance is kept as one time: when it will be full again. Each game moves that time on, and
//! there is none left once it is a whole period ahead. The usual crate for this, governor, cannot
//! give back what a failed request took.

use std::time::{Duration, Instant};

use dashmap::DashMap;

use super::{ClientAddress, Error, Result};
use crate::store::Usage;

/// Further addresses share one allowance.
const MAX_ADDRESSES: usize = 100_000;
const PRUNE_EVERY: Duration = Duration::from_secs(10);
/// However small the store, a light user may fill one room with players.
const MIN_LIGHT_GAMES: usize = 50;
/// A profile or a league lasts far longer than a game.
const GAMES_PER_LASTING_RECORD: u32 = 100;
const HOUR: Duration = Duration::from_secs(60 * 60);

/// `None` stands for all the addresses beyond `MAX_ADDRESSES`.
type AccountKey = Option<ClientAddress>;

pub struct Allowances {
    /// 0 is no limit.
    games_per_hour: u32,
    hourly: Rate,
    /// Games beyond this are not refused, but they count as heavy use.
    light: Rate,
    accounts: DashMap<AccountKey, Account>,
    /// Times here are durations since this moment.
    started: Instant,
}

/// So many games in a period, all at once or spread out.
#[derive(Clone, Copy)]
struct Rate {
    period: Duration,
    per_game: Duration,
}

/// When an address will have its full allowances again.
#[derive(Default)]
struct Account {
    hourly: Duration,
    light: Duration,
}

/// What one request has taken from an allowance. Dropping it gives nothing back, because a client that leaves
/// before the reply may still have made its game.
pub struct Charge<'a> {
    allowances: &'a Allowances,
    key: AccountKey,
    hourly: Rate,
    pub usage: Usage,
}

impl Rate {
    fn new(games: u32, period: Duration) -> Self {
        Self { period, per_game: period / games.max(1) }
    }

    /// The same allowance, for something that counts as this many games.
    fn times(self, games: u32) -> Self {
        Self { per_game: self.per_game * games, ..self }
    }

    /// Takes one game from an allowance, or says how long it is until there is one to take.
    fn take(self, full_at: &mut Duration, now: Duration) -> Result<(), Duration> {
        let after = now.max(*full_at) + self.per_game;
        if after > now + self.period {
            return Err(after - now - self.period);
        }
        *full_at = after;
        Ok(())
    }

    fn give_back(self, full_at: &mut Duration) {
        *full_at = full_at.saturating_sub(self.per_game);
    }
}

impl Allowances {
    /// A light user makes at most a thousandth of `max_games` in the time that a game lives.
    pub fn new(games_per_hour: u32, max_games: usize, ttl: Duration) -> Self {
        let light_games = (max_games / 1_000).max(MIN_LIGHT_GAMES);
        Self {
            games_per_hour,
            hourly: Rate::new(games_per_hour, HOUR),
            light: Rate::new(light_games.try_into().unwrap_or(u32::MAX), ttl),
            accounts: DashMap::new(),
            started: Instant::now(),
        }
    }

    pub(super) fn charge(&self, client: ClientAddress) -> Result<Charge<'_>> {
        self.charge_at(self.hourly, client)
    }

    /// A new player or league never costs more than the whole allowance.
    pub(super) fn charge_for_lasting_record(&self, client: ClientAddress) -> Result<Charge<'_>> {
        self.charge_at(self.hourly.times(GAMES_PER_LASTING_RECORD.min(self.games_per_hour)), client)
    }

    fn charge_at(&self, hourly: Rate, client: ClientAddress) -> Result<Charge<'_>> {
        if self.games_per_hour == 0 {
            return Ok(Charge { allowances: self, key: None, hourly, usage: Usage::Light });
        }
        let is_under_cap =
            self.accounts.contains_key(&Some(client)) || self.accounts.len() < MAX_ADDRESSES;
        let (key, now) = (is_under_cap.then_some(client), self.started.elapsed());
        let mut account = self.accounts.entry(key).or_default();
        hourly.take(&mut account.hourly, now).map_err(|next_game_in| Error::AllowanceUsedUp {
            games_per_hour: self.games_per_hour,
            next_game_in,
        })?;
        let usage = match self.light.take(&mut account.light, now) {
            Ok(()) => Usage::Light,
            Err(_) => Usage::Heavy,
        };
        Ok(Charge { allowances: self, key, hourly, usage })
    }

    /// Forgets the addresses that have their full allowances back.
    pub(super) async fn prune_forever(&self) -> ! {
        loop {
            tokio::time::sleep(PRUNE_EVERY).await;
            let now = self.started.elapsed();
            self.accounts.retain(|_, account| now < account.hourly.max(account.light));
            self.accounts.shrink_to_fit();
        }
    }
}

impl Charge<'_> {
    pub fn refund(&self) {
        let Some(mut account) = self.allowances.accounts.get_mut(&self.key) else { return };
        self.hourly.give_back(&mut account.hourly);
        if self.usage == Usage::Light {
            self.allowances.light.give_back(&mut account.light);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::{IpAddr, Ipv4Addr};

    use super::*;

    #[test]
    fn an_allowance_comes_back_one_game_at_a_time() {
        let (rate, mut full_at) = (Rate::new(3, Duration::from_secs(30)), Duration::ZERO);
        let mut take_at = |seconds| {
            rate.take(&mut full_at, Duration::from_secs(seconds)).map_err(|wait| wait.as_secs())
        };
        assert_eq!([0, 0, 0, 0, 9].map(&mut take_at), [Ok(()), Ok(()), Ok(()), Err(10), Err(1)]);
        assert_eq!([10, 10].map(&mut take_at), [Ok(()), Err(10)]);
        assert_eq!([500; 4].map(&mut take_at), [Ok(()), Ok(()), Ok(()), Err(10)]);
    }

    #[test]
    fn addresses_beyond_the_cap_share_one_allowance_and_no_memory() {
        let allowances = Allowances::new(2, 1, HOUR);
        let address = |n: usize| IpAddr::from(Ipv4Addr::from_bits(n as u32)).into();
        let admits = |n: usize| allowances.charge(address(n)).is_ok();
        assert_eq!((0..MAX_ADDRESSES + 1_000).filter(|&n| admits(n)).count(), MAX_ADDRESSES + 2);
        assert_eq!(allowances.accounts.len(), MAX_ADDRESSES + 1);
        assert!(admits(0), "a known address keeps its own allowance");
    }
}
