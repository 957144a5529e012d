//! Running playouts on one thread or several, within the budget.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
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
    next_contender: AtomicUsize,
}

impl<'a> Crew<'a> {
    pub fn new(task: &'a Task<'a>) -> Self {
        let helpers = (1..task.request.threads).map(|number| Worker::new(task, number)).collect();
        let exchange = (task.request.threads > 1).then(Exchange::default);
        Self { leader: Worker::new(task, 0), helpers, exchange, nodes: 0, next_contender: 0.into() }
    }

    pub fn begin_contest(&mut self, contenders: usize) {
        self.next_contender = 0.into();
        for worker in self.helpers.iter_mut().chain([&mut self.leader]) {
            worker.contest = Tree::new(contenders);
        }
    }

    /// White's mean lead after a contender's turn, if it has had a playout.
    pub fn lead_after(&self, contender: usize) -> Option<f32> {
        let root = self.leader.contest.node(contender);
        (root.visits > 0).then_some(root.lead)
    }

    /// Runs playouts for about `nodes`, and at least one: for the contenders in turn, or without any
    /// from the root. The playout that reaches the node limit costs only what was left.
    pub fn run(
        &mut self,
        nodes: u64,
        contenders: &[Contender],
        budget: &mut Budget,
    ) -> Option<StopReason> {
        let limit = budget.limits().nodes.unwrap_or(u64::MAX).max(self.nodes + 1);
        let goal = self.nodes.saturating_add(nodes).min(limit);
        let (spent, halt) = (AtomicU64::new(self.nodes), AtomicBool::new(false));
        let is_over = || halt.load(Relaxed) || spent.load(Relaxed) >= goal;
        let is_contest = !contenders.is_empty();
        let settle = |worker: &mut Worker| {
            self.exchange.iter().for_each(|exchange| worker.settle(exchange, is_contest));
        };
        let play = |worker: &mut Worker| {
            let index =
                is_contest.then(|| self.next_contender.fetch_add(1, Relaxed) % contenders.len());
            spent.fetch_add(
                worker.play_out(index.map(|index| (index, &contenders[index]))),
                Relaxed,
            );
            if worker.is_due_to_settle() {
                settle(worker);
            }
        };
        let is_shared = goal - self.nodes >= SHORTEST_SHARED_RUN;
        let stop = thread::scope(|scope| {
            for helper in self.helpers.iter_mut().filter(|_| is_shared) {
                // If the system has no thread to give, the others do the work.
                let _ = thread::Builder::new().spawn_scoped(scope, || {
                    while !is_over() {
                        play(helper);
                    }
                    settle(helper);
                });
            }
            loop {
                play(&mut self.leader);
                let stop = budget.check(spent.load(Relaxed));
                if stop.is_some() || is_over() {
                    halt.store(true, Relaxed);
                    break stop;
                }
            }
        });
        settle(&mut self.leader);
        self.end_run(is_contest);
        self.nodes = spent.into_inner().min(limit);
        stop.or_else(|| budget.check(self.nodes))
    }

    fn end_run(&mut self, is_contest: bool) {
        if let Some(exchange) = &self.exchange {
            let workers = self.helpers.iter_mut().chain([&mut self.leader]);
            exchange.end_run(workers.filter_map(|worker| worker.books(is_contest)));
        }
    }
}
