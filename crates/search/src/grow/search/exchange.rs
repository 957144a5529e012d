//! How the threads of a search pool what they learn.
//!
//! Each thread learns alone, and settles with the others every few playouts. Tables that all wrote
//! to would spend a quarter of the time moving between the cores' caches.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::lessons::Lessons;
use super::tree::{Step, Tree};

/// A thread's playouts between two settlements, as a share of all so far.
const INTERVALS: u64 = 32;

#[derive(Default)]
pub struct Exchange(Mutex<Pool>);

#[derive(Default)]
struct Pool {
    lessons: Lessons,
    /// The walks of the run under way, which all go through the same tree.
    walks: Vec<Step>,
}

/// Where one thread stands with the exchange.
#[derive(Default)]
pub struct Account {
    /// Its lessons as they were when it last settled.
    settled: Lessons,
    /// Its walks since then.
    pub walks: Vec<Step>,
    /// How many of the pool's steps its tree has seen.
    seen: usize,
}

impl Account {
    pub fn is_due(&self, lessons: &Lessons, shortest_interval: u64) -> bool {
        let (now, then) = (lessons.playouts(), self.settled.playouts());
        now - then >= shortest_interval.max(then / INTERVALS)
    }
}

impl Exchange {
    /// Adds the others' lessons and walks to a thread's, and hands in its own.
    pub fn settle(&self, account: &mut Account, lessons: &Lessons, tree: &mut Tree) {
        let Pool { lessons: pooled, walks } = &mut *self.pool();
        lessons.settle(&account.settled, pooled);
        tree.replay(&walks[account.seen..]);
        walks.append(&mut account.walks);
        account.seen = walks.len();
    }

    /// Brings all trees up to date, once every thread has handed in its walks.
    pub fn end_run<'a>(&self, threads: impl Iterator<Item = (&'a mut Account, &'a mut Tree)>) {
        let walks = &mut self.pool().walks;
        for (account, tree) in threads {
            tree.replay(&walks[std::mem::take(&mut account.seen)..]);
        }
        walks.clear();
    }

    /// A thread's panic ends the search anyway, when the thread is joined.
    fn pool(&self) -> MutexGuard<'_, Pool> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
