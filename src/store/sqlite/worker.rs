//! The one thread that owns the connection.
//!
//! Waiting for the disk costs far more than a write does. So the thread runs all the jobs that
//! have queued up in one transaction, and replies to them once that is on disk.

use std::borrow::Cow;
use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};

use rusqlite::Connection;
use tokio::sync::{mpsc, oneshot};

use super::file::Database;
use super::transaction::{Job, OldPages, commit_and_reply, merge_log};
use crate::store::StoreError;
use crate::store::capacity::Shortage;

/// Further callers wait for a place in the queue.
const MAX_QUEUED_JOBS: usize = 256;
const NOT_RUN: StoreError =
    StoreError::Unavailable(Cow::Borrowed("the file is closed, or a write to it panicked"));

pub struct Worker {
    queue: mpsc::Sender<Message>,
}

enum Message {
    Job(Box<dyn Job>),
    /// This cannot be done inside a transaction.
    MergeLog(OldPages, oneshot::Sender<Result<u32, StoreError>>),
    Close,
}

struct Call<Work, T> {
    work: Work,
    may_write: bool,
    is_removal: fn(&T) -> bool,
    outcome: Result<T, StoreError>,
    caller: oneshot::Sender<Result<T, StoreError>>,
}

impl Worker {
    pub fn start(db: Database) -> io::Result<Self> {
        let (queue, mut jobs) = mpsc::channel(MAX_QUEUED_JOBS);
        std::thread::Builder::new().name("sqlite".into()).spawn(move || {
            serve(&db, &mut jobs);
            // `close` waits for the queue to be dropped, so the file has to be closed first.
            drop(db);
            drop(jobs);
        })?;
        Ok(Self { queue })
    }

    /// Runs `work`, which only reads. It needs no lock, so another program's cannot fail it.
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.run(work, false, |_| false).await
    }

    /// Runs `work` in a transaction, and returns once that is committed. `work` may run again
    /// after a rollback.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.run(work, true, |_| false).await
    }

    /// As [`Worker::write`]. `is_removal` tells from the outcome whether the write was a step of
    /// deleting something, which a full disk must not refuse.
    pub async fn write_or_remove<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> Result<T, StoreError> + Send + 'static,
        is_removal: fn(&T) -> bool,
    ) -> Result<T, StoreError> {
        self.run(work, true, is_removal).await
    }

    async fn run<T: Send + 'static>(
        &self,
        work: impl Fn(&Connection) -> Result<T, StoreError> + Send + 'static,
        may_write: bool,
        is_removal: fn(&T) -> bool,
    ) -> Result<T, StoreError> {
        let (caller, reply) = oneshot::channel();
        let call = Call { work, may_write, is_removal, outcome: Err(NOT_RUN), caller };
        self.queue.send(Message::Job(Box::new(call))).await.map_err(|_| NOT_RUN)?;
        reply.await.unwrap_or(Err(NOT_RUN))
    }

    /// Copies the log's pages into the file, and returns how many a reader has held back.
    pub async fn merge_log(&self, old_pages: OldPages) -> Result<u32, StoreError> {
        let (caller, reply) = oneshot::channel();
        self.queue.send(Message::MergeLog(old_pages, caller)).await.map_err(|_| NOT_RUN)?;
        reply.await.unwrap_or(Err(NOT_RUN))
    }

    /// Finishes the jobs that are queued, and closes the file.
    pub async fn close(&self) {
        if self.queue.send(Message::Close).await.is_ok() {
            self.queue.closed().await;
        }
    }
}

fn serve(db: &Database, queue: &mut mpsc::Receiver<Message>) {
    while let Some(first) = queue.blocking_recv() {
        // The runtime may share this core, and have more jobs to send before it goes to sleep.
        std::thread::yield_now();
        let further = std::iter::from_fn(|| queue.try_recv().ok());
        let (mut jobs, mut merges, mut closing) = (Vec::new(), Vec::new(), false);
        for message in std::iter::once(first).chain(further).take(MAX_QUEUED_JOBS) {
            match message {
                Message::Job(job) => jobs.push(job),
                Message::MergeLog(old_pages, caller) => merges.push((old_pages, caller)),
                Message::Close => closing = true,
            }
        }
        // A job that panics fails its batch, which is rolled back, and the thread goes on.
        let _ = catch_unwind(AssertUnwindSafe(|| commit_and_reply(db, jobs)));
        for (old_pages, caller) in merges {
            let _ = caller.send(merge_log(db, old_pages));
        }
        if closing {
            return;
        }
    }
}

impl<Work, T> Job for Call<Work, T>
where
    Work: Fn(&Connection) -> Result<T, StoreError> + Send,
    T: Send,
{
    fn may_write(&self) -> bool {
        self.may_write
    }

    fn was_removal(&self) -> bool {
        self.outcome.as_ref().is_ok_and(self.is_removal)
    }

    fn run(&mut self, db: &Connection) -> Result<(), StoreError> {
        self.outcome = (self.work)(db);
        match &self.outcome {
            Err(error @ (StoreError::Full(Shortage::Disk) | StoreError::File(_))) => {
                Err(error.clone())
            }
            // Any other failure is about one record, and comes before the job has written.
            _ => Ok(()),
        }
    }

    fn reply(self: Box<Self>, committed: Result<(), StoreError>) {
        // The caller may have gone.
        let _ = self.caller.send(committed.and(self.outcome));
    }
}
