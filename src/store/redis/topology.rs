//! The three shapes that a Redis can have, and how each is connected to.

use std::future::pending;
use std::time::Duration;

use redis::{Client, ConnectionAddr, RedisError, RedisResult};

use super::access::address_of;
use super::cluster::Cluster;
use super::link::Link;
use super::sentinel::Sentinels;
use super::{checks, failure};

pub enum Topology {
    Single(Client),
    /// One primary at a time, which the sentinels name.
    Sentinel(Sentinels),
    /// Several primaries, each with its share of the keys.
    Cluster(Cluster),
}

impl Topology {
    pub(super) async fn connect(&self, reply_timeout: Duration) -> RedisResult<Link> {
        match self {
            Self::Single(client) => {
                let link = Link::to(client, reply_timeout).await?;
                checks::holds_every_key(&link).await?;
                Ok(link)
            }
            Self::Sentinel(sentinels) => Link::to(&sentinels.primary().await?, reply_timeout).await,
            Self::Cluster(cluster) => Ok(Link::Cluster(cluster.connect(reply_timeout).await?)),
        }
    }

    /// Returns when the primary that is in use has to be left, though it may still take writes.
    pub(super) async fn until_primary_is_deposed(&self) {
        match self {
            Self::Single(_) | Self::Cluster(_) => pending().await,
            Self::Sentinel(sentinels) => sentinels.until_primary_is_deposed().await,
        }
    }

    /// This listens to the sentinels, if there are any, for as long as it is awaited.
    pub(super) async fn follow_failovers(&self) {
        match self {
            Self::Single(_) | Self::Cluster(_) => pending().await,
            Self::Sentinel(sentinels) => sentinels.follow_failovers().await,
        }
    }

    /// A client with the login, the database and the TLS that every primary has. Its address may be
    /// a sentinel's, so it is never connected.
    pub(super) fn node_settings(&self) -> &Client {
        match self {
            Self::Single(client) => client,
            Self::Sentinel(sentinels) => &sentinels.node_settings,
            Self::Cluster(cluster) => &cluster.node_settings,
        }
    }

    /// The default of `--store-replicas`. Where a replica can take over by itself, a write that
    /// it lacks would be lost.
    pub fn default_replicas(&self) -> usize {
        match self {
            Self::Single(_) => 0,
            Self::Sentinel(_) | Self::Cluster(_) => 1,
        }
    }

    /// The first address of the URL, without the login.
    pub fn first_address(&self) -> String {
        address_of(self.node_settings())
    }

    pub fn trusts_any_certificate(&self) -> bool {
        let address = self.node_settings().get_connection_info().addr();
        matches!(address, ConnectionAddr::TcpTls { insecure: true, .. })
    }

    /// An error in words that are fit for a log.
    pub(super) fn describe(&self, error: &RedisError) -> String {
        if !matches!(self, Self::Cluster(_)) && failure::comes_from_a_cluster(error) {
            return checks::USE_A_CLUSTER_URL.to_owned();
        }
        failure::describe(error, self.node_settings())
    }
}
