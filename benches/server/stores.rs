//! Runs one measurement on each kind of store.

use crate::redis::Redis;
use crate::sqlite::folder_on_disk;
use crate::subject::Subject;

/// `measure` gets the store's name, and a new server on it with these flags.
pub fn on_each_store(flags: &[&str], measure: impl Fn(&str, &Subject)) {
    let (folder, redis) = (folder_on_disk(), Redis::start());
    let sqlite = format!("sqlite:{}", folder.path().join("games.db").display());
    for (name, store) in [("memory", "memory"), ("SQLite", &sqlite), ("Redis", &redis.url())] {
        measure(name, &Subject::game(&[flags, &["--store", store]].concat()));
    }
}
