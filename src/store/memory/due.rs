//! The memory store's index of due times.

use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Unbounded};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::clock::Moment;
use crate::store::due::DueKey;
use crate::store::records::Record;

#[derive(Default)]
pub struct DueIndex(Mutex<BTreeSet<DueKey>>);

impl DueIndex {
    /// Call this while the record is locked, so that the index changes with it.
    pub fn follow<R: Record>(&self, key: R::Key, before: Option<&R>, after: Option<&R>) {
        let (before, after) = (before.and_then(R::due_at), after.and_then(R::due_at));
        if before == after {
            return;
        }
        let (key, mut index) = (R::key_text(key), self.lock());
        if let Some(at) = before {
            index.remove(&DueKey { at, key: key.clone() });
        }
        if let Some(at) = after {
            index.insert(DueKey { at, key });
        }
    }

    pub fn list(&self, after: DueKey, now: Moment, limit: usize) -> Vec<DueKey> {
        let index = self.lock();
        let later = index.range((Excluded(after), Unbounded));
        later.take_while(|item| item.at <= now).take(limit).cloned().collect()
    }

    fn lock(&self) -> MutexGuard<'_, BTreeSet<DueKey>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
