//! The link to Redis. One task checks and replaces it; requests only borrow it, so they fail at
//! once while it is down. (The crate's `ConnectionManager` reconnects after neither a timeout nor
//! `READONLY`.)
//!
//! Some hosts charge for each command, so a sound link is seldom checked. A request is usually the
//! first to find that it has broken, and that request waits for the new one.

use std::sync::Arc;
use std::time::Duration;

use redis::{Client, RedisError, RedisResult};
use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};
use tracing::{info, warn};

use super::access::{TIMEOUT, address_of};
use super::checks;
use super::failure::{classify, took_more_than};
use super::link::Link;
use super::setup::Setup;
use super::topology::Topology;
use crate::store::{Context, StoreError};

/// This is often enough that hosts do not close the connection as idle.
const CHECK_UNASKED_AFTER: Duration = Duration::from_secs(60);
const PAUSE_BETWEEN_CHECKS: Duration = Duration::from_millis(500);

pub struct Connector {
    pub topology: Topology,
    /// How many of Redis's own replicas must have a write before it is acknowledged.
    pub replicas: usize,
    pub context: Context,
    /// Every check marks this as changed, whatever it finds.
    state: watch::Sender<State>,
    primaries: watch::Sender<Vec<Client>>,
    setup: watch::Sender<Setup>,
    check_wanted: Notify,
}

/// Waiting for Redis's replicas blocks a connection, so then writes have a link of their own.
#[derive(Clone)]
pub struct Links {
    pub reading: Link,
    pub writing: Link,
}

#[derive(Clone, Default)]
struct State {
    links: Option<Arc<Links>>,
    /// Why Redis takes no writes. It may still take reads.
    fault: Option<String>,
}

/// Whether a command may be sent again when nobody knows if it has run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Resend {
    Harmless,
    Never,
}

impl State {
    fn into_links(self) -> Result<Arc<Links>, StoreError> {
        self.links.ok_or_else(|| StoreError::Unavailable(self.fault.unwrap_or_default().into()))
    }
}

impl Resend {
    fn may_follow(self, error: &RedisError) -> bool {
        let was_not_run = error.code() == Some("READONLY");
        was_not_run || (self == Self::Harmless && error.is_connection_dropped())
    }
}

impl Connector {
    pub async fn open(topology: Topology, replicas: usize, context: Context) -> Self {
        let connector = Self {
            topology,
            replicas,
            context,
            state: watch::Sender::default(),
            primaries: watch::Sender::default(),
            setup: watch::Sender::default(),
            check_wanted: Notify::new(),
        };
        connector.reconnect().await;
        connector
    }

    /// Makes a call, and makes it once more if a new link may mend its failure.
    pub async fn send<T, Reply: Future<Output = RedisResult<T>>>(
        &self,
        resend: Resend,
        call: impl Fn(Arc<Links>) -> Reply,
    ) -> Result<T, StoreError> {
        let mut states = self.state.subscribe();
        let state = states.borrow().clone();
        let seemed_sound = state.fault.is_none();
        let mut reply = call(state.into_links()?).await;
        if seemed_sound && reply.as_ref().is_err_and(|error| resend.may_follow(error)) {
            self.ask_for_check();
            // This fails only when the sender is gone, and `self` holds it.
            let _ = states.changed().await;
            let state = states.borrow().clone();
            reply = call(state.into_links()?).await;
        }
        reply.map_err(|error| {
            if error.is_timeout() {
                return took_more_than(TIMEOUT);
            }
            classify(&error, self.topology.describe(&error))
        })
    }

    pub fn ask_for_check(&self) {
        self.check_wanted.notify_one();
    }

    /// As the latest check found it.
    pub fn setup(&self) -> Setup {
        *self.setup.borrow()
    }

    /// The primaries as the latest sound check found them.
    pub fn watch_primaries(&self) -> watch::Receiver<Vec<Client>> {
        self.primaries.subscribe()
    }

    pub async fn stay_connected(&self) -> ! {
        let mut failovers = std::pin::pin!(self.topology.follow_failovers());
        loop {
            tokio::select! {
                () = &mut failovers => {}
                never = self.check_again_and_again() => never,
                () = self.topology.until_primary_is_deposed() => {
                    self.context.outage.begin();
                    self.publish(State { links: None, fault: Some("a failover has begun".into()) });
                }
            }
        }
    }

    async fn check_again_and_again(&self) -> ! {
        loop {
            if self.wait_and_check().await {
                self.state.send_modify(|_| {});
            } else {
                self.reconnect().await;
            }
            sleep(PAUSE_BETWEEN_CHECKS).await;
        }
    }

    /// Waits until a check is asked for or is due, and says whether Redis then takes writes.
    /// If the link is known to be at fault, it returns false at once.
    async fn wait_and_check(&self) -> bool {
        let State { links: Some(links), fault: None } = self.state.borrow().clone() else {
            return false;
        };
        let _ = timeout(CHECK_UNASKED_AFTER, self.check_wanted.notified()).await;
        self.check(&links).await.is_ok()
    }

    async fn check(&self, links: &Links) -> RedisResult<()> {
        checks::takes_writes(&links.reading).await?;
        checks::holds_no_unfinished_copy(&links.reading).await?;
        let setup = Setup::of(&links.reading, self.replicas).await?;
        setup.warn_of_changes_since(self.setup.send_replace(setup));
        if self.replicas > 0 {
            checks::takes_writes(&links.writing).await?;
            links.writing.primaries().await?;
        }
        self.note_primaries(links.reading.primaries().await?);
        checks::set_clock(&links.reading, &self.context.clock).await;
        Ok(())
    }

    /// A new link looks the host up again, which finds a new primary after a failover.
    async fn reconnect(&self) {
        self.context.outage.begin();
        let (links, fault) = match self.connect().await {
            Ok(links) => (Some(Arc::new(links.clone())), self.check(&links).await.err()),
            Err(fault) => (None, Some(fault)),
        };
        if fault.is_none() {
            self.context.outage.end();
            info!("connected to Redis");
        }
        self.publish(State { links, fault: fault.map(|fault| self.topology.describe(&fault)) });
    }

    async fn connect(&self) -> RedisResult<Links> {
        let reading = self.topology.connect(TIMEOUT).await?;
        checks::holds_no_unfinished_copy(&reading).await?;
        let writing =
            if self.replicas > 0 { self.topology.connect(TIMEOUT).await? } else { reading.clone() };
        Ok(Links { reading, writing })
    }

    fn publish(&self, state: State) {
        let fault = state.fault.clone();
        if let (None, Some(cause)) = (self.state.send_replace(state).fault, fault) {
            warn!(cause, "Redis is unavailable");
        }
    }

    fn note_primaries(&self, primaries: Vec<Client>) {
        let now: Vec<_> = primaries.iter().map(address_of).collect();
        let before: Vec<_> = self.primaries.borrow().iter().map(address_of).collect();
        for old in before.iter().filter(|old| !now.contains(old)) {
            info!(old, primaries = now.join(", "), "Redis has failed over");
            self.context.faults.failovers.inc();
        }
        if now != before {
            self.primaries.send_replace(primaries);
        }
    }
}
