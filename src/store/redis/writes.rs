//! The commands that change a key, and the wait for Redis's replicas to have them.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use redis::{
    Cmd, ErrorKind, FromRedisValue, RedisResult, Script, ServerErrorKind, ToRedisArgs, Value, cmd,
    pipe,
};

use super::connector::{Connector, Links, Resend};
use crate::clock::Moment;
use crate::store::StoreError;
use crate::store::records::Record;

/// A write that has to load its script waits twice, and must still end within its deadline.
const WAIT_FOR_REPLICAS_MS: u32 = 500;

// These two are a compare-and-set: they write only if the key still holds the bytes that were read.
// So they neither overwrite another replica's change nor bring back a deleted record.
static REPLACE: LazyLock<Lua> = LazyLock::new(|| Lua::new(include_str!("scripts/replace.lua")));
static DELETE: LazyLock<Lua> = LazyLock::new(|| Lua::new(include_str!("scripts/delete.lua")));

pub struct Lua {
    code: &'static str,
    script: Script,
}

pub struct WriteCommand<'a> {
    key: &'a str,
    command: Cmd,
    /// The script that the command calls, for a node that does not know it yet.
    code: Option<&'static str>,
    /// Whether running it twice does no more than running it once.
    is_repeatable: bool,
    times_sent: AtomicU8,
}

#[derive(PartialEq, Eq)]
pub enum Written {
    /// The key did not hold what the command expected.
    No,
    Yes,
    Unannounced,
}

impl Lua {
    pub fn new(code: &'static str) -> Self {
        Self { code, script: Script::new(code) }
    }

    /// In a Cluster, `further_keys` must be in the slot of `key`.
    pub fn call<'a>(&self, key: &'a str, further_keys: &[String]) -> WriteCommand<'a> {
        let mut command = cmd("EVALSHA");
        command.arg(self.script.get_hash()).arg(1 + further_keys.len()).arg(key).arg(further_keys);
        WriteCommand::new(key, command, Some(self.code))
    }
}

impl<'a> WriteCommand<'a> {
    fn new(key: &'a str, command: Cmd, code: Option<&'static str>) -> Self {
        Self { key, command, code, is_repeatable: false, times_sent: AtomicU8::new(0) }
    }

    pub fn insert(key: &'a str, text: &str, kept_until: Moment, now: Moment) -> Self {
        Self::new(key, set_if_new(key, text, kept_until, now), None).repeatable()
    }

    /// `text` is the record, encoded. With a `channel`, the key is announced there.
    pub fn replace(
        key: &'a str,
        old: &[u8],
        (record, text): (&impl Record, &str),
        now: Moment,
        channel: Option<&str>,
    ) -> Self {
        let millis_to_live = millis_to_live(record.kept_until(), now).unwrap_or(0);
        REPLACE.call(key, &[]).arg((old, text, millis_to_live, record.is_lingering(now), channel))
    }

    pub fn delete(
        key: &'a str,
        further_keys: &[String],
        old: &[u8],
        channel: Option<&str>,
    ) -> Self {
        DELETE.call(key, further_keys).arg((old, channel))
    }

    pub fn arg(mut self, argument: impl ToRedisArgs) -> Self {
        self.command.arg(argument);
        self
    }

    pub fn repeatable(self) -> Self {
        Self { is_repeatable: true, ..self }
    }

    pub fn was_sent_again(&self) -> bool {
        self.times_sent.load(Relaxed) > 1
    }

    /// Sends a write that a failover may lose, and returns its reply.
    pub async fn send_unconfirmed<T: FromRedisValue>(
        &self,
        connector: &Connector,
    ) -> Result<T, StoreError> {
        let run = |links: Arc<Links>| async move {
            let reply = self.run(&links, 0).await?.pop().unwrap_or(Value::Nil);
            Ok(T::from_redis_value(reply)?)
        };
        connector.send(Resend::Never, run).await
    }

    /// A compare-and-set is never sent again after a broken connection. If it had run, it would now
    /// fail the comparison. That looks like a conflict, so the guess would be made a second time.
    /// `SET NX` changes nothing the second time, but then `WAIT` would have no write to speak for.
    pub async fn send(&self, connector: &Connector) -> Result<Written, StoreError> {
        let replicas = connector.replicas;
        let resend =
            if self.is_repeatable && replicas == 0 { Resend::Harmless } else { Resend::Never };
        let run = |links: Arc<Links>| async move { self.run(&links, replicas).await };
        let mut replies = connector.send(resend, run).await?;
        let confirmed = if replicas > 0 { replies.pop() } else { None };
        match (replies.pop(), confirmed) {
            (Some(Value::Nil) | None, _) => Ok(Written::No),
            (_, Some(Value::Int(count))) if count < replicas as i64 => {
                let cause = "fewer Redis replicas than --store-replicas have confirmed a write";
                Err(StoreError::Unavailable(cause.into()))
            }
            (Some(Value::BulkString(reply)), _) if reply == b"unannounced" => {
                Ok(Written::Unannounced)
            }
            _ => Ok(Written::Yes),
        }
    }

    /// `WAIT` speaks only for the writes on its own connection, so the two are sent together.
    async fn run(&self, links: &Links, replicas: usize) -> RedisResult<Vec<Value>> {
        self.times_sent.fetch_add(1, Relaxed);
        let after_loading = |code: Option<&str>| {
            let mut commands = pipe();
            if let Some(code) = code {
                commands.cmd("SCRIPT").arg("LOAD").arg(code);
            }
            commands.add_command(self.command.clone());
            if replicas > 0 {
                commands.cmd("WAIT").arg(replicas).arg(WAIT_FOR_REPLICAS_MS);
            }
            commands
        };
        match links.writing.run(self.key, &after_loading(None)).await {
            Err(error) if error.kind() == ErrorKind::Server(ServerErrorKind::NoScript) => {
                links.writing.run(self.key, &after_loading(self.code)).await
            }
            replies => replies,
        }
    }
}

pub fn set_if_new(key: &str, text: &str, kept_until: Moment, now: Moment) -> Cmd {
    let expiry = millis_to_live(kept_until, now).map(|millis| ("PX", millis));
    cmd("SET").arg((key, text, "NX", expiry)).take()
}

/// This is `None` for a key that has no expiry. Redis refuses an expiry of 0.
fn millis_to_live(kept_until: Moment, now: Moment) -> Option<u64> {
    (kept_until < Moment::LAST).then(|| kept_until.since(now).as_millis().max(1) as u64)
}
