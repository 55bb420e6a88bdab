use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::available_parallelism;

use tokio::sync::Semaphore;

use crate::api::{ErrorCode, Problem};
use crate::solver::Solver;

/// This many searches run at once. Each has a memo of its own, so this also bounds the solver's memory.
const MAX_WORKERS: usize = 2;
const MAX_WAITING: usize = 32;

/// Runs the solver off the async threads, behind a bounded queue.
pub struct Workers {
    solver: Arc<Solver>,
    queue_slots: Semaphore,
    threads: Arc<Semaphore>,
}

/// Stops a search that nobody waits for. Hyper drops a request's future when its client
/// disconnects, and that future owns this value.
#[derive(Default)]
struct CancelOnDrop(Arc<AtomicBool>);

impl Default for Workers {
    fn default() -> Self {
        // One core is left to the game, if there is more than one.
        let threads =
            available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(1, MAX_WORKERS);
        Self {
            solver: Arc::default(),
            queue_slots: Semaphore::new(threads + MAX_WAITING),
            threads: Arc::new(Semaphore::new(threads)),
        }
    }
}

impl Workers {
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Solver, &AtomicBool) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let _slot = self.queue_slots.try_acquire().map_err(|_| {
            let detail = "The solver's queue is full. Try again in a moment; guesses still work.";
            Problem::new(ErrorCode::SolverBusy, detail)
        })?;
        let thread = Arc::clone(&self.threads).acquire_owned().await;
        let cancel = CancelOnDrop::default();
        let (solver, cancelled) = (Arc::clone(&self.solver), Arc::clone(&cancel.0));
        let work = tokio::task::spawn_blocking(move || {
            let _thread = thread;
            job(&solver, &cancelled)
        });
        work.await.map_err(|cause| {
            tracing::error!(%cause, "the solver failed");
            Problem::internal()
        })?
    }
}

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::sync::oneshot;
    use tokio::time::timeout;

    use super::*;

    /// Whether a job that starts now is still waiting or running when first polled.
    async fn is_admitted(job: &mut (impl Future<Output = Result<(), Problem>> + Unpin)) -> bool {
        timeout(Duration::ZERO, job).await.is_err()
    }

    fn until_cancelled(_: &Solver, cancelled: &AtomicBool) -> Result<(), Problem> {
        while !cancelled.load(Ordering::Relaxed) {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    }

    #[tokio::test]
    async fn a_full_queue_refuses_work_until_a_client_leaves() {
        let workers = Workers::default();
        let mut jobs = Vec::new();
        for _ in 0..workers.queue_slots.available_permits() {
            let mut job = Box::pin(workers.run(until_cancelled));
            assert!(is_admitted(&mut job).await);
            jobs.push(job);
        }
        assert_eq!(workers.run(until_cancelled).await.unwrap_err().code, ErrorCode::SolverBusy);
        jobs.clear();
        assert_eq!(workers.run(|_, _| Ok(7)).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn work_stops_when_its_client_has_gone() {
        let workers = Workers::default();
        let (stopped, has_stopped) = oneshot::channel();
        let mut job = Box::pin(workers.run(|solver, cancelled| {
            stopped.send(until_cancelled(solver, cancelled).ok()).unwrap();
            Ok(())
        }));
        assert!(is_admitted(&mut job).await);
        drop(job);
        assert_eq!(timeout(Duration::from_secs(30), has_stopped).await, Ok(Ok(Some(()))));
    }
}
