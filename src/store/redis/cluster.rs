//! Redis Cluster. The crate keeps the map of slots and a connection to each node.
//!
//! Its own retries are turned off, because it would also resend a command whose reply was lost, and
//! so count a guess twice. Only a command that is known not to have run is sent again here.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use redis::cluster::ClusterClient;
use redis::cluster_async::ClusterConnection;
use redis::cluster_routing::{
    MultipleNodeRoutingInfo, Route, RoutingInfo, SingleNodeRoutingInfo, SlotAddr,
};
use redis::{Client, Cmd, ErrorKind, FromRedisValue, Pipeline, RedisResult, Value, cmd, pipe};

use super::access::{Access, TIMEOUT, address_of, tcp_settings};

const MAX_REDIRECTS: usize = 20;
const WAIT_FOR_NEW_MAP: Duration = Duration::from_millis(50);

pub struct Cluster {
    pub node_settings: Client,
    nodes: Arc<Nodes>,
}

struct Nodes {
    access: Access,
    in_url: Vec<Client>,
    /// These are a way back in when the nodes of the URL are the ones that have failed.
    last_primaries: Mutex<Vec<Client>>,
}

#[derive(Clone)]
pub struct ClusterLink {
    connection: ClusterConnection,
    nodes: Arc<Nodes>,
}

impl Cluster {
    pub fn new(addresses: &[&str], access: Access) -> Option<Self> {
        let in_url: Vec<_> =
            addresses.iter().map(|address| access.client_at(address)).collect::<Option<_>>()?;
        let node_settings = in_url.first()?.clone();
        Some(Self {
            node_settings,
            nodes: Arc::new(Nodes { access, in_url, last_primaries: Mutex::default() }),
        })
    }

    pub async fn connect(&self, reply_timeout: Duration) -> RedisResult<ClusterLink> {
        let last_primaries =
            self.nodes.last_primaries.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let seeds = self.nodes.in_url.iter().chain(&last_primaries);
        let client = ClusterClient::builder(seeds.map(|node| node.get_connection_info().clone()))
            .retries(0)
            .connection_timeout(TIMEOUT)
            .response_timeout(reply_timeout)
            .tcp_settings(tcp_settings())
            .build()?;
        let connection = client.get_async_connection().await.map_err(|error| {
            let nodes = Vec::from_iter(self.nodes.in_url.iter().map(address_of)).join(", ");
            (ErrorKind::Io, "cannot reach the Cluster", format!("tried {nodes}: {error}"))
        })?;
        Ok(ClusterLink { connection, nodes: Arc::clone(&self.nodes) })
    }
}

impl ClusterLink {
    pub async fn run(&self, key: &str, commands: &Pipeline) -> RedisResult<Vec<Value>> {
        let by_map = || SingleNodeRoutingInfo::SpecificNode(Route::with_key(key, SlotAddr::Master));
        let mut replies = self.send(commands.clone(), by_map()).await;
        for _ in 0..MAX_REDIRECTS {
            let Err(error) = &replies else { break };
            replies =
                match (error.redirect_node().and_then(|(node, _)| route_to(node)), error.code()) {
                    (Some(node), Some("ASK")) => self.send_while_importing(commands, node).await,
                    (Some(node), _) => self.send(commands.clone(), node).await,
                    // Only some of a script's keys have moved with their slot. Or the node that
                    // was named is new, and the crate is still connecting to it.
                    (_, code)
                        if code == Some("TRYAGAIN")
                            || error.kind() == ErrorKind::ClusterConnectionNotFound =>
                    {
                        tokio::time::sleep(WAIT_FOR_NEW_MAP).await;
                        self.send(commands.clone(), by_map()).await
                    }
                    _ => break,
                };
        }
        replies
    }

    pub async fn primaries(&self) -> RedisResult<Vec<Client>> {
        let addresses = self.keys_by_primary().await?.into_keys();
        let primaries: Vec<_> =
            addresses.filter_map(|address| self.nodes.access.client_at(&address)).collect();
        *self.nodes.last_primaries.lock().unwrap_or_else(PoisonError::into_inner) =
            primaries.clone();
        Ok(primaries)
    }

    /// The number of keys at each primary's address. It fails unless every primary answers.
    pub async fn keys_by_primary(&self) -> RedisResult<BTreeMap<String, usize>> {
        let counts = self.ask_reachable_primaries(cmd("DBSIZE")).await?;
        let has_answered = |primary: &String| counts.keys().any(|node| node.ends_with(primary));
        match self.listed_primaries().await?.into_iter().find(|primary| !has_answered(primary)) {
            Some(absent) => Err((ErrorKind::Io, "a primary does not answer", absent).into()),
            None => Ok(counts),
        }
    }

    /// The replies by address. The crate silently leaves out a primary that it cannot reach.
    pub async fn ask_reachable_primaries<T: FromRedisValue>(
        &self,
        command: Cmd,
    ) -> RedisResult<BTreeMap<String, T>> {
        let to_each = RoutingInfo::MultiNode((MultipleNodeRoutingInfo::AllMasters, None));
        let replies = self.connection.clone().route_command(command, to_each).await?;
        Ok(BTreeMap::from_redis_value(replies.extract_error()?)?)
    }

    /// The `host:port` of each primary that owns slots. The host is empty where the Cluster does
    /// not know it, and a client is to use the one that it has connected to.
    async fn listed_primaries(&self) -> RedisResult<Vec<String>> {
        let ask = pipe().cmd("CLUSTER").arg("SLOTS").clone();
        let reply = self.send(ask, SingleNodeRoutingInfo::Random).await?;
        let ranges = reply.iter().filter_map(Value::as_sequence).flatten();
        // A range is its first slot, its last slot, its primary and then its replicas.
        let primary_of = |range: &Value| {
            let [host, port, ..] = range.as_sequence()?.get(2)?.as_sequence()? else { return None };
            let host = String::from_redis_value_ref(host).unwrap_or_default();
            let is_wildcard = host.parse().is_ok_and(|host: IpAddr| host.is_unspecified());
            let port = u16::from_redis_value_ref(port).ok()?;
            Some(format!("{}:{port}", if is_wildcard { "" } else { &host }))
        };
        Ok(ranges.filter_map(primary_of).collect())
    }

    /// A node that is importing a slot serves one command on it after each `ASKING`.
    async fn send_while_importing(
        &self,
        commands: &Pipeline,
        node: SingleNodeRoutingInfo,
    ) -> RedisResult<Vec<Value>> {
        let mut asking = pipe();
        for command in commands.cmd_iter() {
            asking.cmd("ASKING").add_command(command.clone());
        }
        Ok(self.send(asking, node).await?.into_iter().skip(1).step_by(2).collect())
    }

    async fn send(&self, commands: Pipeline, to: SingleNodeRoutingInfo) -> RedisResult<Vec<Value>> {
        let count = commands.len();
        let replies = self.connection.clone().route_pipeline(commands, 0, count, to).await?;
        replies.into_iter().map(Value::extract_error).collect()
    }
}

fn route_to(address: &str) -> Option<SingleNodeRoutingInfo> {
    let (host, port) = address.rsplit_once(':')?;
    Some(SingleNodeRoutingInfo::ByAddress { host: host.to_owned(), port: port.parse().ok()? })
}
