//! The moves that wait on each record. A write holds a record for two round trips, so all the moves
//! that have come meanwhile are made together, in the next one.

use std::any::Any;
use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

use crate::ids::GameId;
use crate::store::StoreError;
use crate::store::write::Write;

pub type Reply<T> = oneshot::Receiver<Result<Option<T>, StoreError>>;

/// A key is here for as long as a task is working on it. Its value is a [`Batch`] of its record's type.
#[derive(Default)]
pub struct Queues(Mutex<HashMap<String, Box<dyn Any + Send>>>);

/// Moves on one record, in the order in which they came.
pub struct Batch<R>(Vec<Box<dyn Move<R>>>);

/// A [`Call`] without the types that differ from one call to the next.
trait Move<R>: Send {
    fn is_awaited(&self) -> bool;

    fn game(&self) -> Option<GameId>;

    /// Keeps its outcome, in place of any from an earlier try.
    fn decide(&mut self, record: Option<&R>) -> Write<R>;

    fn reply(self: Box<Self>, written: Result<(), StoreError>);
}

struct Call<Decide, T> {
    /// For a change to a player's entry, the game whose entry it needs.
    game: Option<GameId>,
    decide: Decide,
    outcome: Option<T>,
    caller: oneshot::Sender<Result<Option<T>, StoreError>>,
}

impl Queues {
    /// Also says whether the key was idle. The caller must then start a task that takes its batches.
    pub fn push<R: 'static, T: Send + 'static>(
        &self,
        key: &str,
        game: Option<GameId>,
        decide: impl Fn(&R) -> (Write<R>, T) + Send + 'static,
    ) -> (Reply<T>, bool) {
        let (caller, reply) = oneshot::channel();
        let mut queues = self.lock();
        let was_idle = !queues.contains_key(key);
        let queue =
            queues.entry(key.to_owned()).or_insert_with(|| Box::new(Batch::<R>(Vec::new())));
        if let Some(Batch::<R>(moves)) = queue.downcast_mut() {
            moves.push(Box::new(Call { game, decide, outcome: None, caller }));
        }
        (reply, was_idle)
    }

    /// Takes all the moves that wait. With none, the key is idle again.
    pub fn take<R: 'static>(&self, key: &str) -> Option<Batch<R>> {
        let mut queues = self.lock();
        let Batch::<R>(moves) = queues.get_mut(key)?.downcast_mut()?;
        if moves.is_empty() {
            queues.remove(key);
            return None;
        }
        Some(Batch(std::mem::take(moves)))
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, Box<dyn Any + Send>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<R> Batch<R> {
    /// Shows each move what the one before has left, and returns the one write that they add up to.
    /// A move whose caller has been told that time ran out is not made.
    pub fn decide(&mut self, stored: Option<&R>) -> Write<R> {
        self.0.retain(|waiting| waiting.is_awaited());
        let mut write = Write::Nothing;
        for waiting in &mut self.0 {
            let record = match &write {
                Write::Nothing => stored,
                Write::Replace(record) => Some(record),
                Write::Delete => None,
            };
            match waiting.decide(record) {
                Write::Nothing => {}
                change => write = change,
            }
        }
        write
    }

    pub fn games(&self) -> Vec<GameId> {
        self.0.iter().filter_map(|waiting| waiting.game()).collect()
    }

    pub fn reply(self, written: &Result<(), StoreError>) {
        self.0.into_iter().for_each(|waiting| waiting.reply(written.clone()));
    }
}

impl<R, Decide, T> Move<R> for Call<Decide, T>
where
    Decide: Fn(&R) -> (Write<R>, T) + Send,
    T: Send,
{
    fn is_awaited(&self) -> bool {
        !self.caller.is_closed()
    }

    fn game(&self) -> Option<GameId> {
        self.game
    }

    fn decide(&mut self, record: Option<&R>) -> Write<R> {
        let write;
        (write, self.outcome) = record.map(&self.decide).unzip();
        write.unwrap_or(Write::Nothing)
    }

    fn reply(self: Box<Self>, written: Result<(), StoreError>) {
        // The caller may have gone.
        let _ = self.caller.send(written.and(Ok(self.outcome)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_move_sees_the_one_before_and_a_second_try_starts_afresh() {
        let queues = Queues::default();
        let add = |&count: &u32| (Write::Replace(count + 1), count);
        let (first, was_idle) = queues.push("key", None, add);
        let (refused, is_still_idle) =
            queues.push("key", None, |&count: &u32| (Write::Nothing, count));
        drop(queues.push("key", None, add));
        let (last, _) = queues.push("key", None, add);
        assert!(was_idle && !is_still_idle);

        let mut batch = queues.take::<u32>("key").unwrap();
        assert!(matches!(batch.decide(Some(&0)), Write::Replace(2)));
        assert!(matches!(batch.decide(Some(&10)), Write::Replace(12)));
        batch.reply(&Ok(()));
        let seen = [first, refused, last].map(|mut reply| reply.try_recv().unwrap().unwrap());
        assert_eq!(seen, [Some(10), Some(11), Some(11)]);
        assert!(queues.take::<u32>("key").is_none() && queues.push("key", None, add).1);
    }

    #[test]
    fn a_move_after_a_deletion_finds_no_record() {
        let queues = Queues::default();
        let _deletion = queues.push("key", None, |_: &u32| (Write::Delete, ()));
        let (mut late, _) = queues.push("key", None, |_: &u32| (Write::Replace(1), ()));
        let mut batch = queues.take::<u32>("key").unwrap();
        assert!(matches!(batch.decide(Some(&0)), Write::Delete));
        batch.reply(&Ok(()));
        assert_eq!(late.try_recv(), Ok(Ok(None)));
    }
}
