use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::available_parallelism;

use tokio::sync::Semaphore;

use super::ServiceError;
use crate::solver::{Contradiction, Solver};

/// Each search has a memo of its own, so this also bounds the solver's memory.
const MAX_WORKERS: usize = 2;
const MAX_WAITING: usize = 32;

/// Runs the solver off the async threads, behind a bounded queue.
pub struct Workers {
    solver: Arc<Solver>,
    places: Semaphore,
    threads: Arc<Semaphore>,
}

/// Hyper drops a request's future when its client goes, and with it this.
#[derive(Default)]
struct CancelOnDrop(Arc<AtomicBool>);

impl Default for Workers {
    fn default() -> Self {
        // One core is left to the game, if there is more than one.
        let threads =
            available_parallelism().map_or(1, |cores| cores.get() - 1).clamp(1, MAX_WORKERS);
        Self {
            solver: Arc::default(),
            places: Semaphore::new(threads + MAX_WAITING),
            threads: Arc::new(Semaphore::new(threads)),
        }
    }
}

impl Workers {
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Solver, &AtomicBool) -> Result<T, Contradiction> + Send + 'static,
    ) -> Result<T, ServiceError> {
        let _place = self.places.try_acquire().map_err(|_| ServiceError::SolverBusy)?;
        let thread = Arc::clone(&self.threads).acquire_owned().await;
        let cancel = CancelOnDrop::default();
        let (solver, cancelled) = (Arc::clone(&self.solver), Arc::clone(&cancel.0));
        let work = tokio::task::spawn_blocking(move || {
            let _thread = thread;
            job(&solver, &cancelled)
        });
        let finished = work.await.map_err(|cause| {
            tracing::error!(%cause, "the solver failed");
            ServiceError::Internal
        })?;
        finished.map_err(ServiceError::Contradiction)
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
    async fn is_admitted(
        job: &mut (impl Future<Output = Result<(), ServiceError>> + Unpin),
    ) -> bool {
        timeout(Duration::ZERO, job).await.is_err()
    }

    fn until_cancelled(_: &Solver, cancelled: &AtomicBool) -> Result<(), Contradiction> {
        while !cancelled.load(Ordering::Relaxed) {
            std::thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    }

    #[tokio::test]
    async fn a_full_queue_refuses_work_until_a_client_leaves() {
        let workers = Workers::default();
        let mut jobs = Vec::new();
        for _ in 0..workers.places.available_permits() {
            let mut job = Box::pin(workers.run(until_cancelled));
            assert!(is_admitted(&mut job).await);
            jobs.push(job);
        }
        assert!(matches!(workers.run(until_cancelled).await, Err(ServiceError::SolverBusy)));
        jobs.clear();
        assert_eq!(workers.run(|_, _| Ok(7)).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn work_stops_when_its_client_has_gone() {
        let workers = Workers::default();
        let (stopped, has_stopped) = oneshot::channel();
        let mut job = Box::pin(workers.run(|solver, cancelled| {
            stopped.send(until_cancelled(solver, cancelled)).unwrap();
            Ok(())
        }));
        assert!(is_admitted(&mut job).await);
        drop(job);
        assert_eq!(timeout(Duration::from_secs(30), has_stopped).await, Ok(Ok(Ok(()))));
    }
}
