use std::num::NonZeroU32;
use std::time::Duration;

use governor::clock::{Clock, MonotonicClock};
use governor::middleware::NoOpMiddleware;
use governor::nanos::Nanos;
use governor::state::StateStore;
use governor::state::keyed::{DashMapStateStore, ShrinkableKeyedStateStore};
use governor::{Quota, RateLimiter};

use super::ClientAddress;
use crate::api::{ErrorCode, Problem};

/// Tracking this many takes about 7 MB. Further addresses share one allowance until older ones are forgotten.
const MAX_ADDRESSES: usize = 100_000;
const PRUNE_EVERY: Duration = Duration::from_secs(10);

type Limiter =
    RateLimiter<Key, CappedAddresses, MonotonicClock, NoOpMiddleware<std::time::Instant>>;
/// `None` stands for all the addresses that there was no room to track.
type Key = Option<ClientAddress>;

/// How many games one client address may create in an hour.
pub struct RateLimit {
    limiter: Option<Limiter>,
    games_per_hour: u32,
}

/// governor's own store, with a limit on its keys.
#[derive(Default)]
struct CappedAddresses(DashMapStateStore<Key>);

impl RateLimit {
    pub fn new(games_per_hour: u32) -> Self {
        let limiter = NonZeroU32::new(games_per_hour).map(|games| {
            RateLimiter::new(Quota::per_hour(games), CappedAddresses::default(), MonotonicClock)
        });
        Self { limiter, games_per_hour }
    }

    pub(super) fn admit(&self, client: ClientAddress) -> Result<(), Problem> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        limiter.check_key(&Some(client)).map_err(|refusal| {
            let detail = format!(
                "This address may create {} games an hour (--games-per-hour). \
                 Try again after Retry-After seconds; running games go on.",
                self.games_per_hour
            );
            let wait = refusal.wait_time_from(MonotonicClock.now());
            Problem { wait, ..Problem::new(ErrorCode::RateLimited, detail) }
        })
    }

    /// Forgets the addresses that have their full allowance back.
    pub async fn prune_forever(&self) -> ! {
        loop {
            tokio::time::sleep(PRUNE_EVERY).await;
            if let Some(limiter) = &self.limiter {
                limiter.retain_recent();
                limiter.shrink_to_fit();
            }
        }
    }
}

impl StateStore for CappedAddresses {
    type Key = Key;

    fn measure_and_replace<T, F, E>(&self, key: &Key, measure: F) -> Result<T, E>
    where
        F: Fn(Option<Nanos>) -> Result<(T, Nanos), E>,
    {
        let has_room = self.0.contains_key(key) || self.0.len() < MAX_ADDRESSES;
        self.0.measure_and_replace(if has_room { key } else { &None }, measure)
    }
}

impl ShrinkableKeyedStateStore<Key> for CappedAddresses {
    fn retain_recent(&self, drop_below: Nanos) {
        self.0.retain_recent(drop_below);
    }

    fn shrink_to_fit(&self) {
        self.0.shrink_to_fit();
    }

    fn len(&self) -> usize {
        self.0.len()
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    #[test]
    fn addresses_beyond_the_cap_share_one_allowance_and_no_memory() {
        let limit = RateLimit::new(2);
        let admits =
            |n: usize| limit.admit(ClientAddress(Ipv4Addr::from_bits(n as u32).into())).is_ok();
        assert_eq!((0..MAX_ADDRESSES + 1_000).filter(|&n| admits(n)).count(), MAX_ADDRESSES + 2);
        assert_eq!(limit.limiter.as_ref().unwrap().len(), MAX_ADDRESSES + 1);
        assert!(admits(0), "a known address keeps its own allowance");
    }
}
