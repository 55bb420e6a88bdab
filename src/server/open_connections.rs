//! Tracks the open connections, and evicts the longest idle one when the server is at its cap.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::task::{AbortHandle, Id, JoinSet};
use tokio::time::{Instant, sleep};

use super::socket::Activity;

/// A connection must be idle this long to be evicted. Closing one between two quick requests would
/// lose the second, whereas a new connection only has to wait.
const MIN_IDLE: Duration = Duration::from_secs(1);
/// The least time between scans for idle connections. Scanning for each new one is too expensive.
const LOOK_AGAIN_AFTER: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct OpenConnections {
    tasks: JoinSet<()>,
    by_task: HashMap<Id, (Arc<Activity>, AbortHandle)>,
    /// The connections that were idle at the last scan, with the longest idle last.
    idle: Vec<(Instant, Id)>,
    last_look: Option<Instant>,
}

impl OpenConnections {
    pub fn spawn<F>(&mut self, serve: impl FnOnce(Arc<Activity>) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let activity = Arc::default();
        let task = self.tasks.spawn(serve(Arc::clone(&activity)));
        self.by_task.insert(task.id(), (activity, task));
    }

    pub fn count(&self) -> usize {
        self.tasks.len()
    }

    /// Waits for a connection to end. It returns `None` at once if there is none.
    pub async fn one_ended(&mut self) -> Option<()> {
        let ended = self.tasks.join_next_with_id().await?;
        self.by_task.remove(&ended.map_or_else(|failure| failure.id(), |(id, ())| id));
        Some(())
    }

    /// Closes the longest idle connection. If none is idle, it waits a moment for one to end.
    pub async fn evict_idle(&mut self) {
        if let Some(task) = self.longest_idle() {
            task.abort();
        }
        tokio::select! {
            Some(()) = self.one_ended() => {}
            () = sleep(LOOK_AGAIN_AFTER) => {}
        }
    }

    pub async fn close_all(&mut self) {
        self.tasks.shutdown().await;
    }

    fn longest_idle(&mut self) -> Option<&AbortHandle> {
        if self.idle.is_empty() {
            self.look_for_idle();
        }
        while let Some((since, id)) = self.idle.pop() {
            if let Some((activity, task)) = self.by_task.get(&id)
                && activity.idle_since() == Some(since)
            {
                return Some(task);
            }
        }
        None
    }

    fn look_for_idle(&mut self) {
        let now = Instant::now();
        if self.last_look.is_some_and(|last| now < last + LOOK_AGAIN_AFTER) {
            return;
        }
        self.last_look = Some(now);
        self.idle = (self.by_task.iter())
            .filter_map(|(&id, (activity, _))| Some((activity.idle_since()?, id)))
            .filter(|&(since, _)| since + MIN_IDLE <= now)
            .collect();
        self.idle.sort_unstable_by_key(|&(since, _)| Reverse(since));
    }
}
