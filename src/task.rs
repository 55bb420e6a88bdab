//! Runs work that must not stop halfway.

use tokio::task::JoinError;

/// Hyper drops a request's future when its connection is reset. A write that has been sent to the
/// store still happens then, and so must all that follows from it. This runs `work` as a task of
/// its own, and passes a panic on to the caller.
pub async fn to_completion<T: Send + 'static>(work: impl Future<Output = T> + Send + 'static) -> T {
    match tokio::spawn(work).await.map_err(JoinError::try_into_panic) {
        Ok(outcome) => outcome,
        Err(Ok(panic)) => std::panic::resume_unwind(panic),
        // The runtime is shutting down, and is about to drop the caller too.
        Err(Err(_)) => std::future::pending().await,
    }
}
