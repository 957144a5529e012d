//! The worker pool: a fixed number of CPUs, shared by two priorities.
//!
//! Each priority has one thread for each worker. An interactive job never waits for batch work: it
//! starts on its own thread, and a batch job pauses at its next [`Slot::give_way`], with its whole
//! state still on its stack.

mod schedule;
#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::{io, thread};

use tokio::sync::oneshot;

pub(crate) use self::schedule::Slot;
use self::schedule::{JobId, Schedule};
use crate::metrics::Metrics;
use crate::{Priority, Refusal};

/// Searches recurse. Only the pages that they touch take memory.
const STACK_BYTES: usize = 16 << 20;

/// Its threads end when it is dropped and their jobs have returned.
pub(crate) struct Pool {
    schedule: Arc<Schedule>,
}

impl Pool {
    /// `queue` bounds the interactive jobs that wait. Batches bound their own.
    pub fn new(workers: NonZeroUsize, queue: usize, metrics: Arc<Metrics>) -> io::Result<Self> {
        let pool = Self { schedule: Arc::new(Schedule::new(workers.get(), queue, metrics)) };
        for priority in Priority::BOTH {
            for _ in 0..workers.get() {
                let schedule = Arc::clone(&pool.schedule);
                let thread = thread::Builder::new().name(priority.name().to_owned());
                thread.stack_size(STACK_BYTES).spawn(move || schedule.serve(priority))?;
            }
        }
        Ok(pool)
    }

    /// Queues `work`, which would like `threads` workers.
    pub fn submit<T: Send + 'static>(
        &self,
        priority: Priority,
        threads: usize,
        work: impl FnOnce(&Slot) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<Ticket<T>, Refusal> {
        let (sender, result) = oneshot::channel();
        let span = tracing::Span::current();
        let job = move |slot: Slot| {
            let _entered = span.enter();
            // A job owns all of its state, so a panic leaves nothing half changed.
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&slot))).unwrap_or_else(|_| {
                slot.metrics().panics.inc();
                Err(Refusal::crashed())
            });
            // Whoever hears the result must find the worker free.
            drop(slot);
            let _ = sender.send(outcome);
        };
        let id = self.schedule.enqueue(priority, threads, Box::new(job))?;
        Ok(Ticket { schedule: Arc::clone(&self.schedule), id, result })
    }

    /// Whether no interactive job is waiting or running.
    pub fn is_idle(&self) -> bool {
        self.schedule.is_idle()
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.schedule.close();
    }
}

/// A job's result. Dropping it takes the job off the queue, or tells it to stop.
pub(crate) struct Ticket<T> {
    schedule: Arc<Schedule>,
    id: JobId,
    result: oneshot::Receiver<Result<T, Refusal>>,
}

impl<T> Ticket<T> {
    /// Takes the job off the queue, and tells whether it was still there.
    pub fn withdraw(&self) -> bool {
        self.schedule.withdraw(&self.id)
    }
}

impl<T> Future for Ticket<T> {
    type Output = Result<T, Refusal>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Self::Output> {
        let received = Pin::new(&mut self.result).poll(context);
        received.map(|sent| sent.unwrap_or_else(|_| Err(Refusal::shutting_down())))
    }
}

impl<T> Drop for Ticket<T> {
    fn drop(&mut self) {
        if !self.result.is_terminated() {
            self.schedule.abandon(&self.id);
        }
    }
}
