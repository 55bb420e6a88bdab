//! What an error from Redis means for the client, and how it is put in the log.

use std::time::Duration;

use redis::{Client, RedisError};

use super::KEY_PREFIX;
use crate::store::StoreError;
use crate::store::capacity::Shortage;

const MAX_CAUSE_CHARS: usize = 200;

/// `cause` is the error in words.
pub fn classify(error: &RedisError, cause: String) -> StoreError {
    match error.code() {
        Some("OOM") => Shortage::RedisMemory.into(),
        Some("WRONGTYPE") => StoreError::Damaged,
        _ => StoreError::Unavailable(cause.into()),
    }
}

/// One reply and a whole operation each have a time limit, and the log tells of both alike.
pub fn took_more_than(limit: Duration) -> StoreError {
    StoreError::Unavailable(format!("Redis took more than {limit:?}").into())
}

/// A code alone is often just `ERR`, so this has the server's own words too.
pub fn describe(error: &RedisError, client: &Client) -> String {
    let words = match (error.code(), error.detail()) {
        (Some(code), Some(detail)) => format!("{code} {detail}"),
        _ => error.to_string(),
    };
    without_secrets(&words, client.get_connection_info().redis_settings().password())
}

pub fn comes_from_a_cluster(error: &RedisError) -> bool {
    let refuses_database = error.detail().is_some_and(|words| words.contains("in cluster mode"));
    refuses_database || matches!(error.code(), Some("MOVED" | "ASK" | "CLUSTERDOWN"))
}

/// Redis may quote a command's arguments: a record, the password, or a key, which holds an id.
fn without_secrets(words: &str, password: Option<&str>) -> String {
    let words = match password {
        Some(password) if !password.is_empty() => words.replace(password, "…"),
        _ => words.to_owned(),
    };
    let quoting_starts = [", with args", "{"].iter().filter_map(|start| words.find(start)).min();
    let words = words[..quoting_starts.unwrap_or(words.len())].split_whitespace();
    let words: Vec<_> =
        words.map(|word| if word.contains(KEY_PREFIX) { "…" } else { word }).collect();
    words.join(" ").chars().take(MAX_CAUSE_CHARS).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reason_is_kept_and_the_arguments_are_not() {
        for (words, logged) in [
            ("ERR max requests limit exceeded", "ERR max requests limit exceeded"),
            (
                "ERR unknown command 'AUTH', with args beginning with: 'hunt'",
                "ERR unknown command 'AUTH'",
            ),
            ("NOPERM no access to the 'baseball:game:0b0e' key", "NOPERM no access to the … key"),
            (r#"ERR too large: {"secret":"280"}"#, "ERR too large:"),
            ("ERR hunter 2 is wrong", "ERR … is wrong"),
        ] {
            assert_eq!(without_secrets(words, Some("hunter 2")), logged);
        }
    }
}
