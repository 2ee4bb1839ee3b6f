//! A thread pool for work that may never return.
//!
//! A call into a dead mount cannot be interrupted. So a stuck job's thread is replaced, and a job
//! that outlasts the pool's patience is reported as stalled and forgotten.

use std::collections::VecDeque;
use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// With nothing finished for this long, the pool takes its threads to be stuck and adds more.
const STANDSTILL: Duration = Duration::from_millis(100);
/// A job that has run this long is replaced even while others get on.
const STUCK: Duration = Duration::from_secs(2);
const MAX_THREADS: usize = 128;
/// Threads end when idle, so a pool at rest costs nothing.
const LINGER: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Stalled(Duration),
    Panicked(String),
}

/// Completes a sentence that starts with what was being waited for.
impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stalled(wait) => write!(formatter, "did not answer within {} s", wait.as_secs()),
            Self::Panicked(cause) => write!(formatter, "hit a bug in Muster: {cause}"),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    /// Someone is looking at the result.
    Urgent,
    Background,
}

#[derive(Clone)]
pub struct Pool(Arc<Shared>);

struct Shared {
    width: usize,
    patience: Duration,
    state: Mutex<State>,
    work_arrived: Condvar,
}

#[derive(Default)]
struct State {
    queue: VecDeque<Arc<dyn Job>>,
    running: Vec<Running>,
    threads: usize,
    idle: usize,
    supervised: bool,
    last_finish: Option<Instant>,
}

struct Running {
    job: Arc<dyn Job>,
    since: Instant,
    /// It no longer counts against the pool's width.
    slow: bool,
    stalled: bool,
}

trait Job: Send + Sync {
    fn path(&self) -> &Path;
    fn run(&self);
    fn fail(&self, failure: Failure);
}

struct Task<W, D> {
    path: PathBuf,
    work: Mutex<Option<W>>,
    done: Mutex<Option<D>>,
}

impl<T, W, D> Job for Task<W, D>
where
    W: FnOnce(&Path) -> T + Send,
    D: FnOnce(&Path, Result<T, Failure>) + Send,
{
    fn path(&self) -> &Path {
        &self.path
    }

    fn run(&self) {
        let Some(work) = lock(&self.work).take() else { return };
        let result = catch_unwind(AssertUnwindSafe(|| work(&self.path))).map_err(|panic| {
            let text = panic.downcast_ref::<&str>().copied();
            let text = text.or(panic.downcast_ref::<String>().map(String::as_str));
            Failure::Panicked(text.unwrap_or("no message").to_owned())
        });
        let done = lock(&self.done).take();
        if let Some(done) = done {
            done(&self.path, result);
        }
    }

    fn fail(&self, failure: Failure) {
        let done = lock(&self.done).take();
        if let Some(done) = done {
            done(&self.path, Err(failure));
        }
    }
}

impl Pool {
    pub fn new(patience: Duration) -> Self {
        let width = thread::available_parallelism().map_or(2, usize::from).clamp(2, 16);
        Self(Arc::new(Shared {
            width,
            patience,
            state: Mutex::default(),
            work_arrived: Condvar::new(),
        }))
    }

    /// Calls `done` exactly once, even if `work` hangs or panics. `done` must not block.
    pub fn run<T>(
        &self,
        priority: Priority,
        path: PathBuf,
        work: impl FnOnce(&Path) -> T + Send + 'static,
        done: impl FnOnce(&Path, Result<T, Failure>) + Send + 'static,
    ) {
        let job =
            Arc::new(Task { path, work: Mutex::new(Some(work)), done: Mutex::new(Some(done)) });
        let mut state = lock(&self.0.state);
        // Trying a stalled path again would only lose another thread to it.
        if state.running.iter().any(|other| other.stalled && other.job.path() == job.path) {
            drop(state);
            return job.fail(Failure::Stalled(self.0.patience));
        }
        match priority {
            Priority::Urgent => state.queue.push_front(job),
            Priority::Background => state.queue.push_back(job),
        }
        if state.idle > 0 {
            self.0.work_arrived.notify_one();
        }
        self.staff(&mut state);
    }

    fn staff(&self, state: &mut State) {
        let start = |name: &str, body: fn(&Self)| {
            let pool = self.clone();
            thread::Builder::new().name(name.into()).spawn(move || body(&pool)).is_ok()
        };
        while state.threads < self.wanted_threads(state) && start("fleet-worker", Self::work) {
            state.threads += 1;
        }
        state.supervised = state.supervised || start("fleet-supervisor", Self::supervise);
    }

