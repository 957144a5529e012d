//! From a request to its reports, on one thread or several.

use std::sync::atomic::{AtomicBool, Ordering};

use sixfold_rules::flip::{Board, Geometry};

use super::explain::explain;
use super::kernel::Kernel;
use super::lines::wanted_images;
use super::root::Root;
use super::symmetry::View;
use super::worker::{Shared, Worker};
use crate::budget::Budget;
use crate::{Explanation, Limits, Report, Request};

/// Helper threads search the same root, and help only by what they leave in the table.
pub fn analyze<G: Geometry>(
    cpu: impl Kernel,
    shared: Shared,
    board: Board<G>,
    request: &Request,
    mut budget: Budget,
) -> Report {
    let (helpers, limits) = budget.share_among(request.threads);
    let mut worker = Worker::new(cpu, shared, budget);
    worker.orderer.shake(request.seed);
    let view = View::new(&board, request.seed);
    let mut root = worker.root(view.board, request.lines, |action| {
        view.is_searched(action) && !wanted_images(&view, &[action], request).is_empty()
    });
    let report = |worker: &mut Worker<G, _>, root: &Root<G>| {
        let (evaluation, lines) = worker.lines(root, &view, request);
        Report {
            evaluation,
            lines,
            nodes: worker.share_nodes(),
            depth: root.depth,
            elapsed: worker.budget.elapsed(),
            stop: None,
            explanation: request.explain.then(|| Explanation::Flip(explain(&board))),
        }
    };
    let done = AtomicBool::new(false);
    let stop = std::thread::scope(|scope| {
        let _stop_helpers = SetOnDrop(&done);
        for helper in 1..=helpers as u64 {
            let (root, done, seed) = (root.clone(), &done, request.seed.wrapping_add(helper));
            // A thread that the system refuses only makes the search weaker.
            let _ = std::thread::Builder::new()
                .spawn_scoped(scope, move || help(cpu, shared, root, limits, seed, done));
        }
        worker.deepen(&mut root, |worker, root| {
            if worker.budget.wants_snapshots() {
                let snapshot = report(worker, root);
                worker.budget.publish(|| snapshot);
            }
        })
    });
    Report { stop: Some(stop), ..report(&mut worker, &root) }
}

/// Raises a flag even when the observer panics, or the scope would wait for its helpers for ever.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

fn help<G: Geometry>(
    cpu: impl Kernel,
    shared: Shared,
    mut root: Root<G>,
    limits: Limits,
    seed: u64,
    mut done: &AtomicBool,
) {
    let mut worker = Worker::new(cpu, shared, Budget::start(limits, &mut done));
    worker.orderer.shake(seed);
    while root.depth < Limits::MAX_DEPTH && worker.search_depth(&mut root).is_ok() {}
    worker.share_nodes();
}
