//! Which job runs when.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::Priority::{self, Batch, Interactive};
use crate::Refusal;
use crate::metrics::Metrics;

const SHORTEST_RETRY_HINT: Duration = Duration::from_millis(100);
const LONGEST_RETRY_HINT: Duration = Duration::from_secs(5);

type Work = Box<dyn FnOnce(Slot) + Send>;

struct Job {
    work: Work,
    threads: usize,
    queued_at: Instant,
    abandoned: Arc<AtomicBool>,
}

pub struct JobId {
    priority: Priority,
    number: u64,
    abandoned: Arc<AtomicBool>,
}

/// The waiting and running jobs of one priority.
#[derive(Default)]
struct Lane {
    /// By order of arrival.
    queue: BTreeMap<u64, Job>,
    /// Workers in use.
    busy: usize,
}

#[derive(Default)]
struct State {
    interactive: Lane,
    batch: Lane,
    paused: usize,
    arrivals: u64,
    /// A running mean of how long interactive jobs take.
    usual_duration: Duration,
    closed: bool,
}

impl State {
    fn lane(&mut self, priority: Priority) -> &mut Lane {
        match priority {
            Interactive => &mut self.interactive,
            Batch => &mut self.batch,
        }
    }

    /// The workers that are taken, or about to be.
    fn claimed(&self) -> usize {
        self.interactive.busy + self.interactive.queue.len() + self.batch.busy
    }
}

pub struct Schedule {
    workers: usize,
    queue_capacity: usize,
    state: Mutex<State>,
    /// Wakes idle threads. Indexed by priority.
    startable: [Condvar; 2],
    resumable: Condvar,
    /// Whether a batch job has to pause. Searches read it often, so it is kept outside the lock.
    overbooked: AtomicBool,
    metrics: Arc<Metrics>,
}

impl Schedule {
    pub fn new(workers: usize, queue_capacity: usize, metrics: Arc<Metrics>) -> Self {
        metrics.workers.set(workers as i64);
        metrics.queue_capacity.set(queue_capacity as i64);
        let (state, startable, resumable, overbooked) = Default::default();
        Self { workers, queue_capacity, state, startable, resumable, overbooked, metrics }
    }

    pub fn enqueue(
        &self,
        priority: Priority,
        threads: usize,
        work: Work,
    ) -> Result<JobId, Refusal> {
        let mut state = self.lock();
        let admitted = state.interactive.busy + state.interactive.queue.len();
        if priority == Interactive && admitted >= self.workers.saturating_add(self.queue_capacity) {
            let retry = state.usual_duration.clamp(SHORTEST_RETRY_HINT, LONGEST_RETRY_HINT);
            return Err(Refusal::busy(
                "the queue is full",
                "max-queue",
                self.queue_capacity,
                retry,
            ));
        }
        state.arrivals += 1;
        let id = JobId { priority, number: state.arrivals, abandoned: Arc::default() };
        let job = Job { work, threads, queued_at: Instant::now(), abandoned: id.abandoned.clone() };
        state.lane(priority).queue.insert(id.number, job);
        self.announce(state);
        Ok(id)
    }

    pub fn withdraw(&self, id: &JobId) -> bool {
        let mut state = self.lock();
        let job = state.lane(id.priority).queue.remove(&id.number);
        self.announce(state);
        job.is_some()
    }

    pub fn abandon(&self, id: &JobId) {
        id.abandoned.store(true, Relaxed);
        if !self.withdraw(id) && id.priority == Batch {
            self.resumable.notify_all();
        }
    }

    pub fn is_idle(&self) -> bool {
        let state = self.lock();
        state.interactive.busy == 0 && state.interactive.queue.is_empty()
    }

    pub fn close(&self) {
        self.lock().closed = true;
        self.startable.iter().for_each(Condvar::notify_all);
    }

