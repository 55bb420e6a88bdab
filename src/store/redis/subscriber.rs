//! Listens to channels: the one on which replicas announce changed keys, or a sentinel's.
//!
//! Redis keeps nothing for a subscriber that is away, and the crate does not subscribe again
//! after a lost connection. So this does, and says each time that news may have been missed.

use std::time::Duration;

use futures_util::StreamExt;
use redis::{Client, RedisError, RedisResult};
use tokio::time::{interval, sleep, timeout};
use tracing::warn;

use super::access::TIMEOUT;
use super::failure::describe;
use crate::throttle::Throttle;

/// A connection that has died without a word is found out by a ping.
const PING_EVERY: Duration = Duration::from_secs(5);
const RETRY_AFTER: Duration = Duration::from_millis(500);

pub struct Subscription<'a> {
    pub channels: &'a [&'a str],
    /// What the log says when no node takes the subscription.
    pub warning: &'static str,
}

impl Subscription<'_> {
    /// Listens at the first of `nodes` that allows it. `heard` gets each message, and `None`
    /// whenever a subscription has just begun.
    pub async fn listen(&self, nodes: &[Client], heard: impl Fn(Option<&str>)) -> ! {
        let warnings = Throttle::default();
        loop {
            let mut cause = None;
            for node in nodes {
                cause =
                    self.until_closed(node, &heard).await.err().map(|error| describe(&error, node));
                if cause.is_none() {
                    break;
                }
            }
            if let Some(cause) = cause.filter(|_| warnings.allows()) {
                warn!(cause, channel = self.channels.join(", "), "{}", self.warning);
            }
            sleep(RETRY_AFTER).await;
        }
    }

    async fn until_closed(&self, node: &Client, heard: impl Fn(Option<&str>)) -> RedisResult<()> {
        let (mut commands, mut messages) = in_time(node.get_async_pubsub()).await?.split();
        for channel in self.channels {
            in_time(commands.subscribe(channel)).await?;
        }
        heard(None);
        let mut pings = interval(PING_EVERY);
        loop {
            tokio::select! {
                _ = pings.tick() => in_time(commands.ping::<()>()).await?,
                message = messages.next() => match message {
                    Some(message) => heard(str::from_utf8(message.get_payload_bytes()).ok()),
                    None => return Ok(()),
                },
            }
        }
    }
}

async fn in_time<T>(call: impl Future<Output = RedisResult<T>>) -> RedisResult<T> {
    timeout(TIMEOUT, call).await.map_err(|late| RedisError::from(std::io::Error::from(late)))?
}