    fn wanted_threads(&self, state: &State) -> usize {
        let slow = state.running.iter().filter(|running| running.slow).count();
        // Twice over, so that the pool outgrows a mount with hundreds of dead folders in a few steps.
        (self.0.width + 2 * slow).min(MAX_THREADS)
    }

    fn work(&self) {
        let mut state = lock(&self.0.state);
        while state.threads <= self.wanted_threads(&state) {
            let Some(job) = state.queue.pop_front() else {
                state.idle += 1;
                let woken = self.0.work_arrived.wait_timeout(state, LINGER);
                let wait;
                (state, wait) = woken.unwrap_or_else(PoisonError::into_inner);
                state.idle -= 1;
                if wait.timed_out() && state.queue.is_empty() {
                    break;
                }
                continue;
            };
            let since = Instant::now();
            state.running.push(Running { job: job.clone(), since, slow: false, stalled: false });
            drop(state);
            job.run();
            state = lock(&self.0.state);
            state.running.retain(|running| !Arc::ptr_eq(&running.job, &job));
            state.last_finish = Some(Instant::now());
        }
        state.threads -= 1;
    }

    fn supervise(&self) {
        loop {
            thread::sleep(STANDSTILL / 2);
            let mut state = lock(&self.0.state);
            let mut given_up = Vec::new();
            // On a busy machine every job is slow, and more threads would only make it worse.
            let stands_still = state.last_finish.is_none_or(|time| time.elapsed() > STANDSTILL);
            let allowed = if stands_still { STANDSTILL } else { STUCK };
            for running in state.running.iter_mut().filter(|running| !running.stalled) {
                let elapsed = running.since.elapsed();
                running.slow |= elapsed > allowed;
                running.stalled = elapsed > self.0.patience;
                given_up.extend(running.stalled.then(|| running.job.clone()));
            }
            let all_stalled = state.running.iter().all(|running| running.stalled);
            if all_stalled && state.running.len() >= MAX_THREADS {
                given_up.extend(state.queue.drain(..));
            }
            let at_rest = all_stalled && state.queue.is_empty();
            if at_rest {
                state.supervised = false;
            } else if !state.queue.is_empty() {
                self.staff(&mut state);
            }
            drop(state);
            given_up.iter().for_each(|job| job.fail(Failure::Stalled(self.0.patience)));
            if at_rest {
                return;
            }
        }
    }
}

/// A panic in one job must not take the rest of the fleet with it.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    fn submit(
        pool: &Pool,
        path: &str,
        work: impl FnOnce() + Send + 'static,
    ) -> mpsc::Receiver<Result<(), Failure>> {
        let (sender, outcome) = mpsc::channel();
        let done = move |_: &Path, result| drop(sender.send(result));
        pool.run(Priority::Background, path.into(), |_| work(), done);
        outcome
    }

    /// Work that hangs until the returned sender is dropped.
    fn hanging() -> (mpsc::Sender<()>, impl FnOnce() + Send) {
        let (release, held) = mpsc::channel();
        (release, move || held.recv().unwrap_or_default())
    }

    #[test]
    fn hung_jobs_delay_no_other() {
        let pool = Pool::new(Duration::from_secs(3600));
        let hung: Vec<_> = (0..40)
            .map(|n| {
                let (release, work) = hanging();
                (release, submit(&pool, &format!("dead/{n}"), work))
            })
            .collect();
        assert_eq!(submit(&pool, "alive", || ()).recv_timeout(Duration::from_secs(60)), Ok(Ok(())));
        assert!(hung.iter().all(|(_, outcome)| outcome.try_recv().is_err()));
    }

    #[test]
    fn a_stalled_path_is_reported_once_and_not_tried_again() {
        let patience = Duration::from_millis(200);
        let pool = Pool::new(patience);
        let (_release, work) = hanging();
        let outcomes: Vec<_> = submit(&pool, "dead", work).iter().collect();
        assert_eq!(outcomes, [Err(Failure::Stalled(patience))]);
        assert_eq!(submit(&pool, "dead", || ()).recv(), Ok(Err(Failure::Stalled(patience))));
    }

    #[test]
    fn a_panic_is_reported_and_the_pool_goes_on() {
        let pool = Pool::new(Duration::from_secs(3600));
        for _ in 0..20 {
            let outcome = submit(&pool, "bad", || panic!("oh no")).recv();
            assert_eq!(outcome, Ok(Err(Failure::Panicked("oh no".into()))));
        }
        assert_eq!(submit(&pool, "good", || ()).recv(), Ok(Ok(())));
    }
}
