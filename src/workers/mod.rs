//! Runs the solver off the async threads. Quick and slow work have threads of their own, so a hint
//! that takes a millisecond never waits for one that takes a second. Slow work on five digits
//! takes many times as long as any other, so it has threads of its own too. Work in the background
//! and the reviews for skill points each have one more, which gives way to everything else.

mod lane;

use std::hash::Hash;
use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, available_parallelism};

use lane::{Lane, LaneSize};

use crate::allowance::ClientAddress;
use crate::api::{ErrorCode, Problem};
use crate::ids::LeagueCode;
use crate::rules::{Length, Roster};
use crate::solver::{Effort, Solver};

/// Each search has a memo of its own, so this also bounds the solver's memory.
const MAX_THREADS_PER_LANE: usize = 2;

const QUICK_NICENESS: i32 = 7;
/// A slow job gives way less, or on a busy host it would outlast its client's patience.
const SLOW_NICENESS: i32 = 3;
const BACKGROUND_NICENESS: i32 = 19;

pub struct Workers {
    solver: Arc<Solver>,
    quick: Lane<Asker>,
    slow: Lane<Asker>,
    five_digits: Lane<Asker>,
    background: Lane<Asker>,
    skill: Lane<LeagueCode>,
}

/// Names the queue that a job waits in. Many people may share an address, so each length has a queue
/// of its own, and three-digit games do not wait behind five-digit ones.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Asker {
    pub client: ClientAddress,
    pub length: Length,
}

/// Stops a search that nobody waits for. Hyper drops a request's future when its connection is
/// reset, and that future owns this value.
#[derive(Default)]
struct CancelOnDrop(Arc<AtomicBool>);

/// Too many jobs are waiting.
#[derive(Debug, PartialEq, Eq)]
pub struct Busy;

impl From<Busy> for Problem {
    fn from(_: Busy) -> Self {
        let detail = "Too many questions are waiting for the solver. \
                      Send fewer at once, or try again in a moment; guesses still work.";
        Self::new(ErrorCode::SolverBusy, detail)
    }
}

impl Default for Workers {
    fn default() -> Self {
        // A lane leaves one core to the game, if there is more than one.
        let spare_cores = available_parallelism().map_or(1, |cores| cores.get() - 1);
        let threads = spare_cores.clamp(1, MAX_THREADS_PER_LANE);
        let slow = LaneSize { threads, askers: 32, waiting_per_asker: 32 };
        Self {
            solver: Arc::default(),
            quick: Lane::new(LaneSize { threads, askers: 1_024, waiting_per_asker: 256 }),
            slow: Lane::new(slow),
            five_digits: Lane::new(slow),
            background: Lane::new(LaneSize { threads: 1, askers: 256, waiting_per_asker: 64 }),
            skill: Lane::new(LaneSize {
                threads: 1,
                askers: 1_024,
                waiting_per_asker: Roster::MAX_MEMBERS,
            }),
        }
    }
}

impl Workers {
    /// Runs `job` when its turn comes. It is given a flag that is set if the client has gone.
    pub async fn run<T: Send + 'static>(
        &self,
        asker: Asker,
        effort: Effort,
        job: impl FnOnce(&Solver, &AtomicBool) -> T + Send + 'static,
    ) -> Result<T, Busy> {
        match effort {
            Effort::Quick => self.run_in(&self.quick, QUICK_NICENESS, asker, job).await,
            Effort::Slow if asker.length.get() == 5 => {
                self.run_in(&self.five_digits, SLOW_NICENESS, asker, job).await
            }
            Effort::Slow => self.run_in(&self.slow, SLOW_NICENESS, asker, job).await,
        }
    }

    /// As [`Workers::run`], for work that must delay nobody's hint.
    pub async fn run_in_background<T: Send + 'static>(
        &self,
        asker: Asker,
        job: impl FnOnce(&Solver, &AtomicBool) -> T + Send + 'static,
    ) -> Result<T, Busy> {
        self.run_in(&self.background, BACKGROUND_NICENESS, asker, job).await
    }

    /// As [`Workers::run_in_background`], for the reviews that a league is owed. Leagues take turns, so
    /// a class does not wait for a contest of bots.
    pub async fn run_for_league<T: Send + 'static>(
        &self,
        league: LeagueCode,
        job: impl FnOnce(&Solver, &AtomicBool) -> T + Send + 'static,
    ) -> Result<T, Busy> {
        self.run_in(&self.skill, BACKGROUND_NICENESS, league, job).await
    }

    async fn run_in<A: Eq + Hash, T: Send + 'static>(
        &self,
        lane: &Lane<A>,
        niceness: i32,
        asker: A,
        job: impl FnOnce(&Solver, &AtomicBool) -> T + Send + 'static,
    ) -> Result<T, Busy> {
        let pass = lane.wait_for_turn(asker).await.ok_or(Busy)?;
        let cancel = CancelOnDrop::default();
        let (solver, cancelled) = (Arc::clone(&self.solver), Arc::clone(&cancel.0));
        let work = tokio::task::spawn_blocking(move || {
            let _pass = pass;
            at_low_priority(niceness, || job(&solver, &cancelled))
        });
        Ok(work.await.unwrap_or_else(|failure| resume_unwind(failure.into_panic())))
    }
}

