//! How Redis is set up, as far as that decides what can be lost.

use redis::{RedisResult, cmd};
use tracing::warn;

use super::checks::PROBE_KEY;
use super::info::Info;
use super::link::Link;

/// All of these are false where `INFO` is forbidden.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Setup {
    pub has_append_only_file: bool,
    /// Whether a full primary drops keys, instead of refusing the write.
    pub evicts: bool,
    /// The log tells of these. They are kept so that it does so only when one of them is new.
    may_evict: bool,
    lacks_a_replica: bool,
    refuses_wait: bool,
}

impl Setup {
    /// `replicas` is `--store-replicas`.
    pub async fn of(link: &Link, replicas: usize) -> RedisResult<Self> {
        let primaries =
            unless_refused(link.info_of_primaries("default").await)?.unwrap_or_default();
        let waits = replicas > 0;
        let wait_for_nobody = async { link.ask::<()>(PROBE_KEY, cmd("WAIT").arg(0).arg(1)).await };
        let any = |holds: fn(&Info) -> bool| primaries.iter().any(holds);
        Ok(Self {
            has_append_only_file: !primaries.is_empty()
                && !any(|info| info.field("aof_enabled") != Some("1")),
            evicts: any(|info| info.has_evicting_policy() && info.max_memory().is_some()),
            may_evict: primaries.is_empty() || any(Info::has_evicting_policy),
            lacks_a_replica: waits && any(|info| info.field("connected_slaves") == Some("0")),
            refuses_wait: waits && unless_refused(wait_for_nobody.await)?.is_none(),
        })
    }

    pub fn warn_of_changes_since(self, before: Self) {
        if self.may_evict && !before.may_evict {
            warn!(
                "Redis may evict players for other programs' keys, or where INFO is forbidden: \
                 set maxmemory-policy to noeviction"
            );
        }
        let way_out = "--store-replicas 0 takes writes without one, but a failover may lose them";
        if self.lacks_a_replica && !before.lacks_a_replica {
            warn!("a Redis primary has no replica, so no write there is acknowledged; {way_out}");
        }
        if self.refuses_wait && !before.refuses_wait {
            warn!("Redis refuses WAIT, so no replica can confirm a write; {way_out}");
        }
    }
}

/// Gives `None` if Redis itself has answered with an error, and fails if it has not answered.
fn unless_refused<T>(reply: RedisResult<T>) -> RedisResult<Option<T>> {
    match reply {
        Err(error) if error.code().is_some() => Ok(None),
        reply => reply.map(Some),
    }
}