    /// Runs jobs of one priority until the pool is closed and has none left.
    pub fn serve(&self, priority: Priority) {
        loop {
            let idle = |state: &mut State| {
                let done = state.closed && state.lane(priority).queue.is_empty();
                !done && !self.may_start(state, priority)
            };
            let state = self.startable[priority as usize].wait_while(self.lock(), idle);
            let mut state = state.unwrap_or_else(PoisonError::into_inner);
            let Some((_, job)) = state.lane(priority).queue.pop_first() else { return };

            // Extra threads come only from workers that no other interactive job waits for.
            let taken = state.interactive.busy + state.interactive.queue.len();
            let spare =
                if priority == Interactive { self.workers.saturating_sub(taken) } else { 1 };
            let threads = job.threads.min(spare).max(1);
            state.lane(priority).busy += threads;
            self.announce(state);

            let started = Instant::now();
            let waited = started - job.queued_at;
            self.metrics.lanes[priority as usize].wait.observe(waited.as_secs_f64());
            let (abandoned, paused) = (job.abandoned, Cell::default());
            (job.work)(Slot { schedule: self, priority, threads, started, paused, abandoned });
        }
    }

    fn may_start(&self, state: &mut State, priority: Priority) -> bool {
        let taken = match priority {
            Interactive => state.interactive.busy,
            Batch => state.claimed() + state.paused,
        };
        taken < self.workers && !state.lane(priority).queue.is_empty()
    }

    /// Publishes a change, and wakes one thread of each kind that can now go on. That thread
    /// announces its own change in turn, which wakes the next.
    fn announce(&self, mut state: MutexGuard<State>) {
        self.overbooked.store(state.claimed() > self.workers, Relaxed);
        self.metrics.paused.set(state.paused as i64);
        for (priority, metrics) in Priority::BOTH.into_iter().zip(&self.metrics.lanes) {
            metrics.depth.set(state.lane(priority).queue.len() as i64);
            metrics.busy.set(state.lane(priority).busy as i64);
        }
        let starts =
            Priority::BOTH.map(|priority| state.closed || self.may_start(&mut state, priority));
        let resumes = state.paused > 0 && state.claimed() < self.workers;
        drop(state);
        let conditions = self.startable.iter().zip(starts).chain([(&self.resumable, resumes)]);
        conditions.filter(|&(_, holds)| holds).for_each(|(condition, _)| condition.notify_one());
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A running job's hold on its workers.
pub struct Slot<'a> {
    schedule: &'a Schedule,
    priority: Priority,
    threads: usize,
    started: Instant,
    paused: Cell<Duration>,
    abandoned: Arc<AtomicBool>,
}

impl Slot<'_> {
    /// How many threads the job may run.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Whether nobody wants the result any more.
    pub fn is_abandoned(&self) -> bool {
        self.abandoned.load(Relaxed)
    }

    /// How long the job has given way to others.
    pub fn paused(&self) -> Duration {
        self.paused.get()
    }

    pub fn metrics(&self) -> &Metrics {
        &self.schedule.metrics
    }

    /// Blocks a batch job while interactive jobs need its worker.
    pub fn give_way(&self) {
        let schedule = self.schedule;
        if self.priority == Interactive || !schedule.overbooked.load(Relaxed) {
            return;
        }
        let (since, mut state) = (Instant::now(), schedule.lock());
        if state.claimed() <= schedule.workers {
            return;
        }
        state.batch.busy -= 1;
        state.paused += 1;
        schedule.announce(state);

        let waits = |state: &mut State| state.claimed() >= schedule.workers && !self.is_abandoned();
        let state = schedule.resumable.wait_while(schedule.lock(), waits);
        let mut state = state.unwrap_or_else(PoisonError::into_inner);
        state.paused -= 1;
        state.batch.busy += 1;
        schedule.announce(state);
        self.paused.set(self.paused() + since.elapsed());
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        let mut state = self.schedule.lock();
        state.lane(self.priority).busy -= self.threads;
        if self.priority == Interactive {
            state.usual_duration = (state.usual_duration * 7 + self.started.elapsed()) / 8;
        }
        self.schedule.announce(state);
    }
}
