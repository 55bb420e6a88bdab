//! Lets the callers who name the same key go one at a time.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, PoisonError, Weak};

use tokio::sync::{Mutex, OwnedMutexGuard};

pub struct KeyedLocks<Key>(std::sync::Mutex<HashMap<Key, Weak<Mutex<()>>>>);

impl<Key> Default for KeyedLocks<Key> {
    fn default() -> Self {
        Self(std::sync::Mutex::default())
    }
}

impl<Key: Eq + Hash> KeyedLocks<Key> {
    /// The lock is held until the result is dropped.
    pub async fn wait_for(&self, key: Key) -> OwnedMutexGuard<()> {
        self.lock_of(key).lock_owned().await
    }

    fn lock_of(&self, key: Key) -> Arc<Mutex<()>> {
        let mut locks = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        locks.retain(|_, lock| lock.strong_count() > 0);
        let lock = locks.get(&key).and_then(Weak::upgrade).unwrap_or_default();
        locks.insert(key, Arc::downgrade(&lock));
        lock
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn only_the_same_key_waits_and_a_key_is_forgotten_after_its_last_turn() {
        let locks = KeyedLocks::default();
        let first = locks.wait_for('a').now_or_never();
        assert!(first.is_some() && locks.wait_for('a').now_or_never().is_none());
        assert!(locks.wait_for('b').now_or_never().is_some());
        drop(first);
        assert!(locks.wait_for('c').now_or_never().is_some());
        assert_eq!(locks.0.lock().unwrap().len(), 1);
    }
}
