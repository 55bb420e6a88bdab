//! The connection to Redis. One task checks and replaces it; requests only borrow it, so they
//! fail at once while it is down. (The crate's `ConnectionManager` reconnects after neither a
//! timeout nor `READONLY`.)
//!
//! Some hosts charge for each command, so a sound connection is seldom checked. A request is
//! usually the first to find that it has broken, and that request waits for the new one.

use std::sync::Arc;
use std::time::Duration;

use redis::aio::MultiplexedConnection;
use redis::{AsyncConnectionConfig, Client, RedisError, RedisResult};
use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};
use tracing::{info, warn};

use super::checks;
use super::failure::{classify, describe};
use crate::store::{Outage, StoreError};

/// This is often enough that hosts do not close the connection as idle.
const CHECK_UNASKED_AFTER: Duration = Duration::from_secs(60);
const PAUSE_BETWEEN_CHECKS: Duration = Duration::from_millis(500);
pub const TIMEOUT: Duration = Duration::from_millis(1_500);

pub struct Connector {
    client: Client,
    /// Every check marks this as changed, whatever it finds.
    state: watch::Sender<State>,
    check_wanted: Notify,
    /// The time without a sound connection is an outage, also while no request comes.
    outage: Arc<Outage>,
}

#[derive(Clone, Default)]
struct State {
    connection: Option<MultiplexedConnection>,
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
    fn into_connection(self) -> Result<MultiplexedConnection, StoreError> {
        self.connection
            .ok_or_else(|| StoreError::Unavailable(self.fault.unwrap_or_default().into()))
    }
}

impl Resend {
    fn may_follow(self, error: &RedisError) -> bool {
        let was_not_run = error.code() == Some("READONLY");
        was_not_run || (self == Self::Harmless && error.is_connection_dropped())
    }
}

impl Connector {
    pub async fn open(client: Client, outage: Arc<Outage>) -> Self {
        let connector =
            Self { client, state: watch::Sender::default(), check_wanted: Notify::new(), outage };
        connector.reconnect().await;
        connector
    }

    pub fn client(&self) -> &Client {
        &self.client
    }

    /// Makes a call, and makes it once more if a new connection may mend its failure.
    pub async fn send<T, Reply: Future<Output = RedisResult<T>>>(
        &self,
        resend: Resend,
        call: impl Fn(MultiplexedConnection) -> Reply,
    ) -> Result<T, StoreError> {
        let mut states = self.state.subscribe();
        let state = states.borrow().clone();
        let seemed_sound = state.fault.is_none();
        let mut reply = call(state.into_connection()?).await;
        if seemed_sound && reply.as_ref().is_err_and(|error| resend.may_follow(error)) {
            self.ask_for_check();
            // This fails only when the sender is gone, and `self` holds it.
            let _ = states.changed().await;
            let state = states.borrow().clone();
            reply = call(state.into_connection()?).await;
        }
        reply.map_err(|error| classify(&error, &self.client))
    }

    pub fn ask_for_check(&self) {
        self.check_wanted.notify_one();
    }

    pub async fn stay_connected(&self) -> ! {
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
    /// If the connection is known to be at fault, it returns false at once.
    async fn wait_and_check(&self) -> bool {
        let State { connection: Some(mut connection), fault: None } = self.state.borrow().clone()
        else {
            return false;
        };
        let _ = timeout(CHECK_UNASKED_AFTER, self.check_wanted.notified()).await;
        checks::takes_writes(&mut connection).await.is_ok()
    }

    /// A new connection looks the host up again, which finds a new primary after a failover.
    async fn reconnect(&self) {
        self.outage.begin();
        let (connection, fault) = match self.connect().await {
            Ok(mut connection) => {
                let fault = checks::takes_writes(&mut connection).await.err();
                (Some(connection), fault)
            }
            Err(fault) => (None, Some(fault)),
        };
        if fault.is_none() {
            self.outage.end();
        }
        let state = State { connection, fault: fault.map(|fault| describe(&fault, &self.client)) };
        let before = self.state.send_replace(state.clone());
        match (state.fault, state.connection) {
            (Some(cause), _) if before.fault.is_none() => warn!(cause, "Redis is unavailable"),
            (None, Some(mut connection)) => {
                info!("connected to Redis");
                checks::warn_of_eviction(&mut connection).await;
            }
            _ => {}
        }
    }

    async fn connect(&self) -> RedisResult<MultiplexedConnection> {
        let config = AsyncConnectionConfig::new()
            .set_connection_timeout(Some(TIMEOUT))
            .set_response_timeout(Some(TIMEOUT));
        let mut connection =
            self.client.get_multiplexed_async_connection_with_config(&config).await?;
        checks::holds_every_key(&mut connection).await?;
        Ok(connection)
    }
}
