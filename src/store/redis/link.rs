//! A connection to one primary or to a whole Cluster, behind one way to send commands.

use std::sync::Arc;
use std::time::Duration;

use redis::aio::{ConnectionLike, MultiplexedConnection};
use redis::{
    AsyncConnectionConfig, Client, Cmd, FromRedisValue, Pipeline, RedisResult, Value, cmd, pipe,
};

use super::access::TIMEOUT;
use super::cluster::ClusterLink;
use super::info::Info;

/// A clone shares the connections.
#[derive(Clone)]
pub enum Link {
    One { connection: MultiplexedConnection, node: Arc<Client> },
    Cluster(ClusterLink),
}

impl Link {
    pub async fn to(node: &Client, reply_timeout: Duration) -> RedisResult<Self> {
        let config = AsyncConnectionConfig::new()
            .set_connection_timeout(Some(TIMEOUT))
            .set_response_timeout(Some(reply_timeout));
        let connection = node.get_multiplexed_async_connection_with_config(&config).await?;
        Ok(Self::One { connection, node: Arc::new(node.clone()) })
    }

    /// Sends the commands, together and on one connection, to the primary that holds `key`. It
    /// fails with the first of their errors.
    pub async fn run(&self, key: &str, commands: &Pipeline) -> RedisResult<Vec<Value>> {
        match self {
            Self::One { connection, .. } => {
                let mut connection = connection.clone();
                let replies = connection.req_packed_commands(commands, 0, commands.len()).await?;
                replies.into_iter().map(Value::extract_error).collect()
            }
            Self::Cluster(cluster) => Box::pin(cluster.run(key, commands)).await,
        }
    }

    /// As [`Link::run`], for one command.
    pub async fn ask<T: FromRedisValue>(&self, key: &str, command: &Cmd) -> RedisResult<T> {
        let reply = self.run(key, pipe().add_command(command.clone())).await?.pop();
        Ok(T::from_redis_value(reply.unwrap_or(Value::Nil))?)
    }

    /// In a Cluster this fails unless every primary answers.
    pub async fn primaries(&self) -> RedisResult<Vec<Client>> {
        match self {
            Self::One { node, .. } => Ok(vec![Client::clone(node)]),
            Self::Cluster(cluster) => cluster.primaries().await,
        }
    }

    /// The reply to `INFO` of each primary that can be reached.
    pub async fn info_of_primaries(&self, section: &str) -> RedisResult<Vec<Info>> {
        let info = cmd("INFO").arg(section).clone();
        match self {
            Self::One { connection, .. } => {
                Ok(vec![Info(info.query_async(&mut connection.clone()).await?)])
            }
            Self::Cluster(cluster) => {
                Ok(cluster.ask_reachable_primaries(info).await?.into_values().map(Info).collect())
            }
        }
    }

    pub async fn count_keys(&self) -> RedisResult<usize> {
        match self {
            Self::One { connection, .. } => {
                cmd("DBSIZE").query_async(&mut connection.clone()).await
            }
            Self::Cluster(cluster) => Ok(cluster.keys_by_primary().await?.into_values().sum()),
        }
    }
}
