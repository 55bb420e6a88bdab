//! A rate limiter for client addresses, by the generic cell rate algorithm. The usual crate for
//! this, governor, cannot give back what a failed request took.
//!
//! It keeps one time for each address: when its allowance will be full again. Each use moves that
//! time on, and nothing is left once it is a whole period ahead.

use std::time::{Duration, Instant};

use dashmap::DashMap;

use super::ClientAddress;

/// Further addresses share one allowance.
const MAX_ADDRESSES: usize = 100_000;

/// Allows so many uses in a period, all at once or spread out.
pub struct Limiter {
    period: Duration,
    per_use: Duration,
    /// `None` stands for all the addresses beyond `MAX_ADDRESSES`.
    full_at: DashMap<Option<ClientAddress>, Instant>,
}

/// One use that has been taken from an allowance.
pub struct Taken<'a> {
    limiter: &'a Limiter,
    key: Option<ClientAddress>,
}

impl Limiter {
    pub fn new(uses: usize, period: Duration) -> Self {
        let uses = u32::try_from(uses).unwrap_or(u32::MAX).max(1);
        Self { period, per_use: period / uses, full_at: DashMap::new() }
    }

    /// Takes one use, or says how long it is until there is one to take.
    pub fn take(&self, client: ClientAddress, now: Instant) -> Result<Taken<'_>, Duration> {
        let has_own_allowance =
            self.full_at.contains_key(&Some(client)) || self.full_at.len() < MAX_ADDRESSES;
        let key = has_own_allowance.then_some(client);
        let mut full_at = self.full_at.entry(key).or_insert(now);
        let after_use = now.max(*full_at) + self.per_use;
        if after_use > now + self.period {
            return Err(after_use - now - self.period);
        }
        *full_at = after_use;
        Ok(Taken { limiter: self, key })
    }

    /// Forgets the addresses that have their full allowance back.
    pub fn prune(&self, now: Instant) {
        self.full_at.retain(|_, full_at| now < *full_at);
        self.full_at.shrink_to_fit();
    }
}

impl Taken<'_> {
    pub fn give_back(&self) {
        if let Some(mut full_at) = self.limiter.full_at.get_mut(&self.key) {
            *full_at -= self.limiter.per_use;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::{IpAddr, Ipv4Addr};

    use super::*;

    fn address(number: usize) -> ClientAddress {
        IpAddr::from(Ipv4Addr::from_bits(number as u32)).into()
    }

    #[test]
    fn an_allowance_comes_back_one_use_at_a_time() {
        let (limiter, start) = (Limiter::new(3, Duration::from_secs(30)), Instant::now());
        let take_at = |seconds| {
            let taken = limiter.take(address(0), start + Duration::from_secs(seconds));
            taken.map(drop).map_err(|wait| wait.as_secs())
        };
        assert_eq!([0, 0, 0, 0, 9].map(take_at), [Ok(()), Ok(()), Ok(()), Err(10), Err(1)]);
        assert_eq!([10, 10].map(take_at), [Ok(()), Err(10)]);
        assert_eq!([500; 4].map(take_at), [Ok(()), Ok(()), Ok(()), Err(10)]);
    }

    #[test]
    fn addresses_beyond_the_cap_share_one_allowance_and_no_memory() {
        let (limiter, now) = (Limiter::new(2, Duration::from_secs(30)), Instant::now());
        let admits = |number| limiter.take(address(number), now).is_ok();
        assert_eq!((0..MAX_ADDRESSES + 1_000).filter(|&n| admits(n)).count(), MAX_ADDRESSES + 2);
        assert_eq!(limiter.full_at.len(), MAX_ADDRESSES + 1);
        assert!(admits(0), "a known address keeps its own allowance");
    }
}
