//! Runs work that must not stop halfway.

use futures_util::future::{FutureExt, poll_immediate};
use tokio::task::JoinError;

/// Hyper drops a request's future when its connection is reset. A write that has been sent to the
/// store still happens then, and so must all that follows from it. So once `work` has to wait, it
/// goes on as a task of its own. A panic is passed on to the caller.
pub async fn to_completion<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> T {
    // The memory store never waits, so its moves cost no task.
    let mut work = work.boxed();
    if let Some(outcome) = poll_immediate(&mut work).await {
        return outcome;
    }
    match tokio::spawn(work).await.map_err(JoinError::try_into_panic) {
        Ok(outcome) => outcome,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is shutting down, and is about to drop the caller too.
        Err(Err(_)) => std::future::pending().await,
    }
}
