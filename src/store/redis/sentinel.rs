//! Redis Sentinel: asking which node is the primary, and hearing when that changes.
//!
//! In a planned failover the old primary takes writes for some seconds more, and then drops them.
//! So it is left as soon as any sentinel says that a failover has begun.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use redis::sentinel::{SentinelClient, SentinelNodeConnectionInfo, SentinelServerType};
use redis::{Client, ConnectionAddr, ErrorKind, RedisResult, TlsMode};
use tokio::sync::Notify;

use super::access::{Access, address_of, tcp_settings};
use super::subscriber::Subscription;

/// After this, a failover is taken to have been given up, and its old primary may be used again.
const LONGEST_FAILOVER: Duration = Duration::from_secs(10);

pub struct Sentinels {
    pub node_settings: Client,
    name: String,
    client: Box<tokio::sync::Mutex<SentinelClient>>,
    /// For each sentinel, a client for each way to log in to it.
    ways_to_each: Vec<Vec<Client>>,
    state: Mutex<State>,
    primary_deposed: Notify,
}

#[derive(Default)]
struct State {
    /// The address that was given out last, until it is deposed.
    primary: Option<String>,
    /// The primary of the latest failover, and when that was heard of.
    deposed: Option<(String, Instant)>,
}

impl Sentinels {
    /// A sentinel may have the primary's login or none, so there are several `ways_in`.
    pub fn new(
        addresses: &[&str],
        ways_in: &[Access],
        name: &str,
        primary: &Access,
    ) -> Option<Self> {
        let ways_to = |address| ways_in.iter().map(|way| way.client_at(address)).collect();
        let ways_to_each: Vec<Vec<_>> =
            addresses.iter().copied().map(ways_to).collect::<Option<_>>()?;
        let node_settings = primary.client_at(addresses.first()?)?;
        let sentinels = ways_to_each.iter().flatten().map(|way| way.get_connection_info().clone());
        let node = Some(settings_like(&node_settings));
        let client =
            SentinelClient::build(sentinels.collect(), name, node, SentinelServerType::Master);
        Some(Self {
            node_settings,
            name: name.to_owned(),
            client: Box::new(client.ok()?.into()),
            ways_to_each,
            state: Mutex::default(),
            primary_deposed: Notify::new(),
        })
    }

    pub async fn primary(&self) -> RedisResult<Client> {
        let primary = self.client.lock().await.async_get_client().await?;
        let (address, mut state) = (address_of(&primary), self.state());
        if let Some((old, since)) = &state.deposed
            && *old == address
            && since.elapsed() < LONGEST_FAILOVER
        {
            return Err((ErrorKind::Client, "a failover is under way").into());
        }
        state.primary = Some(address);
        Ok(primary)
    }

    pub async fn until_primary_is_deposed(&self) {
        self.primary_deposed.notified().await;
    }

    /// Only the sentinel that leads a failover says that it has begun, so this listens to all.
    pub async fn follow_failovers(&self) {
        let subscription = Subscription {
            channels: &["+try-failover", "+switch-master"],
            warning: "cannot subscribe to a sentinel, so a failover may be noticed late",
        };
        let heard = |message: Option<&str>| self.hear(message.unwrap_or_default());
        join_all(self.ways_to_each.iter().map(|ways| subscription.listen(ways, heard))).await;
    }

    /// Both kinds of message name the primary that is being replaced, in one of these two forms.
    fn hear(&self, message: &str) {
        let words: Vec<_> = message.split(' ').collect();
        let (["master", name, host, port] | [name, host, port, _, _]) = words[..] else { return };
        if name != self.name {
            return;
        }
        let (address, mut state) = (format!("{host}:{port}"), self.state());
        if state.primary.take_if(|primary| *primary == address).is_some() {
            self.primary_deposed.notify_one();
        }
        state.deposed = Some((address, Instant::now()));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn settings_like(node: &Client) -> SentinelNodeConnectionInfo {
    let node = node.get_connection_info();
    let settings = SentinelNodeConnectionInfo::default()
        .set_redis_connection_info(node.redis_settings().clone())
        .set_tcp_settings(tcp_settings());
    match node.addr() {
        ConnectionAddr::TcpTls { insecure: true, .. } => settings.set_tls_mode(TlsMode::Insecure),
        ConnectionAddr::TcpTls { .. } => settings.set_tls_mode(TlsMode::Secure),
        _ => settings,
    }
}
