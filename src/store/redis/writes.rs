//! The commands that change a key, and the wait for Redis's replicas to have them.

use std::sync::{Arc, LazyLock};

use redis::{Cmd, ErrorKind, RedisResult, Script, ServerErrorKind, Value, cmd, pipe};

use super::connector::{Connector, Links, Resend};
use crate::store::StoreError;

/// A write that has to load its script waits twice, and must still end within its deadline.
const WAIT_FOR_REPLICAS_MS: u32 = 500;

// Each script is a compare-and-set: it writes only if the key still holds the bytes that were read.
// So it neither overwrites another replica's change nor brings back a deleted record.
// `pcall` lets a refusal such as `OOM` reach us under its own error code.
// A script is given the channel only for a record that is watched. A `PUBLISH` that an ACL forbids
// would fail the script after its write, so that error is caught too.
const REPLACE_IF_UNCHANGED: &str = "\
    if redis.call('GET', KEYS[1]) ~= ARGV[1] then return false end \
    local written = redis.pcall('SET', KEYS[1], ARGV[2], 'PX', ARGV[3]) \
    if written.err or not ARGV[4] then return written end \
    local announced = redis.pcall('PUBLISH', ARGV[4], KEYS[1]) \
    if type(announced) == 'table' then return 'unannounced' end \
    return written";
const DELETE_IF_UNCHANGED: &str = "\
    if redis.call('GET', KEYS[1]) ~= ARGV[1] then return false end \
    if ARGV[2] then redis.pcall('PUBLISH', ARGV[2], KEYS[1]) end \
    return redis.pcall('DEL', KEYS[1])";

static REPLACE: LazyLock<Lua> = LazyLock::new(|| Lua::new(REPLACE_IF_UNCHANGED));
static DELETE: LazyLock<Lua> = LazyLock::new(|| Lua::new(DELETE_IF_UNCHANGED));

struct Lua {
    code: &'static str,
    script: Script,
}

pub struct WriteCommand<'a> {
    key: &'a str,
    command: Cmd,
    /// The script that the command calls, for a node that does not know it yet.
    code: Option<&'static str>,
}

#[derive(PartialEq, Eq)]
pub enum Written {
    /// The key did not hold what the command expected.
    No,
    Yes,
    Unannounced,
}

impl Lua {
    fn new(code: &'static str) -> Self {
        Self { code, script: Script::new(code) }
    }

    fn call<'a>(&self, key: &'a str, old: &[u8]) -> WriteCommand<'a> {
        let mut command = cmd("EVALSHA");
        command.arg(self.script.get_hash()).arg(1).arg(key).arg(old);
        WriteCommand { key, command, code: Some(self.code) }
    }
}

impl<'a> WriteCommand<'a> {
    pub fn insert(key: &'a str, record: &str, millis_to_live: u64) -> Self {
        let mut command = cmd("SET");
        command.arg(key).arg(record).arg("NX").arg("PX").arg(millis_to_live);
        Self { key, command, code: None }
    }

    /// With a `channel`, the key is announced there.
    pub fn replace(
        key: &'a str,
        old: &[u8],
        record: &str,
        millis_to_live: u64,
        channel: Option<&str>,
    ) -> Self {
        let mut call = REPLACE.call(key, old);
        call.command.arg(record).arg(millis_to_live).arg(channel);
        call
    }

    pub fn delete(key: &'a str, old: &[u8], channel: Option<&str>) -> Self {
        let mut call = DELETE.call(key, old);
        call.command.arg(channel);
        call
    }

    /// A script is never sent again after a broken connection. If it had run, it would now fail the
    /// comparison. That looks like a conflict, so the guess would be made a second time. `SET NX`
    /// changes nothing the second time, but then `WAIT` would have no write to speak for.
    pub async fn send(&self, connector: &Connector) -> Result<Written, StoreError> {
        let replicas = connector.replicas;
        let resend =
            if self.code.is_none() && replicas == 0 { Resend::Harmless } else { Resend::Never };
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
