//! A fair queue for the solver's jobs. It limits how many run at once, and no one client can crowd
//! out the others.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

#[derive(Clone, Copy)]
pub struct LaneSize {
    pub threads: usize,
    pub askers: usize,
    pub waiting_per_asker: usize,
}

/// A job waits twice: in its asker's own queue, and then in the one that all askers share. The
/// own queue lets only as many jobs through as there are threads, so nobody fills the shared one.
pub struct Lane<Asker> {
    size: LaneSize,
    /// Each job holds its asker's queue, so the number of holders is the number of jobs.
    own_queues: Mutex<HashMap<Asker, Weak<Semaphore>>>,
    threads: Arc<Semaphore>,
}

/// The right to a thread, until this is dropped.
pub struct Pass {
    _thread: OwnedSemaphorePermit,
    _own_queue: OwnedSemaphorePermit,
}

impl<Asker: Eq + Hash> Lane<Asker> {
    pub fn new(size: LaneSize) -> Self {
        Self { size, own_queues: Mutex::default(), threads: Arc::new(Semaphore::new(size.threads)) }
    }

    /// Returns `None` at once if the asker has too many jobs, or the lane too many askers.
    pub async fn wait_for_turn(&self, asker: Asker) -> Option<Pass> {
        // Acquiring fails only on a semaphore that is closed, and these never are.
        let own_queue = self.own_queue(asker)?.acquire_owned().await.ok()?;
        let thread = Arc::clone(&self.threads).acquire_owned().await.ok()?;
        Some(Pass { _thread: thread, _own_queue: own_queue })
    }

    fn own_queue(&self, asker: Asker) -> Option<Arc<Semaphore>> {
        let LaneSize { threads, askers, waiting_per_asker } = self.size;
        let mut queues = self.own_queues.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(queue) = queues.get(&asker).and_then(Weak::upgrade) {
            return (Arc::strong_count(&queue) <= threads + waiting_per_asker).then_some(queue);
        }
        if queues.len() >= askers {
            queues.retain(|_, queue| queue.strong_count() > 0);
        }
        if queues.len() >= askers {
            return None;
        }
        let queue = Arc::new(Semaphore::new(threads));
        queues.insert(asker, Arc::downgrade(&queue));
        Some(queue)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    fn lane() -> Lane<char> {
        Lane::new(LaneSize { threads: 1, askers: 3, waiting_per_asker: 3 })
    }

    /// Who gets the thread in which order, when all the jobs come before the first has finished.
    async fn served(lane: &Lane<char>, askers: &str) -> String {
        let order = Mutex::new(String::new());
        let job = async |asker| {
            if let Some(_pass) = lane.wait_for_turn(asker).await {
                order.lock().unwrap().push(asker);
                tokio::task::yield_now().await;
            }
        };
        join_all(askers.chars().map(job)).await;
        order.into_inner().unwrap()
    }

    #[tokio::test]
    async fn askers_take_turns_however_many_jobs_each_has() {
        assert_eq!(served(&lane(), "aaaabbc").await, "abcabaa");
    }

    #[tokio::test]
    async fn only_the_asker_with_too_many_jobs_is_refused() {
        assert_eq!(served(&lane(), "aaaaaaaab").await, "abaaa");
    }

    #[tokio::test]
    async fn an_asker_with_no_job_left_takes_no_place() {
        let lane = lane();
        assert_eq!(served(&lane, "abcd").await, "abc");
        assert_eq!(served(&lane, "def").await, "def");
    }

    #[tokio::test]
    async fn a_job_that_stops_waiting_gives_up_its_place() {
        let lane = lane();
        let running = lane.wait_for_turn('a').await;
        for _ in 0..10 {
            assert!(lane.wait_for_turn('a').now_or_never().is_none(), "it waits, and is dropped");
        }
        drop(running);
        assert_eq!(served(&lane, "aaaa").await, "aaaa");
    }
}