/// Where the games and the solver share a core, this leaves over half of it to the games.
/// A thread cannot take its priority back, so the work gets a thread of its own.
fn at_low_priority<T: Send>(niceness: i32, work: impl FnOnce() -> T + Send) -> T {
    let lowered = || {
        lower_this_thread(niceness);
        work()
    };
    let outcome = thread::scope(|scope| scope.spawn(lowered).join());
    outcome.unwrap_or_else(|panic| resume_unwind(panic))
}

#[cfg(target_os = "linux")]
fn lower_this_thread(niceness: i32) {
    let _ = rustix::process::nice(niceness);
}

/// On other systems `nice` would lower the whole process.
#[cfg(not(target_os = "linux"))]
fn lower_this_thread(_: i32) {}

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;
    use std::time::Duration;

    use tokio::sync::oneshot;
    use tokio::time::timeout;

    use super::*;

    /// Whether a job that starts now is still waiting or running when first polled.
    async fn is_admitted(job: &mut (impl Future<Output = Result<(), Busy>> + Unpin)) -> bool {
        timeout(Duration::ZERO, job).await.is_err()
    }

    fn until_cancelled(_: &Solver, cancelled: &AtomicBool) {
        while !cancelled.load(Ordering::Relaxed) {
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn asker() -> Asker {
        Asker { client: IpAddr::from([192, 0, 2, 1]).into(), length: Length::default() }
    }

    #[tokio::test]
    async fn quick_work_goes_on_while_slow_work_is_refused() {
        let workers = Workers::default();
        let mut jobs = Vec::new();
        loop {
            let mut job = Box::pin(workers.run(asker(), Effort::Slow, until_cancelled));
            if !is_admitted(&mut job).await {
                break;
            }
            jobs.push(job);
        }
        let seven = |effort| workers.run(asker(), effort, |_, _| 7);
        assert_eq!(seven(Effort::Slow).await, Err(Busy));
        assert_eq!(seven(Effort::Quick).await.unwrap(), 7);
        jobs.clear();
        assert_eq!(seven(Effort::Slow).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn shorter_codes_do_not_wait_for_slow_work_on_five_digits() {
        let workers = Workers::default();
        let five_digits = Asker { length: 5.try_into().unwrap(), ..asker() };
        let mut jobs = Vec::new();
        for _ in 0..4 {
            jobs.push(Box::pin(workers.run(five_digits, Effort::Slow, until_cancelled)));
            assert!(is_admitted(jobs.last_mut().unwrap()).await);
        }
        let four_digits = Asker { length: Length::FOUR, ..asker() };
        let hint = workers.run(four_digits, Effort::Slow, |_, _| 7);
        assert_eq!(timeout(Duration::from_secs(30), hint).await, Ok(Ok(7)));
    }

    #[tokio::test]
    async fn no_hint_waits_for_work_in_the_background() {
        let workers = Workers::default();
        let mut jobs = Vec::new();
        for _ in 0..20 {
            jobs.push(Box::pin(workers.run_in_background(asker(), until_cancelled)));
            assert!(is_admitted(jobs.last_mut().unwrap()).await);
        }
        let league = LeagueCode::random(&mut rand::rng());
        let mut review = Box::pin(workers.run_for_league(league, until_cancelled));
        assert!(is_admitted(&mut review).await);
        for effort in [Effort::Quick, Effort::Slow] {
            let hint = workers.run(asker(), effort, |_, _| 7);
            assert_eq!(timeout(Duration::from_secs(30), hint).await, Ok(Ok(7)));
        }
    }

    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn only_the_solver_has_a_lower_priority() {
        let workers = Workers::default();
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let of_work = |effort| workers.run(asker(), effort, move |_, _| niceness());
        let usual = niceness();
        for (effort, added) in [(Effort::Quick, 7), (Effort::Slow, 3)] {
            assert_eq!(of_work(effort).await, Ok((usual + added).min(19)));
        }
        assert_eq!(workers.run_in_background(asker(), move |_, _| niceness()).await, Ok(19));
        let league = LeagueCode::random(&mut rand::rng());
        assert_eq!(workers.run_for_league(league, move |_, _| niceness()).await, Ok(19));
        assert_eq!(tokio::task::spawn_blocking(niceness).await.unwrap(), usual);
    }

    #[tokio::test]
    async fn work_stops_when_its_client_has_gone() {
        let workers = Workers::default();
        let (stopped, has_stopped) = oneshot::channel();
        let mut job = Box::pin(workers.run(asker(), Effort::Slow, |solver, cancelled| {
            until_cancelled(solver, cancelled);
            stopped.send(()).unwrap();
        }));
        assert!(is_admitted(&mut job).await);
        drop(job);
        assert_eq!(timeout(Duration::from_secs(30), has_stopped).await, Ok(Ok(())));
    }
}
