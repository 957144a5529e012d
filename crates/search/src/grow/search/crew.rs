//! Running playouts on one thread or several, within the budget.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::thread;

use super::Task;
use super::exchange::Exchange;
use super::nomination::Contender;
use super::tree::Tree;
use super::worker::Worker;
use crate::StopReason;
use crate::budget::Budget;

/// Shorter runs are over before another thread has started.
const SHORTEST_SHARED_RUN: u64 = 32;

/// The workers of one search. After a run, their trees all hold the same playouts.
pub struct Crew<'a> {
    /// The worker on the caller's thread, whose trees give the answer.
    pub leader: Worker<'a>,
    helpers: Vec<Worker<'a>>,
    /// Only if there are helpers.
    exchange: Option<Exchange>,
    /// The nodes spent.
    pub nodes: u64,
    /// The contender whose playout is next.
    next_contender: u64,
}

impl<'a> Crew<'a> {
    pub fn new(task: &'a Task<'a>) -> Self {
        let helpers = (1..task.request.threads).map(|number| Worker::new(task, number)).collect();
        let exchange = (task.request.threads > 1).then(Exchange::default);
        Self { leader: Worker::new(task, 0), helpers, exchange, nodes: 0, next_contender: 0 }
    }

    pub fn begin_contest(&mut self, contenders: usize) {
        self.next_contender = 0;
        for worker in self.helpers.iter_mut().chain([&mut self.leader]) {
            worker.contest = Tree::new(contenders);
        }
    }

    /// White's mean lead after a contender's turn, if it has had a playout.
    pub fn lead_after(&self, contender: usize) -> Option<f32> {
        let root = self.leader.contest.node(contender);
        (root.visits > 0).then_some(root.lead)
    }

    /// Runs from 1 to `count` playouts: for the contenders in turn, or without any from the root.
    pub fn run(
        &mut self,
        count: u64,
        contenders: &[Contender],
        budget: &mut Budget,
    ) -> Option<StopReason> {
        let left = budget.limits().nodes.map_or(count, |limit| limit.saturating_sub(self.nodes));
        let count = count.min(left).max(1);
        let (tickets, halt) = (AtomicU64::new(1), AtomicBool::new(false));
        let take = || Some(tickets.fetch_add(1, Relaxed)).filter(|&ticket| ticket < count);
        let is_contest = !contenders.is_empty();
        let settle = |worker: &mut Worker| {
            self.exchange.iter().for_each(|exchange| worker.settle(exchange, is_contest));
        };
        let play = |worker: &mut Worker, ticket: u64| {
            let index = (self.next_contender + ticket).checked_rem(contenders.len() as u64);
            worker.play_out(index.map(|index| (index as usize, &contenders[index as usize])));
            if worker.is_due_to_settle() {
                settle(worker);
            }
        };
        let helpers = if count < SHORTEST_SHARED_RUN { &mut [] } else { &mut self.helpers[..] };
        let stop = thread::scope(|scope| {
            for helper in helpers {
                // If the system has no thread to give, the others do the work.
                let _ = thread::Builder::new().spawn_scoped(scope, || {
                    while let Some(ticket) = (!halt.load(Relaxed)).then(take).flatten() {
                        play(helper, ticket);
                    }
                    settle(helper);
                });
            }
            let stop = std::iter::once(0).chain(std::iter::from_fn(take)).find_map(|ticket| {
                play(&mut self.leader, ticket);
                budget.check(self.nodes + ticket + 1)
            });
            halt.store(true, Relaxed);
            stop
        });
        settle(&mut self.leader);
        self.end_run(is_contest);
        let played = tickets.into_inner().min(count);
        self.nodes += played;
        self.next_contender += played;
        stop.or_else(|| budget.check(self.nodes))
    }

    fn end_run(&mut self, is_contest: bool) {
        if let Some(exchange) = &self.exchange {
            let workers = self.helpers.iter_mut().chain([&mut self.leader]);
            exchange.end_run(workers.filter_map(|worker| worker.books(is_contest)));
        }
    }
}
